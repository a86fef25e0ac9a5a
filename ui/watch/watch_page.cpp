#include "ui/watch/watch_page.h"

#include "ui/board/board_choice.h"
#include "ui/watch/annealer_view.h"
#include "ui/watch/annealer_wording.h"
#include "ui/watch/race_view.h"
#include "ui/watch/watch_panel.h"
#include "ui/widgets/page_scroller.h"

#include <QLabel>
#include <QVBoxLayout>

namespace lightsout {

WatchPage::WatchPage(Session &session, const ActionSet &actions, const QList<QWidget *> &buttons)
    : m_session(session)
    , m_header(new PageHeader(tr("Watch the solver")))
    , m_stack(new PageStack)
{
    auto *choice = new BoardChoice(session, tr("Its own board"), [&session] {
        const Rules rules = Rules::classic({5, 5});
        return randomPuzzle(rules, rules.darkBoard(), session.random);
    });
    auto *view = new AnnealerView(session, AnnealerView::Extent::Full, buttons);
    connect(view, &AnnealerView::ownBoardWanted, choice, &BoardChoice::chooseOwn);

    auto *main = new QWidget;
    QVBoxLayout *column = layOutPage(main);
    column->addWidget(m_header);
    column->addWidget(view, 1);
    m_oneMethod = new PageScroller(main);
    m_oneMethod->setFocusProxy(view);
    m_race = new PageScroller(new RaceView(session.race, session.adviser));
    m_stack->addWidget(m_race);
    m_stack->showPage(m_oneMethod);
    setParts(m_stack, new PageScroller(new WatchPanel(session, actions, choice)), 24);
    setFocusProxy(m_stack);

    connect(&session.race, &Race::changed, this, &WatchPage::refresh);
    connect(&session.annealer, &AnnealerControl::changed, this, &WatchPage::refresh);
    refresh();
}

void WatchPage::refresh()
{
    m_header->instruction()->setText(methodInstruction(m_session.annealer.settings()));
    // The keyboard stays on the button that starts and stops the race.
    m_stack->setCurrentWidget(m_session.race.lanes().empty() ? m_oneMethod : m_race);
}

} // namespace lightsout
