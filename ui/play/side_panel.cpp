#include "ui/play/side_panel.h"

#include "ui/theme/theme.h"
#include "ui/widgets/page_scroller.h"

#include <QTabBar>
#include <QTimer>

#include <utility>

namespace lightsout {

SidePanel::SidePanel(Preferences &preferences, PageMaker solver, PageMaker moves)
    : m_makers{std::move(solver), std::move(moves)}
{
    setUsesScrollButtons(false);
    tabBar()->setFont(scaledFont(1.15));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    addTab(new PageScroller, tr("Solver"));
    addTab(new PageScroller, tr("Moves"));
    setCurrentIndex(preferences.get(setting::page) == "moves" ? Moves : Solver);
    connect(this, &QTabWidget::currentChanged, this, [this, &preferences](int tab) {
        makeCurrentPage();
        preferences.set(setting::page, tab == Moves ? "moves" : "solver");
    });
}

void SidePanel::paintEvent(QPaintEvent *event)
{
    QTabWidget::paintEvent(event);
    if (m_makers.at(currentIndex()))
        QTimer::singleShot(0, this, &SidePanel::makeCurrentPage);
}

void SidePanel::makeCurrentPage()
{
    if (const PageMaker make = std::exchange(m_makers.at(currentIndex()), {})) {
        static_cast<PageScroller *>(currentWidget())->setPage(make());
        emit pageAdded();
    }
}

} // namespace lightsout
