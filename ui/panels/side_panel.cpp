#include "ui/panels/side_panel.h"

#include "ui/preferences.h"
#include "ui/theme/theme.h"
#include "ui/widgets/page_scroller.h"

#include <QAction>
#include <QTabBar>

namespace lightsout {

SidePanel::SidePanel(Preferences &preferences, const QList<Page> &pages)
{
    setObjectName("sidePanel");
    setAttribute(Qt::WA_StyledBackground);
    setUsesScrollButtons(false);
    tabBar()->setFont(scaledFont(1.08, QFont::Medium));
    tabBar()->setFocusPolicy(Qt::TabFocus);

    for (const Page &page : pages) {
        auto *scroller = new PageScroller;
        scroller->setPage(page.widget);
        const int index = addTab(scroller, page.title);
        if (page.key == preferences.get(setting::page))
            setCurrentIndex(index);
        connect(page.action, &QAction::triggered, this, [this, index, &preferences] {
            setCurrentIndex(index);
            preferences.set(setting::sidePanel, true);
        });
    }
    connect(this, &QTabWidget::currentChanged, this,
            [pages, &preferences](int index) { preferences.set(setting::page, pages[index].key); });
}

} // namespace lightsout
