#pragma once

#include "ui/widgets/actions.h"

#include <QTabWidget>

namespace lightsout {

/// The tabs beside the board. A page scrolls where the window is too low for it.
class SidePanel : public QTabWidget
{
    Q_OBJECT

public:
    /// It opens on the page that was last in front.
    SidePanel(Preferences &preferences, const QList<Place::Page> &pages);

    /// Brings the page to the front, and the panel into sight.
    void showPage(const QString &key);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Preferences &m_preferences;
    QStringList m_keys;
    /// A page fills itself when it is shown. The first one waits until the board is on screen.
    QWidget *m_heldBack = nullptr;
};

} // namespace lightsout
