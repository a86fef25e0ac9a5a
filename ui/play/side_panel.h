#pragma once

#include "core/storage/preferences.h"

#include <QTabWidget>

#include <array>
#include <functional>

namespace lightsout {

/// The tabs beside the board in Play. A page scrolls where the window is too low for it.
class SidePanel : public QTabWidget
{
    Q_OBJECT

public:
    enum Tab { Solver, Moves };
    using PageMaker = std::function<QWidget *()>;

    /// It opens on the tab that was last in front.
    SidePanel(Preferences &preferences, PageMaker solver, PageMaker moves);

signals:
    void pageAdded();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void makeCurrentPage();

    /// A page is made when its tab is chosen. The first waits until the board is on screen.
    std::array<PageMaker, 2> m_makers;
};

} // namespace lightsout
