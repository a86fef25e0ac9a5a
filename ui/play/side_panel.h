#pragma once

#include "core/storage/preferences.h"

#include <QTabWidget>

namespace lightsout {

/// The tabs beside the board in Play. A page scrolls where the window is too low for it.
class SidePanel : public QTabWidget
{
    Q_OBJECT

public:
    enum Tab { Solver, Moves };

    /// It opens on the tab that was last in front.
    SidePanel(Preferences &preferences, QWidget *solver, QWidget *moves);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// A page fills itself when it is shown. The first one waits until the board is on screen.
    QWidget *m_heldBack;
};

} // namespace lightsout
