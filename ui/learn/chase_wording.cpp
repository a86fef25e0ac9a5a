#include "ui/learn/chase_wording.h"

#include "core/text/wording.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct Tutor
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Tutor)
};

QString pressText(const ChaseAdvice &advice)
{
    const Cell button = advice.nextButton();
    const int times = advice.presses.at(button);
    return times == 1 ? Tutor::tr("Press %1.").arg(cellText(button))
                      : Tutor::tr("Press %1, %Ln time(s).", nullptr, times).arg(cellText(button));
}

QString chaseReason(const Game &game)
{
    return game.puzzle().goal.isDark()
               ? Tutor::tr("The dashed light above it is on. This press puts it out, and touches "
                           "nothing else in that row.")
               : Tutor::tr("The dashed light above it differs from the goal. This press puts it "
                           "right, and touches nothing else in that row.");
}

QString lookUpReason(const ChaseTutor &tutor, const Game &game)
{
    const QString left = game.puzzle().goal.isDark()
                             ? Tutor::tr("The chase left the dashed lights on.")
                             : Tutor::tr("The chase left the dashed lights wrong.");
    return left + u' '
           + (tutor.usesWholeTable()
                  ? Tutor::tr("The highlighted line of the table gives the top-row presses that "
                              "cancel them in the next chase.")
                  : Tutor::tr("Each has a rule below. Added up, the rules give the top-row presses "
                              "that cancel them in the next chase."));
}

} // namespace

QString methodText(const Puzzle &puzzle)
{
    return puzzle.goal.isDark()
               ? Tutor::tr("Press below each light that is on, row by row, and the lights run down "
                           "into the last row. What is left there tells you what to press in the "
                           "top row. Then a second chase clears the board.")
               : Tutor::tr("Call a light wrong if it differs from the goal. Press below each wrong "
                           "light, row by row, until only the last row has any. They tell you what "
                           "to press in the top row. Then a second chase reaches the goal.");
}

QString adviceText(const ChaseAdvice &advice, const ChaseTutor &tutor, const Game &game)
{
    switch (advice.stage) {
    case ChaseAdvice::Stage::FirstChase:
        return pressText(advice) + u' ' + chaseReason(game);
    case ChaseAdvice::Stage::TopRow:
        if (advice.topRow.at(advice.nextButton()) < advice.presses.at(advice.nextButton()))
            return pressText(advice) + u' '
                   + Tutor::tr("That button has had a press too many, and this cancels it.");
        if (game.rules().size.height == 1)
            return pressText(advice) + u' '
                   + Tutor::tr("A single row is top row and last row at once, so there is nothing "
                               "to chase. The look-up below solves it.");
        return pressText(advice) + u' ' + lookUpReason(tutor, game);
    case ChaseAdvice::Stage::LastChase:
        return pressText(advice) + u' ' + chaseReason(game) + u' '
               + Tutor::tr("This chase will finish the board.");
    case ChaseAdvice::Stage::Impossible:
        return tutor.usesWholeTable()
                   ? Tutor::tr("This last row is not in the table, so the board is impossible. The "
                               "table has every last row that any presses can clear.")
                   : Tutor::tr("No presses in the top row lead to this last row. It would not be "
                               "in a full table, so the board is impossible.");
    case ChaseAdvice::Stage::Done:
        return game.isWon() ? Tutor::tr("Done. Chasing clears every board that can be cleared. "
                                        "Here is how it compares with the shortest way.")
                            : Tutor::tr("There is nothing to chase. Start a new puzzle.");
    }
    Q_UNREACHABLE();
}

} // namespace lightsout
