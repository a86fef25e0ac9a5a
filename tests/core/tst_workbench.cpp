#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/formats/known_game_file.h"
#include "core/formats/reader.h"
#include "core/formats/saved_game.h"
#include "core/game/checklist.h"
#include "core/learn/elimination.h"
#include "core/session/workbench.h"
#include "core/solve/plan.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// A workbench on a puzzle, joined to its document as in a session.
struct Bench
{
    explicit Bench(const Puzzle &puzzle) { document.setUp(Game::inSolve(puzzle)); }

    Document document{Game(test::puzzle("1")), [this](Document::Change change) {
                          adviser.follow(change);
                          workbench.follow();
                          adviser.publish();
                      }};
    Adviser adviser{document};
    Workbench workbench{document, adviser};
};

} // namespace

class TestWorkbench : public QObject
{
    Q_OBJECT

private slots:
    void storedEvidenceOpensWhole()
    {
        const QByteArray saved = contentsOf(dataPath("version-4.lightsout"));
        const Game game = readGame(saved)->game;
        QCOMPARE(writeSavedGame(game), saved);
        const RuleLearner learner(game.puzzle(), *game.evidence());
        QVERIFY(learner.puzzle() == game.puzzle() && !learner.isAllKnown());
        QCOMPARE(learner.seenCount(), 3);

        const QByteArray remembered = contentsOf(dataPath("game-1.json"));
        QCOMPARE(writeKnownGame(*readKnownGame(remembered)), remembered);
        QCOMPARE(readKnownGame(remembered)->game.evidence()->looks.size(), 2U);
    }

    void damagedEvidenceIsRefused()
    {
        const QByteArray saved = contentsOf(dataPath("version-4.lightsout"));
        for (const auto &[sound, damaged] : {std::pair{"button\": \"r", "button\": \"r9"},
                                             {"#", "#1"},
                                             {"after\": [", "after\": [1,"},
                                             {"unchecked\": [", "unchecked\": [1"}})
            QVERIFY2(!readGame(QByteArray(saved).replace(sound, damaged)), damaged);
    }

    void aHoleBecomesTheLightThatItWas()
    {
        Bench bench(puzzle("110/100"));
        for (int clicks = 0; clicks < 3; ++clicks)
            QVERIFY(!bench.workbench.cycleCell({0, 1}));
        QVERIFY(bench.workbench.puzzle() == puzzle("110/100"));
    }

    void aNewLeverIsNotGivenWires()
    {
        const Rules rules = rulesOfShape(Shape::Levers, {3, 2});
        Bench bench({rules, rules.litBoard(), rules.darkBoard()});
        QVERIFY(!bench.workbench.resize({4, 3}));
        QCOMPARE(bench.workbench.learner().unknownCount(), 1);
        QVERIFY(!bench.workbench.learner().isKnown({1, 2}));
        QCOMPARE(bench.workbench.puzzle().initial, board("1110/0000"));
    }

    void theSuspectsAreTheLightsThatRepairIt()
    {
        Random random(1);
        int impossible = 0;
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            if (puzzle.rules.lightCount() > 6 || puzzle.rules.states > 3
                || fewestByPositions(puzzle))
                continue;
            ++impossible;
            const Diagnosis found = diagnose(ExactSolver(puzzle.rules), puzzle);
            for (const Cell light : puzzle.rules.lights()) {
                bool repairs = false;
                for (int value = 0; value < puzzle.rules.states; ++value) {
                    Puzzle other = puzzle;
                    other.initial.set(light, value);
                    repairs = repairs || fewestByPositions(other);
                }
                QCOMPARE(found.suspects.at(light) == 1, repairs);
            }
            for (const Puzzle &other : found.otherGoals)
                QVERIFY(fewestByPositions(other));
        }
        QVERIFY(impossible > 10);
    }

    void anOrderedStepBringsAlongThoseBeforeIt()
    {
        const Puzzle litOnly = described("presses: lit\n010\n001\n110");
        Bench bench(litOnly);
        const Answer answer = solvePuzzle(ExactSolver(litOnly.rules), litOnly);
        Checklist(bench.document.game(), answer).toggle(2, bench.document);
        QCOMPARE(bench.document.game().moves(), answer.sequence(3));
        Checklist(bench.document.game(), {}).toggle(1, bench.document);
        QCOMPARE(bench.document.game().cursor(), 1);
    }
};

LIGHTSOUT_TEST(TestWorkbench)
#include "tst_workbench.moc"
