#include "ui/play/game_header.h"

#include "core/levels/daily.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QFileInfo>
#include <QHBoxLayout>

namespace lightsout {
namespace {

constexpr qreal largeText = 1.7;

QString orderText(const Game &game)
{
    const Rules &rules = game.rules();
    if (rules.order == PressOrder::Any)
        return rules.endsStop ? GameHeader::tr("Nothing may pass an end.")
                              : GameHeader::tr("Point at a button to see what it changes.");
    if (game.rules().order == PressOrder::LitOnly)
        return GameHeader::tr("Only a lit light can be pressed.");
    return game.neededValue() == 1
               ? GameHeader::tr("Lit and dark take turns: press a lit one now.")
               : GameHeader::tr("Lit and dark take turns: press a dark one now.");
}

QString impossibleText(const Adviser &adviser)
{
    const Answer &answer = *adviser.answer();
    if (!answer.witness.isDark())
        return GameHeader::tr("This puzzle is impossible. Press W to see why.");
    if (answer.undecided)
        return noOrderText(answer);
    return adviser.game().cursor() > 0
               ? GameHeader::tr(
                     "A dead end: no order of presses reaches the goal from here. Undo to go back.")
               : GameHeader::tr("This puzzle is impossible.") + u' ' + noOrderText(answer);
}

QString pencilText(const Game &game)
{
    const QString marked = pressesText(game.rules().pressCount(game.pencil().presses));
    if (game.puzzle().isGoal(game.pencilledLights()))
        return GameHeader::tr("Your marks solve it, with %1.").arg(marked);
    return game.pencil().presses.isDark()
               ? GameHeader::tr("In pencil, a click only marks a press.")
               : GameHeader::tr("In pencil: the board after %1.").arg(marked);
}

QString repeatsText(const Game &game)
{
    const int left = *game.allowance() - game.repeats();
    if (left < 0)
        return GameHeader::tr("Too many repeats to pass. Undo takes a repeat back.");
    if (left == 0)
        return GameHeader::tr("That was your last repeat: press no button again that has a folded "
                              "corner. Undo takes a repeat back.");
    return GameHeader::tr("A diamond marks a repeat, which only cancels your earlier presses "
                          "there. %Ln more allowed.",
                          nullptr, left);
}

} // namespace

GameHeader::GameHeader(const Document &document, const Adviser &adviser, const Scorekeeper &scores,
                       const Preferences &preferences)
    : m_document(document)
    , m_adviser(adviser)
    , m_scores(scores)
    , m_preferences(preferences)
    , m_moves(new Figure("moves", tr("Moves"), Qt::AlignLeft, largeText))
    , m_repeats(new Figure("repeats", tr("Repeats"), Qt::AlignLeft, largeText))
    , m_par(new Figure("par", tr("Par"), Qt::AlignLeft, largeText))
    , m_time(new Figure("time", tr("Time"), Qt::AlignLeft, largeText))
{
    m_repeats->setToolTip(
        tr("Presses that bring a button back to where it started, and how many are allowed"));
    m_par->setToolTip(tr("The fewest presses that solve this puzzle"));

    QWidget *figures = rowOf({m_moves, m_repeats, m_par, m_time});
    figures->layout()->setSpacing(16);
    layout()->addWidget(figures);

    connect(&adviser, &Adviser::changed, this, &GameHeader::refresh);
    connect(&document, &Document::annotated, this, &GameHeader::refresh);
    connect(&document, &Document::timeChanged, this, &GameHeader::refresh);
    connect(&document, &Document::saved, this, &GameHeader::refresh);
    connect(&preferences, &Preferences::changed, this, &GameHeader::refresh);
    connect(&document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Game && isVisible())
            announce(this, title() + ". " + task());
    });
    refresh();
}

void GameHeader::refresh()
{
    const Game &game = m_document.game();
    setTitle(title());
    if (m_document.isPencilling()) {
        setAnnouncedText(instruction(), pencilText(game) + u' ' + task());
        setRole(instruction(), "accent");
    } else if (m_adviser.isImpossible() || m_adviser.isUndecided()) {
        setAnnouncedText(instruction(), impossibleText(m_adviser));
        setRole(instruction(), "warning");
    } else if (game.allowance() && game.repeats() > 0) {
        setAnnouncedText(instruction(), repeatsText(game));
        setRole(instruction(), game.repeats() >= game.allowance() ? "warning" : "");
    } else {
        instruction()->setText(task());
        setRole(instruction(), {});
    }

    m_moves->setValue(locale().toString(game.cursor()));
    m_par->setValue(m_adviser.par() ? locale().toString(*m_adviser.par()) : "–");
    m_time->setValue(timeText(game.timePlayed()));
    m_time->setVisible(m_preferences.get(setting::timer));
    m_repeats->setValue(tr("%L1/%L2").arg(game.repeats()).arg(game.allowance().value_or(0)),
                        game.isWithinAllowance() ? "" : "warning");
    // A one-press lesson has enough to show without the counter.
    m_repeats->setVisible(game.allowance() && (game.origin().par != 1 || game.repeats() > 0));
}

QString GameHeader::title() const
{
    if (m_document.game().isScored() || m_document.path().isEmpty())
        return gameTitle(m_document.game().origin());
    return QFileInfo(m_document.path()).completeBaseName();
}

QString GameHeader::task() const
{
    const Game &game = m_document.game();
    if (game.origin().kind == Origin::Kind::Daily
        && dailyKind(game.origin().id) == DailyKind::Reasoned)
        return tr("Every press can be worked out. Look for a light that has only one button left.");
    if (game.isAtGoal())
        return tr("There is nothing to solve. Start a new game.");
    if (const Level *level = m_scores.catalogue().find(game.origin().id);
        level && !level->tip.isEmpty())
        return packText(level->tip, level->id);
    const QString goal = goalText(game.puzzle());
    if (game.rules().isOrdered())
        return goal + u' ' + orderText(game);
    if (game.rules().bothWays)
        return goal + u' ' + tr("A right click turns a button back.");
    if (game.allowance())
        return tr("%1 %2.").arg(goal, allowanceName(*game.allowance()));
    if (!game.rules().isClassic())
        return goal + u' ' + tr("Point at a button to see what it changes.");
    const bool newcomer = m_scores.progress().gamesWon == 0;
    return newcomer ? goal + u' ' + tr("A press switches the neighbours too.") : goal;
}

} // namespace lightsout
