#include "ui/play/side_panel.h"

#include "ui/theme/theme.h"
#include "ui/widgets/page_scroller.h"

#include <QTabBar>
#include <QTimer>

#include <utility>

namespace lightsout {

SidePanel::SidePanel(Preferences &preferences, QWidget *solver, QWidget *moves)
    : m_heldBack(preferences.get(setting::page) == "moves" ? moves : solver)
{
    setUsesScrollButtons(false);
    tabBar()->setFont(scaledFont(1.08, QFont::Medium));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    addTab(new PageScroller(solver), tr("Solver"));
    addTab(new PageScroller(moves), tr("Moves"));
    setCurrentIndex(m_heldBack == moves ? Moves : Solver);
    m_heldBack->hide();
    connect(this, &QTabWidget::currentChanged, this, [&preferences](int tab) {
        preferences.set(setting::page, tab == Moves ? "moves" : "solver");
    });
}

void SidePanel::paintEvent(QPaintEvent *event)
{
    QTabWidget::paintEvent(event);
    if (QWidget *page = std::exchange(m_heldBack, nullptr))
        QTimer::singleShot(0, page, &QWidget::show);
}

} // namespace lightsout
