#include "app/cli/answer_text.h"

#include "app/cli/console.h"
#include "core/board/naming.h"
#include "core/text/names.h"
#include "core/text/wording.h"

namespace lightsout::cli {

namespace {

/// The rows of a board, or the names of the lights that are not 0. A value above 1 follows its name
/// after this sign.
QByteArray lightsText(const Board &board, const Design &design, const QString &sign)
{
    if (!design.appearance.hasNames())
        return shapedText(board, design);
    QStringList values;
    for (const Cell light : board.litCells())
        values << nameOf(light, design)
                      + (board.at(light) > 1 ? sign + QString::number(board.at(light)) : QString());
    return asLine(values.join(", "));
}

QString proofText(const Puzzle &puzzle)
{
    if (!puzzle.goal.isOneBoard()) {
        return Cli::tr(
                   "Impossible. Add up the lights, each as often as shown here. Modulo %L1 no "
                   "press changes that sum. It is 0 when all are the same, and it is not 0 now:")
            .arg(puzzle.rules.states);
    }
    if (puzzle.rules.states == 2 && puzzle.appearance.hasNames())
        return Cli::tr("Impossible. Every press changes an even number of these lights, and an odd "
                       "number of them are wrong:");
    return puzzle.rules.states == 2
               ? Cli::tr("Impossible. Every press changes an even number of the lights marked 1, "
                         "and an odd number of them are wrong:")
               : Cli::tr("Impossible. Add up the lights, each as often as shown here. Modulo %L1 "
                         "no press changes that sum, and it is not the goal's:")
                     .arg(puzzle.rules.states);
}

QByteArray planText(const Puzzle &puzzle, const Answer &plan, bool withPresses)
{
    const Rules &rules = puzzle.rules;
    if (plan.presses.isDark())
        return asLine(Cli::tr("Already solved: there is nothing to press."));
    const QString length = lengthText(plan, puzzle);
    if (rules.isOrdered()) {
        // The order is printed in any case, since a file of presses does not hold it.
        return asLine((plan.minimal ? Cli::tr("Solvable in %1, proven shortest.")
                                    : Cli::tr("Solvable in %1, not proven shortest."))
                          .arg(length))
               + asLine(instructionsText(plan, puzzle));
    }
    QByteArray text = asLine((plan.minimal ? Cli::tr("Solvable in %1, proven shortest (%2).")
                                           : Cli::tr("Solvable in %1, not proven shortest (%2)."))
                                 .arg(length, solutionsText(plan.solutions)));
    if (withPresses)
        text += !puzzle.appearance.hasNames() && !rules.bothWays && rules.states <= maxDigitStates
                    ? asLine(howToPress(rules)) + shapedText(plan.presses, puzzle)
                    : asLine(instructionsText(plan, puzzle));
    if (!puzzle.goal.isOneBoard()) {
        const int state = *rules.commonState(rules.afterPresses(puzzle.initial, plan.presses));
        text += asLine(Cli::tr("They all end as: %1.").arg(stateText(state, puzzle)));
    }
    return text;
}

} // namespace

QByteArray asLine(const QString &text)
{
    return text.toUtf8() + '\n';
}

QByteArray stepLines(const Answer &plan, const Design &design)
{
    QByteArray text;
    for (const auto [button, times] : plan.steps())
        text += asLine(nameOf(button, design) + u' ' + QString::number(times));
    return text;
}

QByteArray outcomeText(const Outcome &outcome, bool withBoards)
{
    const auto &[puzzle, answer, repair] = outcome;
    if (answer.solvable)
        return planText(puzzle, answer, withBoards);
    if (answer.undecided)
        return asLine(noOrderText(answer) + u' ' + Cli::tr("A longer --time-limit may settle it."));
    if (!withBoards)
        return asLine(Cli::tr("Impossible, so there are no presses to write."));
    if (answer.witness.isDark())
        return asLine(Cli::tr("Impossible.") + u' ' + noOrderText(answer));
    QByteArray text = asLine(proofText(puzzle)) + lightsText(answer.witness, puzzle, " ×");
    if (repair)
        text += asLine(repairText(*repair) + u' '
                       + (!puzzle.appearance.hasNames() ? Cli::tr("Add this to the board:")
                                                        : Cli::tr("Change these:")))
                + lightsText(repair->change, puzzle, " +");
    return text;
}

} // namespace lightsout::cli
