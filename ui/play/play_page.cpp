#include "ui/play/play_page.h"

#include "ui/play/moves_panel.h"
#include "ui/play/play_area.h"
#include "ui/play/side_panel.h"
#include "ui/widgets/page_scroller.h"

namespace lightsout {

PlayPage::PlayPage(Session &session, const ActionSet &actions,
                   std::function<QWidget *()> makeSolverView)
    : m_document(session.document)
    , m_preferences(session.preferences)
    , m_toggle(actions.action(Command::SidePanel))
    , m_area(new PlayArea(session, actions))
    , m_panel(new SidePanel(session.preferences, std::move(makeSolverView), [&] {
        return new MovesPanel(session.document, session.adviser, actions);
    }))
{
    setParts(new PageScroller(m_area), m_panel, 34);
    setFocusProxy(m_area);
    restoreState(m_preferences.get(setting::splitter));
    connect(this, &QSplitter::splitterMoved, this,
            [this] { m_preferences.set(setting::splitter, saveState()); });
    connect(m_panel, &SidePanel::pageAdded, this, &PlayPage::refresh);
    connect(m_toggle, &QAction::triggered, this, &PlayPage::openPanel);
    connect(&m_document, &Document::changed, this, &PlayPage::refresh);
}

void PlayPage::showMoves()
{
    m_panel->setCurrentIndex(SidePanel::Moves);
    openPanel(true);
}

QSize PlayPage::minimumSizeHint() const
{
    return m_area->minimumSizeHint();
}

void PlayPage::showEvent(QShowEvent *)
{
    m_toggle->setEnabled(true);
    refresh();
}

void PlayPage::hideEvent(QHideEvent *)
{
    m_toggle->setEnabled(false);
}

void PlayPage::resizeEvent(QResizeEvent *event)
{
    PanelPage::resizeEvent(event);
    refresh();
}

void PlayPage::openPanel(bool open)
{
    m_openedAt = open ? std::optional(window()->size()) : std::nullopt;
    m_preferences.set(panelSetting(), open);
    refresh();
}

const Setting<bool> &PlayPage::panelSetting() const
{
    return m_document.game().isScored() ? setting::sidePanelInLevels : setting::sidePanel;
}

bool PlayPage::hasRoomForPanel() const
{
    constexpr int leastWidth = 540;
    // A long, thin board needs all the width that there is.
    constexpr int goodPitch = 36;
    const QSizeF extent = m_area->board()->boardGeometry().layout().extent;
    const bool isThin = extent.width() >= 3 * extent.height();
    const int wanted = std::max(
        {leastWidth, 32 * fontMetrics().height(), isThin ? goodPitch * int(extent.width()) : 0});
    return width() - std::max(m_panel->minimumSizeHint().width(), width() / 3) >= wanted;
}

void PlayPage::refresh()
{
    if (!isVisible())
        return;
    const bool shown =
        m_preferences.get(panelSetting()) && (m_openedAt == window()->size() || hasRoomForPanel());
    m_panel->setVisible(shown);
    m_toggle->setChecked(shown);
}

} // namespace lightsout
