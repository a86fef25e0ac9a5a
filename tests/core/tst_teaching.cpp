#include "core/algebra/chase.h"
#include "core/formats/board_text.h"
#include "core/game/generator.h"
#include "core/learn/chase_tutor.h"
#include "core/learn/elimination.h"
#include "core/solve/exact_solver.h"
#include "core/text/wording.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

using Stage = ChaseAdvice::Stage;

/// Does as it is told for at most this many presses, and returns the stage that is left.
Stage follow(const ChaseTutor &tutor, Game &game, std::int64_t presses)
{
    ChaseAdvice advice = tutor.advise(game);
    for (; presses > 0 && !advice.presses.isDark(); --presses) {
        game.press(advice.nextButton());
        advice = tutor.advise(game);
    }
    return advice.stage;
}

/// Two chases and a top row.
std::int64_t longestMethod(const Rules &rules)
{
    return 2 * rules.size.cellCount() * (rules.states - 1);
}

} // namespace

class TestTeaching : public QObject
{
    Q_OBJECT

private slots:
    void theFiveByFiveTableIsTheWellKnownOne()
    {
        const QList<std::pair<QString, QString>> known{
            {"00111", "00010"}, {"01010", "01001"}, {"01101", "10000"}, {"10001", "00011"},
            {"10110", "00001"}, {"11011", "00100"}, {"11100", "01000"}};
        const QList quietTopRows{board("00000"), board("01110"), board("10101"), board("11011")};
        const std::vector<ChaseTable::Entry> entries = ChaseTable(Rules::classic({5, 5})).entries();
        QCOMPARE(std::ssize(entries), known.size());
        for (int i = 0; i < known.size(); ++i) {
            QCOMPARE(entries[i].last, board(known[i].first));
            QVERIFY(quietTopRows.contains(entries[i].top - board(known[i].second)));
        }
    }

    void followingTheTutorWins()
    {
        Random random(1);
        std::vector<Rules> all{Rules::classic({19, 19}), Rules::classic({70, 2}),
                               Rules::classic({3, 40}), Rules::classic({14, 9})};
        for (const Cell sides : Size{9, 9}.cells())
            all.push_back(Rules::classic({sides.column + 1, sides.row + 1}));
        for (int states = 3; states <= 10; ++states) {
            for (const Size size : {Size{5, 5}, {4, 4}, {2, 3}, {5, 1}})
                all.push_back({.size = size, .states = states});
        }
        for (const Rules &rules : all) {
            const ChaseTutor tutor(rules);
            const Board picture = randomPuzzle(rules, rules.litBoard(), random).initial;
            for (const Board &goal : {rules.darkBoard(), picture}) {
                Game game(randomPuzzle(rules, goal, random));
                QCOMPARE(follow(tutor, game, longestMethod(rules)), Stage::Done);
                QVERIFY(game.isWon());
            }
        }
    }

    void theTutorRecoversFromStrayPressesAndUndo()
    {
        Random random(2);
        for (int round = 0; round < 150; ++round) {
            const Rules rules{.size = {1 + random.below(9), 1 + random.below(6)},
                              .states = 2 + round % 3};
            const ChaseTutor tutor(rules);
            Game game(randomPuzzle(rules, rules.darkBoard(), random));
            for (int stray = 0; stray < 3; ++stray) {
                follow(tutor, game, random.below(int(rules.size.cellCount())));
                game.moveTo(std::max(0, game.cursor() - random.below(3)));
                game.press({random.below(2) * random.below(rules.size.height),
                            random.below(rules.size.width)});
            }
            QCOMPARE(follow(tutor, game, longestMethod(rules)), Stage::Done);
        }
    }

