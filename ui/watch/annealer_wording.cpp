#include "ui/watch/annealer_wording.h"

#include "core/algebra/chase.h"
#include "core/text/names.h"
#include "core/text/wording.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct Watching
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Watching)
};

/// Past this many cells, single presses take millions of cycles.
constexpr int reachOfSinglePresses = 25;

QString errorChangeText(int before, int after)
{
    return Watching::tr("%L1 → %Ln wrong light(s)", nullptr, after).arg(before);
}

AnnealerCaption pokeCaption(const AnnealerSnapshot &now, const Design &design)
{
    QStringList places;
    for (const Cell button : now.step->poke)
        places << placeText(button, design);
    return {.headline = errorChangeText(now.step->errorsBefore, now.errors),
            .verdict = Watching::tr("Stuck, so it pokes: it presses %1, whatever that does.")
                           .arg(places.join("; ")),
            .role = "plain",
            .explanation = Watching::tr(
                "The last %Ln try(s) all made it worse, so this looks like a dead end. A poke "
                "jumps out of it, even at a cost, so that other presses can help again.",
                nullptr, int(now.step->discards))};
}

AnnealerCaption tryCaption(const AnnealerStep &step, const AnnealerSettings &settings)
{
    AnnealerCaption caption{.headline = errorChangeText(step.errorsBefore, step.errorsIfKept)};
    if (!step.kept) {
        caption.verdict = Watching::tr("Worse, so it is taken back.");
        caption.role = "warning";
        if (settings.pokeAfter > 0)
            caption.explanation =
                Watching::tr("That is %L1 in a row. At %L2 it is stuck, and pokes the board.")
                    .arg(step.discards)
                    .arg(settings.pokeAfter);
        return caption;
    }
    caption.role = "accent";
    if (step.errorsIfKept > step.errorsBefore) {
        caption.verdict = Watching::tr("Worse, but kept by chance.");
        caption.explanation =
            Watching::tr("While it is hot, it takes risks. That lets it climb out of dead ends.");
        return caption;
    }
    caption.verdict = step.errorsIfKept < step.errorsBefore
                          ? Watching::tr("Better, so it is kept.")
                          : Watching::tr("No worse, so it is kept.");
    caption.explanation =
        Watching::tr("Each try is one cycle. The wrong lights are its errors, and it wants none.");
    return caption;
}

AnnealerCaption stepCaption(const AnnealerControl &annealer, const Design &design)
{
    const AnnealerSnapshot &now = annealer.snapshot();
    const AnnealerSettings settings = annealer.settings();
    AnnealerCaption caption =
        now.step->poke.empty() ? tryCaption(*now.step, settings) : pokeCaption(now, design);
    caption.lead = (settings.moves == MoveKind::ChasedRows
                        ? Watching::tr("Cycle %L1: it tries %2, and chases that down")
                        : Watching::tr("Cycle %L1: it tries %2"))
                       .arg(now.cycles)
                       .arg(placeText(now.step->tried, design));
    if (!now.step->poke.empty())
        caption.lead = Watching::tr("%1, which is worse again").arg(caption.lead);
    if (now.step->hasJumped)
        caption.explanation =
            Watching::tr("First it jumped far from the solution that it has, to find another.");
    return caption;
}

QString afterSolvingText(const Session &session)
{
    if (session.annealer.canLookForAnother()) {
        const std::chrono::seconds rest(session.preferences.get(setting::idleSeconds));
        return Watching::tr("It looks for another solution after %1 of rest.").arg(timeText(rest));
    }
    if (!session.adviser.answer())
        return {};
    return session.annealer.snapshot().solutions.size() == 1
               ? Watching::tr("That is the only solution.")
               : Watching::tr("It has found every solution.");
}

