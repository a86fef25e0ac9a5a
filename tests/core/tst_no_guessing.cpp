#include "core/board/reshape.h"
#include "core/formats/description.h"
#include "core/game/no_guessing.h"
#include "core/levels/daily.h"
#include "core/reason/reasoner.h"
#include "core/solve/plan.h"
#include "tests/support/boards.h"
#include "tests/support/techniques_needed.h"
#include "tests/support/test_program.h"

#include <QCryptographicHash>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Puzzle darkPuzzleWith(const Rules &rules)
{
    return {rules, rules.darkBoard(), rules.darkBoard()};
}

} // namespace

class TestNoGuessing : public QObject
{
    Q_OBJECT

private slots:
    void aPuzzleHasOneSolutionAndNeedsItsGradesTechniques_data()
    {
        QTest::addColumn<Rules>("rules");
        for (int side = 4; side <= 9; ++side)
            QTest::addRow("%d", side) << Rules::classic({side, side});
        for (int side = 3; side <= 4; ++side)
            QTest::addRow("hexagon %d", side) << rulesOfShape(Shape::Hexagon, {side, 1});
        QTest::newRow("three states") << withStates(Rules::classic({5, 5}), 3);
    }

    void aPuzzleHasOneSolutionAndNeedsItsGradesTechniques()
    {
        using enum Technique;
        const QFETCH(Rules, rules);
        for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert}) {
            for (int seed = 1; seed <= amountOfWork("LIGHTSOUT_ROUNDS", 3); ++seed) {
                const auto made = noGuessPuzzle(darkPuzzleWith(rules), grade, seed);
                QVERIFY(made);
                const ExactSolver solver(made->puzzle.rules);
                QCOMPARE(solver.quietPatternCount().capped(), 1);
                QCOMPARE(solvePuzzle(solver, made->puzzle).length(), made->par);
                QVERIFY(techniquesNeeded(made->puzzle, {LastButton, Pair}));

                Reasoner plain(made->puzzle);
                while (const std::optional<Deduction> step = plain.forcedStep({LastButton}))
                    plain.settle(*step);
                QCOMPARE(plain.isFinished(), grade < Grade::Hard);
            }
        }
    }

    void aSeedAndADateAlwaysGiveTheSamePuzzle()
    {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const Rules &rules : {Rules::classic({4, 4}), Rules::classic({7, 5}),
                                   rulesOfShape(Shape::Hexagon, {3, 1})}) {
            for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert})
                hash.addData(
                    writeDescription(noGuessPuzzle(darkPuzzleWith(rules), grade, 7)->puzzle));
        }
        for (int day = 0; day < 7; ++day) {
            const Game daily = dailyGame(QDate(2027, 3, 1).addDays(day), DailyKind::Reasoned);
            hash.addData(writeDescription(daily.puzzle()));
        }
        QCOMPARE(hash.result().toHex(), "8876a57a8bcf0f0e96c9aaedd4adaec27cd8434e");
    }

    void rulesThatAllowNoReasoningAreRefused()
    {
        const auto made = noGuessPuzzle(findLevel("lit-only-02")->puzzle, Grade::Easy, 1);
        QVERIFY(!made && describe(made.error()).contains("presses in any order"));
    }
};

LIGHTSOUT_TEST(TestNoGuessing)
#include "tst_no_guessing.moc"
