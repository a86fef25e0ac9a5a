#include "ui/watch/watch_place.h"

#include "core/session/speeds.h"
#include "core/text/wording.h"
#include "ui/watch/annealer_view.h"
#include "ui/watch/watch_page.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/pages.h"
#include "ui/widgets/reveal.h"

#include <QInputDialog>
#include <QMenu>
#include <QVBoxLayout>

namespace lightsout {

WatchPlace::WatchPlace(Session &session, CommandWindow *window)
    : Place({PlaceId::Watch, tr("Watch"), tr("&Watch")}, window)
    , m_session(session)
{
    AnnealerControl &annealer = session.annealer;
    beginGroup(Menu::Solver, 2);
    add(Command::Pause, {}, {Qt::Key_P}, [&, window] {
        revealThen(window, session.adviser,
                   [&annealer, pause = !annealer.isResting()] { annealer.setPaused(pause); });
    });
    add(Command::Step, tr("One &Cycle"), {Qt::Key_Period},
        [&, window] { revealThen(window, session.adviser, [&] { annealer.step(); }); });
    add("faster", tr("&Faster"), {Qt::Key_BracketRight}, [this] { changeSpeed(1); });
    add("slower", tr("S&lower"), {Qt::Key_BracketLeft}, [this] { changeSpeed(-1); });

    beginGroup(Menu::Solver, 3);
    m_solutionMenu = beginSubmenu(tr("&Use a Solution Found"));
    endSubmenu();
    add(Command::FindAnother, tr("Find &Another Solution"), {}, [&] { annealer.lookForAnother(); });
    add("idleTime", tr("&Idle Time…"), {}, [this] { chooseIdleTime(); });

    needPuzzle({Command::Pause, Command::Step, Command::FindAnother});
    m_solutionMenu->menuAction()->setActionGroup(window->puzzleActions());

    connect(m_solutionMenu, &QMenu::aboutToShow, this, &WatchPlace::fillSolutionMenu);
    // The menu's entries belong to the board that it was opened on.
    connect(&session.document, &Document::changed, m_solutionMenu, &QMenu::hide);
    connect(&annealer, &AnnealerControl::changed, this, &WatchPlace::refresh);
    refresh();
}

QWidget *WatchPlace::makePage()
{
    QPushButton *useSolution = menuButton("useSolution", tr("Use solution"), m_solutionMenu);
    useSolution->setToolTip(tr("Mark one of the solutions found on the board"));
    const QAction *solutions = m_solutionMenu->menuAction();
    useSolution->setEnabled(solutions->isEnabled());
    connect(solutions, &QAction::enabledChanged, useSolution, &QWidget::setEnabled);
    return new WatchPage(
        m_session, *this,
        {actionButton(action(Command::FindAnother), tr("Find another")), useSolution});
}

QWidget *WatchPlace::makeSummary()
{
    QPushButton *enlarge = quietButton("watchAtFullSize", tr("Watch it at full size"));
    connect(enlarge, &QPushButton::clicked, this, [this] { emit placeRequested(id()); });
    auto *summary = new QWidget;
    QVBoxLayout *column = layOutPanel(summary);
    column->addWidget(new AnnealerView(m_session, AnnealerView::Extent::Summary), 1);
    column->addWidget(enlarge);
    return summary;
}

void WatchPlace::changeSpeed(int steps)
{
    const int index = speedIndex(m_session.annealer.speed()) + steps;
    if (index >= 0 && index < std::ssize(speeds))
        m_session.preferences.set(setting::speed, speeds[index]);
}

void WatchPlace::chooseIdleTime()
{
    auto *dialog = new QInputDialog(window());
    dialog->setWindowTitle(tr("Idle Time"));
    dialog->setLabelText(tr("Seconds that the annealer rests after a solution\n"
                            "before it looks for another:"));
    dialog->setIntRange(setting::idleSeconds.lowest, setting::idleSeconds.highest);
    dialog->setIntValue(m_session.preferences.get(setting::idleSeconds));
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int seconds) { m_session.preferences.set(setting::idleSeconds, seconds); });
    showDialog(dialog);
}

void WatchPlace::fillSolutionMenu()
{
    Adviser &adviser = m_session.adviser;
    m_solutionMenu->clear();
    int number = 0;
    for (const Board &presses : m_session.annealer.snapshot().solutions) {
        QString text = tr("Solution %L1").arg(++number);
        if (adviser.isUncovered())
            text = tr("%1: %2").arg(text, pressesText(presses.total()));
        QAction *action = m_solutionMenu->addAction(
            text, this, [&adviser, presses] { adviser.showSolution(presses); });
        action->setCheckable(true);
        action->setChecked(presses == adviser.overlay());
    }
    m_solutionMenu->addSeparator();
    m_solutionMenu->addAction(tr("The shortest"), this, [&adviser] { adviser.showSolution({}); });
}

void WatchPlace::refresh()
{
    const AnnealerControl &annealer = m_session.annealer;
    QAction *pause = action(Command::Pause);
    const QString text = annealer.isResting() ? tr("Run t&he Annealer") : tr("&Pause the Annealer");
    if (pause->text() != text)
        setActionText(pause, text);
    pause->setEnabled(!annealer.obstacle());
    action(Command::Step)->setEnabled(!annealer.snapshot().solved && !annealer.obstacle());
    action(Command::FindAnother)->setEnabled(annealer.canLookForAnother());
    m_solutionMenu->menuAction()->setEnabled(m_session.adviser.canHelp()
                                             && !annealer.snapshot().solutions.empty());
}

} // namespace lightsout
