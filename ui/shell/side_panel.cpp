#include "ui/shell/side_panel.h"

#include "ui/theme/theme.h"
#include "ui/widgets/page_scroller.h"

#include <QTabBar>
#include <QTimer>

#include <utility>

namespace lightsout {

SidePanel::SidePanel(Preferences &preferences, const QList<Place::Page> &pages)
    : m_preferences(preferences)
{
    setObjectName("sidePanel");
    setAttribute(Qt::WA_StyledBackground);
    setUsesScrollButtons(false);
    tabBar()->setFont(scaledFont(1.08, QFont::Medium));
    tabBar()->setFocusPolicy(Qt::TabFocus);

    for (const Place::Page &page : pages) {
        auto *scroller = new PageScroller;
        scroller->setPage(page.widget);
        const int index = addTab(scroller, page.title);
        if (page.key == preferences.get(setting::page)) {
            setCurrentIndex(index);
            m_heldBack = page.widget;
            m_heldBack->hide();
        }
        m_keys << page.key;
    }
    connect(this, &QTabWidget::currentChanged, this,
            [this](int index) { m_preferences.set(setting::page, m_keys[index]); });
}

void SidePanel::showPage(const QString &key)
{
    setCurrentIndex(int(m_keys.indexOf(key)));
    m_preferences.set(setting::sidePanel, true);
}

QSize SidePanel::minimumSizeHint() const
{
    // Enough for every page in the usual font, so that a change of tab does not move the board.
    return QTabWidget::minimumSizeHint().expandedTo({460, 0});
}

void SidePanel::paintEvent(QPaintEvent *event)
{
    QTabWidget::paintEvent(event);
    if (QWidget *page = std::exchange(m_heldBack, nullptr))
        QTimer::singleShot(0, page, &QWidget::show);
}

} // namespace lightsout
