#pragma once

#include <QTabWidget>

namespace lightsout {

/// The tabs beside the board. A page scrolls where the window is too low for it.
class SidePanel : public QTabWidget
{
    Q_OBJECT

public:
    SidePanel();

    /// The action brings the page to the front.
    void addPage(QWidget *page, const QString &title, const QAction *action);

signals:
    void pageRequested();
};

} // namespace lightsout