    void aLastRowOutsideTheTableMeansImpossible()
    {
        Random random(3);
        for (const Size size : {Size{5, 5}, {4, 4}, {2, 3}, {9, 9}, {14, 14}, {17, 1}}) {
            const Rules rules = Rules::classic(size);
            const ChaseTutor tutor(rules);
            const ExactSolver solver(rules);
            for (int round = 0; round < 8; ++round) {
                Game game(Puzzle::classic(randomBoard(size, random)));
                const bool solvable = solver.solve(game.lights(), rules.darkBoard()).solvable;
                QCOMPARE(follow(tutor, game, longestMethod(rules)),
                         solvable ? Stage::Done : Stage::Impossible);
            }
        }
    }

    void eachLightHasOneRule()
    {
        const ChaseTable table(Rules::classic({10, 10}));
        const auto rules = table.rulesFor(board("0100100001"));
        QCOMPARE(rules->size(), 3);
        for (const auto &[column, top] : *rules)
            QCOMPARE(lastRowAfterChasing(top, 10).litCells(), (std::vector<Cell>{{0, column}}));
    }

    void eliminationKeepsEveryEquationTrueAndEndsInASolution()
    {
        using Kind = EliminationStep::Kind;
        Random random(4);
        for (int round = 0; round < 120; ++round) {
            const Rules rules = round < 10 ? Rules::classic({4 + round % 2, 4 + round % 2})
                                           : randomRules({3, 3}, 2 + round % 9, random);
            const ExactSolver solver(rules);
            Puzzle puzzle = randomPuzzle(rules, rules.litBoard(), random);
            puzzle.initial.add(rules.buttons().front(), round % 3 == 0 ? 1 : 0);
            const Answer answer = solver.solve(puzzle.initial, puzzle.goal.board());

            const Elimination elimination(puzzle);
            const Kind end = elimination.steps.back().kind;
            if (end == Kind::Stuck) {
                QVERIFY(!rules.hasPrimeStates());
                continue;
            }
            QCOMPARE(end, answer.solvable ? Kind::Solved : Kind::Contradiction);
            if (!answer.solvable)
                continue;
            QVERIFY(solves(*elimination.solution, puzzle));

            // Pressed as often as the other solver says, each line's buttons give its right side.
            const int count = int(elimination.buttons.size());
            ModVector values(count + 1, rules.states);
            for (int i = 0; i < count; ++i)
                values.set(i, answer.presses.at(elimination.buttons[i]));
            for (const EliminationStep &step : elimination.steps) {
                for (const Equation &equation : step.equations)
                    QCOMPARE(equation.terms.dot(values), equation.terms.at(count));
            }
        }
    }

    void quietPatternsAreNumberedWithoutGapsOrRepeats()
    {
        for (const Rules &rules :
             {Rules::classic({4, 4}), Rules{.size = {3, 2}, .states = 4, .wrap = true}}) {
            const Exhaustive truth(rules);
            const ExactSolver solver(rules);
            QSet<int> seen;
            for (int number = 0; number < solver.quietPatternCount().capped(); ++number) {
                const Board pattern = solver.withQuietPattern(rules.darkBoard(), number);
                QVERIFY(rules.afterPresses(rules.darkBoard(), pattern).isDark());
                seen << truth.numberOf(pattern);
            }
            QCOMPARE(seen.size(), truth.ways.front());
            const auto solvable =
                std::ranges::count_if(truth.ways, [](int ways) { return ways > 0; });
            QVERIFY(censusText(solver).contains(QString("those, %L1 can").arg(solvable)));
        }
    }

    void writesLatex()
    {
        QCOMPARE(latexMatrix(board("110/001"), Design(Rules::classic({3, 2}))),
                 "\\begin{bmatrix}\n1 & 1 & 0 \\\\\n0 & 0 & 1\n\\end{bmatrix}\n");
        QVERIFY(latexMatrix(Board({11, 1}), Design(Rules::classic({11, 1})))
                    .startsWith("\\setcounter{MaxMatrixCols}{11}\n"));
    }
};

LIGHTSOUT_TEST(TestTeaching)
#include "tst_teaching.moc"
