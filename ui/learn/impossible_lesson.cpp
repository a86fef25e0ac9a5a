#include "ui/learn/impossible_lesson.h"

#include "core/solve/plan.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

namespace lightsout {

namespace {

QString changedLightsText(const Board &change, const Design &design)
{
    const std::vector<Cell> lights = change.litCells();
    return lights.size() == 1 ? ImpossibleLesson::tr("It has a diamond on the board, at %1.")
                                    .arg(placeText(lights.front(), design))
                              : ImpossibleLesson::tr("Each has a diamond on the board.");
}

} // namespace

ImpossibleLesson::ImpossibleLesson(const LessonParts &parts)
    : Lesson(parts)
    , m_proof(paragraph({}, {}, "proof"))
    , m_press(paragraph({}, "accent", "proofPress"))
    , m_repairText(paragraph({}, {}, "repairText"))
    , m_apply(quietButton("applyRepair", tr("Repair the board"), "primary"))
    , m_repairCard(card({heading(tr("The smallest repair")), m_repairText, m_apply}))
{
    reserveLines(m_press, 2);
    column()->addWidget(m_proof);
    column()->addWidget(m_press);
    column()->addWidget(m_repairCard);
    column()->addStretch();

    connect(m_apply, &QPushButton::clicked, this, &ImpossibleLesson::applyRepair);
    connect(&parts.overlay, &LessonOverlay::pointed, this, &ImpossibleLesson::refresh);
}

BoardMarks ImpossibleLesson::present()
{
    // The witness comes from the algebra, which knows no order of presses.
    Puzzle unordered = game().remainingPuzzle();
    unordered.rules.order = PressOrder::Any;
    unordered.rules.endsStop = false;
    const Answer answer = unordered.rules.setsLights() ? Answer{.solvable = true}
                                                       : anyPlan(analysis()->solver, unordered);
    const bool ordered = game().rules().isOrdered();
    m_repairCard->setVisible(!answer.solvable && !ordered);
    m_proof->setText(answer.solvable ? (ordered ? orderText() : solvableText())
                                     : proofText(answer.witness));
    setTextOrHide(m_press, answer.solvable ? QString() : pressText(answer.witness));
    if (answer.solvable)
        return {};
    if (ordered)
        m_repair.reset();
    else
        showRepair();
    BoardMarks marks{.flagged = m_repair ? m_repair->change : Board(), .framed = answer.witness};
    for (const Cell light : answer.witness.litCells()) {
        if (answer.witness.at(light) > 1)
            marks.counts[light] = answer.witness.at(light);
    }
    return marks;
}

QString ImpossibleLesson::proofText(const Board &witness) const
{
    const Board &goal = game().puzzle().goal.board();
    const int states = game().rules().states;
    const QString look = (tr("Look at the %Ln framed light(s).", nullptr,
                             int(states == 2 ? witness.total() : std::ssize(witness.litCells())))
                          + u' ' + stateNumbersText(game().design()))
                             .trimmed();
    if (!game().puzzle().goal.isOneBoard()) {
        return look + u' '
               + tr("Add up their numbers, counting the first state as 0 and taking one marked ×2 "
                    "twice, and so on. Every press changes that sum by a multiple of %L1.\n\nWith "
                    "all the lights the same, the sum is a multiple of %L1. Now it is %L2, so no "
                    "presses make them all the same.")
                     .arg(states)
                     .arg(weightedSum(witness, game().lights()));
    }
    if (states > 2) {
        return look + u' '
               + tr("Add up their numbers, taking one marked ×2 twice, and so on. Every press "
                    "changes that sum by a multiple of %L1.\n\nNow the sum is %L2, and at the goal "
                    "it is %L3. Those do not differ by a multiple of %L1, so no presses lead from "
                    "one to the other.")
                     .arg(states)
                     .arg(weightedSum(witness, game().lights()))
                     .arg(weightedSum(witness, goal));
    }
    const int wrong = int(weightedSum(witness, game().lights() - goal));
    return look + u' ' + tr("Every press changes an even number of them.") + "\n\n"
           + (goal.isDark()
                  ? tr("Right now %Ln of them are on, which is an odd number.", nullptr, wrong)
                  : tr("Right now %Ln of them differ from the goal, which is an odd number.",
                       nullptr, wrong))
           + u' '
           + tr("An odd number stays odd when it changes by an even one, so it can never reach 0. "
                "That is why no presses solve this board.");
}

QString ImpossibleLesson::pressText(const Board &witness) const
{
    const Rules &rules = game().rules();
    if (!rules.isPlayable())
        return {};
    const Cell button = m_parts.overlay.pointedButton().value_or(*rules.firstButton());
    Board changed = rules.darkBoard();
    rules.press(changed, button);
    const QString text =
        rules.states == 2 ? tr("Point at any button to check. The one at %1 changes %2 of them.")
                          : tr("Point at any button to check. The one at %1 adds %2 to the sum.");
    return text.arg(placeText(button, game().design()),
                    locale().toString(weightedSum(witness, changed)));
}

QString ImpossibleLesson::orderText() const
{
    const Adviser &adviser = m_parts.adviser;
    QString general =
        tr("Under these rules a board can be impossible in two ways. No presses may add up to the "
           "goal; or some do, but no order of them keeps to the rule. The second has no short "
           "proof to look at: the solver rules the orders out by a parity, or by trying them all.");
    if (!adviser.answer())
        return general;
    return (adviser.answer()->solvable ? tr("This board can be solved.")
                                       : noOrderText(*adviser.answer()))
           + "\n\n" + general;
}

/// One board in this many can reach a given goal.
const Count &ImpossibleLesson::oneIn() const
{
    return analysis()->solver.method().invariantCount();
}

QString ImpossibleLesson::solvableText() const
{
    if (oneIn().factors.empty())
        return tr("This board can be solved, and so can every other of its size and rules. On some "
                  "sizes, such as 5 × 5, most boards are impossible.");
    if (!game().puzzle().goal.isOneBoard())
        return tr(
            "This board can be solved. A board is impossible if there is a sum of its lights that "
            "no press changes, and that differs from the sum of every board that is all the same.");
    const QString repaired =
        game().puzzle() == m_outcome ? tr("Repaired. Undo takes that back.") + "\n\n" : QString();
    return repaired
           + tr("This board can be solved. Of all boards with its size and rules, only one in %1 "
                "can.")
                 .arg(countText(oneIn()))
           + "\n\n"
           + (game().rules().states == 2
                  ? tr("The reason is that there are groups of lights of which every press changes "
                       "an even number. A board with an odd number of wrong lights in such a group "
                       "is impossible.")
                  : tr("The reason is that there are sums of lights that no press can change. A "
                       "board whose sum is not that of the goal is impossible."));
}

void ImpossibleLesson::showRepair()
{
    if (m_repaired != game().puzzle()) {
        m_repaired = game().puzzle();
        m_repair.reset();
        m_repairer.start(
            [analysis = analysis(), puzzle = m_repaired](const StopCheck &stop) {
                return findRepair(analysis->solver, puzzle, stop);
            },
            [this](const Repair &repair) {
                m_repair = repair;
                refresh();
            });
    }
    m_apply->setEnabled(m_repair.has_value());
    m_repairText->setText(m_repair ? repairText(*m_repair) + u' '
                                         + changedLightsText(m_repair->change, game().design())
                                   : tr("Searching…"));
}

void ImpossibleLesson::applyRepair()
{
    Puzzle puzzle = game().remainingPuzzle();
    puzzle.initial += m_repair->change;
    m_outcome = puzzle;
    m_parts.document.edit(Game::inSolve(puzzle));
}

} // namespace lightsout
