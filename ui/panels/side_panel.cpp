#include "ui/panels/side_panel.h"

#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

#include <algorithm>

namespace lightsout {

SidePanel::SidePanel()
{
    setObjectName("sidePanel");
    setAttribute(Qt::WA_StyledBackground);
    tabBar()->setFont(scaledFont(1.08, QFont::Medium));
    tabBar()->setFocusPolicy(Qt::TabFocus);
}

void SidePanel::addPage(QWidget *page, const QString &title, const QAction *action)
{
    setRole(page, "page");
    page->setAttribute(Qt::WA_StyledBackground);
    auto *scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addTab(scroller, title);
    connect(action, &QAction::triggered, this, [this, scroller] {
        setCurrentWidget(scroller);
        emit pageRequested();
    });
    setMinimumWidth(
        std::max(minimumWidth(), page->minimumSizeHint().width()
                                     + scroller->verticalScrollBar()->sizeHint().width()));
}

} // namespace lightsout