QString progressText(const Session &session)
{
    const AnnealerSnapshot &now = session.annealer.snapshot();
    const Puzzle &puzzle = session.document.game().puzzle();
    if (session.adviser.isImpossible())
        return Watching::tr("Impossible. Fewest errors reached: %L1.").arg(now.fewestErrors);
    if (session.annealer.isResting())
        return Watching::tr("Paused.");
    if (now.temperature > 0)
        return Watching::tr("Searching at a temperature of %L1.").arg(now.temperature, 0, 'f', 2);
    if (!now.solutions.empty())
        return Watching::tr("Looking for another solution…");
    const bool chased = session.preferences.get(setting::chasedRows);
    if (chased && !canChase(puzzle))
        return Watching::tr(
            "Using single presses: chasing needs a plain grid, the plus and one goal.");
    if (!chased && canChase(puzzle)
        && (puzzle.rules.size.cellCount() > reachOfSinglePresses || puzzle.rules.states > 2))
        return Watching::tr("Searching. On this board, chased rows are far faster.");
    return Watching::tr("Solving its own copy by trial and error…");
}

} // namespace

AnnealerCaption annealerCaption(const Session &session)
{
    const AnnealerControl &annealer = session.annealer;
    const AnnealerSnapshot &now = annealer.snapshot();
    const Adviser &adviser = session.adviser;
    if (adviser.game().isAtGoal())
        return {.verdict = Watching::tr("Nothing left to solve.")};
    if (adviser.isGuarded())
        return {.verdict = Watching::tr("Waiting, so as not to spoil this puzzle.")};
    if (now.solved) {
        const bool hasPar = adviser.answer() && adviser.answer()->minimal;
        return {
            .lead = now.step ? stepCaption(annealer, adviser.game().design()).lead : QString(),
            .headline =
                solvedText(now)
                + (hasPar
                       ? u' '
                             + Watching::tr("The shortest has %L1.").arg(adviser.answer()->length())
                       : QString()),
            .verdict = afterSolvingText(session)};
    }
    if (now.step)
        return stepCaption(annealer, adviser.game().design());
    return {.headline = Watching::tr("%Ln wrong light(s)", nullptr, now.errors),
            .verdict = progressText(session)};
}

QString methodName(AnnealerMethod method)
{
    return QStringList{Watching::tr("Trial and error"), Watching::tr("Cooling"),
                       Watching::tr("Chased rows"), Watching::tr("My own")}[int(method)];
}

QString methodSummary(AnnealerMethod method)
{
    return QStringList{Watching::tr("Single presses, and pokes"),
                       Watching::tr("Takes risks early, fewer later"),
                       Watching::tr("Guesses the top row only"),
                       Watching::tr("Pokes, temperature, seed")}[int(method)];
}

QString methodInstruction(const AnnealerSettings &settings)
{
    if (settings.moves == MoveKind::ChasedRows)
        return Watching::tr("It chases the lights into the last row. Then it tries presses in the "
                            "top row only, and chases each down.");
    if (settings.temperature > 0)
        return Watching::tr("It tries a random press. At first it keeps some that do harm, and as "
                            "it cools it keeps fewer of those.");
    return Watching::tr("It tries a random press, and keeps it unless more lights go wrong. In a "
                        "dead end, it pokes the board to get out.");
}

QString annealerObstacleText(AnnealerControl::Obstacle obstacle)
{
    switch (obstacle) {
    case AnnealerControl::Obstacle::TooLarge:
        return Watching::tr("This board is too large for trial and error, so the annealer "
                            "rests. The solution shown comes from the exact solver.");
    case AnnealerControl::Obstacle::Ordered:
        return Watching::tr("The annealer finds which buttons to press, but no order for them, "
                            "so it rests here. The solution shown comes from the exact solver.");
    case AnnealerControl::Obstacle::DialRules:
        return Watching::tr(
            "The annealer turns buttons one way only, and counts every light, so it rests here. "
            "The solution shown comes from the exact solver.");
    case AnnealerControl::Obstacle::NoButton:
        return Watching::tr("No button changes any light, so the annealer has nothing to try.");
    }
    Q_UNREACHABLE();
}

QString solvedText(const AnnealerSnapshot &snapshot)
{
    if (snapshot.cycles == 0)
        return Watching::tr("Solved by the first chase, with %1.")
            .arg(pressesText(snapshot.presses.total()));
    // Qt counts plurals in an int.
    const QString tries = snapshot.cycles == 1 ? Watching::tr("one try")
                                               : Watching::tr("%L1 tries").arg(snapshot.cycles);
    return Watching::tr("Solved its copy after %1, with %2.")
        .arg(tries, pressesText(snapshot.presses.total()));
}

} // namespace lightsout
