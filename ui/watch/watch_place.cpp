#include "ui/watch/watch_place.h"

#include "core/session/speeds.h"
#include "core/text/wording.h"
#include "ui/theme/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/reveal.h"

#include <QInputDialog>

namespace lightsout {

SolverCommands::SolverCommands(Context &context) : m_context(context)
{
    const Actions &actions = context.actions;
    AnnealerControl &annealer = context.annealer;
    const auto on = [this](QAction *action, auto perform) {
        connect(action, &QAction::triggered, this, perform);
    };

    on(actions.hint, [this] { askForHint(Adviser::HintKind::Button); });
    on(actions.nudge, [this] { askForHint(Adviser::HintKind::Row); });
    const auto onReveal = [this, on](QAction *action, auto perform) {
        on(action, [this, perform](bool checked) {
            revealThen(m_context, [=] { perform(checked); });
            // A checkable action has toggled itself, whatever the player will answer.
            refresh();
        });
    };
    onReveal(actions.solution, [&](bool shown) {
        context.playback.stop();
        context.adviser.setOverlayShown(shown);
    });
    onReveal(actions.playOut,
             [&](bool play) { play ? context.playback.start() : context.playback.stop(); });
    onReveal(actions.review, [&](bool) { actions.showMoves->trigger(); });
    onReveal(actions.step, [&](bool) { annealer.step(); });
    on(actions.pause, [&] {
        revealThen(context,
                   [&annealer, pause = !annealer.isResting()] { annealer.setPaused(pause); });
    });
    on(actions.stopSearch, [&] { context.adviser.stopSearch(); });
    on(actions.faster, [this] { changeSpeed(1); });
    on(actions.slower, [this] { changeSpeed(-1); });
    on(actions.findAnother, [&] { annealer.lookForAnother(); });
    on(actions.idleTime, [this] { chooseIdleTime(); });
    bindToggle(actions.chasedRows, context.preferences, setting::chasedRows);

    connect(actions.solutionMenu, &QMenu::aboutToShow, this, &SolverCommands::fillSolutionMenu);
    // The menu's entries belong to the board that it was opened on.
    connect(&context.document, &Document::changed, actions.solutionMenu, &QMenu::hide);

    connect(&annealer, &AnnealerControl::changed, this, &SolverCommands::refresh);
    connect(&context.adviser, &Adviser::changed, this, &SolverCommands::refresh);
    connect(&context.playback, &Playback::runningChanged, this, &SolverCommands::refresh);
    refresh();
}

void SolverCommands::askForHint(Adviser::HintKind kind)
{
    m_context.playback.stop();
    m_context.document.setMode(Document::Mode::Play);
    if (const Game &game = m_context.document.game(); game.isScored() && !game.isAssisted())
        emit done(tr("With help, this try earns one star."));
    m_context.adviser.requestHint(kind);
}

void SolverCommands::changeSpeed(int steps)
{
    const int index = speedIndex(m_context.preferences.get(setting::speed)) + steps;
    if (index >= 0 && index < std::ssize(speeds))
        m_context.preferences.set(setting::speed, speeds[index]);
}

void SolverCommands::chooseIdleTime()
{
    auto *dialog = new QInputDialog(m_context.window);
    dialog->setWindowTitle(tr("Idle Time"));
    dialog->setLabelText(tr("Seconds that the annealer rests after a solution\n"
                            "before it looks for another:"));
    dialog->setIntRange(setting::idleSeconds.lowest, setting::idleSeconds.highest);
    dialog->setIntValue(m_context.preferences.get(setting::idleSeconds));
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int seconds) { m_context.preferences.set(setting::idleSeconds, seconds); });
    showDialog(dialog);
}

void SolverCommands::fillSolutionMenu()
{
    Adviser &adviser = m_context.adviser;
    QMenu *menu = m_context.actions.solutionMenu;
    menu->clear();
    int number = 0;
    for (const Board &presses : m_context.annealer.snapshot().solutions) {
        QString text = tr("Solution %L1").arg(++number);
        if (adviser.isUncovered())
            text = tr("%1: %2").arg(text, pressesText(presses.total()));
        QAction *action =
            menu->addAction(text, this, [&adviser, presses] { adviser.showSolution(presses); });
        action->setCheckable(true);
        action->setChecked(presses == adviser.overlay());
    }
    menu->addSeparator();
    menu->addAction(tr("The shortest"), this, [&adviser] { adviser.showSolution({}); });
}

void SolverCommands::refresh()
{
    const Actions &actions = m_context.actions;
    const Adviser &adviser = m_context.adviser;
    const AnnealerControl &annealer = m_context.annealer;

    const bool canHelp = !adviser.isImpossible() && !m_context.document.game().isAtGoal();
    for (QAction *action : {actions.hint, actions.nudge, actions.playOut})
        action->setEnabled(canHelp);
    actions.solution->setEnabled(canHelp || adviser.isOverlayShown());
    actions.stopSearch->setEnabled(adviser.searchDone().has_value());
    actions.whyImpossible->setEnabled(adviser.isImpossible());
    actions.review->setEnabled(m_context.document.game().isWon());
    actions.solution->setChecked(adviser.isOverlayShown());
    actions.playOut->setChecked(m_context.playback.isRunning());

    const QString pauseText =
        annealer.isResting() ? tr("Run t&he Annealer") : tr("&Pause the Annealer");
    if (actions.pause->text() != pauseText) {
        setActionText(actions.pause, pauseText);
        actions.pause->setIcon(icon(annealer.isResting() ? "play" : "pause"));
    }
    actions.pause->setEnabled(!annealer.isBoardTooLarge());
    actions.step->setEnabled(!annealer.snapshot().solved && !annealer.isBoardTooLarge());
    actions.solutionMenu->menuAction()->setEnabled(canHelp
                                                   && !annealer.snapshot().solutions.empty());
    actions.findAnother->setEnabled(annealer.canLookForAnother());
}

} // namespace lightsout
