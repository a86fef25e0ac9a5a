#pragma once

#include <QTabWidget>

namespace lightsout {

class Preferences;

/// The tabs beside the board. A page scrolls where the window is too low for it.
class SidePanel : public QTabWidget
{
    Q_OBJECT

public:
    struct Page
    {
        /// What the setting calls it.
        QString key;
        QString title;
        QWidget *widget;
        /// Brings the page to the front, and the panel into sight.
        const QAction *action;
    };

    /// It opens on the page that was last in front.
    SidePanel(Preferences &preferences, const QList<Page> &pages);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// A page fills itself when it is shown. The first one waits until the board is on screen.
    QWidget *m_heldBack = nullptr;
};

} // namespace lightsout
