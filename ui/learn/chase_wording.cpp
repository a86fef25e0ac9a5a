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
    return game.puzzle().final.isDark()
               ? Tutor::tr("The dashed light above it is on. This press puts it out, and touches "
                           "nothing else in that row.")
               : Tutor::tr("The dashed light above it differs from the goal. This press puts it "
                           "right, and touches nothing else in that row.");
}

QString lookUpReason(const ChaseTutor &tutor, const Game &game)
{
    const QString left =
        game.puzzle().final.isDark()
            ? Tutor::tr("The chase left the dashed lights on.")
            : Tutor::tr("The chase left the dashed lights wrong, so they count as lit.");
    return left + u' '
           + (tutor.usesWholeTable()
                  ? Tutor::tr("The highlighted line of the table gives the top-row presses that "
                              "cancel them in the next chase.")
                  : Tutor::tr("Each has a rule below. Added up, the rules give the top-row presses "
                              "that cancel them in the next chase."));
}

} // namespace

QString adviceText(const ChaseAdvice &advice, const ChaseTutor &tutor, const Game &game)
{
    switch (advice.stage) {
    case ChaseAdvice::Stage::FirstChase:
        return pressText(advice) + u' ' + chaseReason(game);
    case ChaseAdvice::Stage::TopRow:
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
        return game.isWon()
                   ? Tutor::tr("Done. Chasing always works, but it is seldom the shortest way.")
                   : Tutor::tr("There is nothing to chase. Start a new puzzle.");
    }
    Q_UNREACHABLE();
}

QString obstacleText(ChaseObstacle obstacle)
{
    switch (obstacle) {
    case ChaseObstacle::OtherPattern:
        return Tutor::tr("This board cannot be chased. The method needs the plus pattern, where a "
                         "press changes just one light in the row above.");
    case ChaseObstacle::Wrap:
        return Tutor::tr("This board cannot be chased. Its edges join, so there is no last row for "
                         "the lights to end up in.");
    case ChaseObstacle::Holes:
        return Tutor::tr("This board cannot be chased. The method needs a button below every "
                         "light, and a hole leaves a gap.");
    }
    Q_UNREACHABLE();
}

} // namespace lightsout
