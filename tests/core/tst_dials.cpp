#include "core/board/reshape.h"
#include "core/formats/board_text.h"
#include "core/formats/description.h"
#include "core/formats/pack_file.h"
#include "core/formats/reader.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"
#include "core/game/generator.h"
#include "core/game/review.h"
#include "core/search/step_search.h"
#include "core/solve/plan.h"
#include "core/solve/repair.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Answer planFor(const Puzzle &puzzle)
{
    return solvePuzzle(ExactSolver(puzzle.rules), puzzle);
}

Puzzle dialSample(const QString &name)
{
    return described(contentsOf(dataPath("samples/dials/" + name)));
}

/// Empty if the plan is what a breadth-first search finds.
QByteArray faultOfPlan(const Puzzle &puzzle, const Answer &plan)
{
    const std::optional<std::pair<int, int>> shortest = shortestByPositions(puzzle);
    const bool isRight =
        shortest ? plan.minimal && wins(puzzle, plan.sequence())
                       && std::pair(int(plan.length()), int(plan.steps().size())) == *shortest
                 : plan.isImpossible()
                       && (plan.witness.isDark() || rulesOutEveryGoal(plan.witness, puzzle));
    return isRight ? QByteArray() : writeDescription(puzzle);
}

} // namespace

/// Both ways, ends that stop, many states, buttons that set, and lights that do not count.
class TestDials : public QObject
{
    Q_OBJECT

private slots:
    void everyMixtureAgreesWithASearchOverPositions()
    {
        Random random(27);
        std::map<std::tuple<bool, bool, bool>, int> seen;
        for (int round = 0; round < amountOfWork("LIGHTSOUT_PUZZLES", 1000); ++round) {
            const Puzzle puzzle = round % 8 == 0 ? anyPuzzle(random) : anyDialPuzzle(random);
            const Rules &rules = puzzle.rules;
            const Answer plan = planFor(puzzle);
            QCOMPARE(faultOfPlan(puzzle, plan), QByteArray());
            ++seen[{rules.bothWays, rules.isOrdered(), plan.solvable}];
            if (plan.solvable || rules.isOrdered())
                continue;
            Puzzle repaired = puzzle;
            repaired.initial += findRepair(ExactSolver(rules), puzzle).change;
            QVERIFY2(fewestByPositions(repaired), writeDescription(puzzle));
        }
        QCOMPARE(seen.size(), 8U);
    }

    void locksGetTheFewestPushesAndSteps()
    {
        Random random(1);
        for (int round = 0; round < amountOfWork("LIGHTSOUT_PUZZLES", 1000) / 40; ++round) {
            Puzzle lock = randomLock(4, 7, random);
            if (round % 4 == 0)
                lock.initial.add({0, 0}, 1);
            QCOMPARE(faultOfPlan(lock, planFor(lock)), QByteArray());
        }
    }

    // These have too many positions for that search, so every solution is listed.
    void bothWaysOnLargerGridsAgreesWithEverySolution()
    {
        Random random(2);
        for (const auto &[side, states] : {std::pair{4, 4}, {4, 6}, {6, 3}, {5, 12}}) {
            const Rules rules{
                .size = {side, side}, .states = states, .wrap = side != 5, .bothWays = true};
            const ExactSolver solver(rules);
            const Puzzle puzzle = randomPuzzle(rules, rules.darkBoard(), random);
            const Answer plan = solvePuzzle(solver, puzzle);
            QVERIFY(plan.minimal && wins(puzzle, plan.sequence()));
            const std::vector<Board> basis = solver.basicQuietPatterns();
            std::vector<ModVector> solutions{ModVector(plan.presses)};
            for (std::size_t index = 0; index < basis.size(); ++index) {
                const ModVector pattern(basis[index]);
                const std::size_t known = solutions.size();
                for (std::size_t from = 0; from < known * (plan.solutions.factors[index] - 1);
                     ++from)
                    solutions.emplace_back(solutions[from]).addMultiple(pattern, 1);
            }
            const auto pressesOf = [](const ModVector &solution) {
                return solution.pressCount(true);
            };
            QCOMPARE(std::ranges::min(solutions | std::views::transform(pressesOf)), plan.length());
        }
    }

    void aSearchThatIsCutShortClaimsNothing()
    {
        Random random(3);
        int cutShort = 0;
        for (int round = 0; round < 6; ++round) {
            const Puzzle lock = randomLock(9, 9, random);
            for (const OrderResult &result : {StepSearch{.puzzle = lock, .mostBytes = 2000}.run({}),
                                              StepSearch{lock}.run([] { return true; })}) {
                QVERIFY(result.order ? wins(lock, *result.order) : !result.proven);
                cutShort += result.proven ? 0 : 1;
            }
        }
        QVERIFY(cutShort > 0);
    }

    void halfAPushIsImpossibleWithoutASearch()
    {
        // Modulo 9 two pushes mend it, and the other plates have millions of positions.
        const Puzzle lock =
            described("states: 9\nends: stop\nways: both\nstart: 3 0 0 0 0 0 0 0 0\ngoal: all 4\n"
                      "A: A B\nB: A-1 B\nC: C\nD: D\nE: E\nF: F\nG: G\nH: H\nI: I");
        QVERIFY(anyPlan(ExactSolver(lock.rules), lock).isImpossible());
    }

    void aGameRefusesAJamAndUndoesASetting()
    {
        Game lock(dialSample("sliding-lock.txt"));
        QVERIFY(!lock.press({{0, 2}, 1}) && !lock.press({{0, 4}, -1}));
        QVERIFY(lock.press({{0, 2}, -1}));
        QCOMPARE(lock.lights(), board("51511", 7));

        Game game(dialSample("sets.txt"));
        QVERIFY(!game.press({{1, 1}, -1}) && game.press({1, 1}) && game.press({1, 0}));
        QCOMPARE(game.lights(), board("101/000"));
        game.moveTo(0);
        QCOMPARE(game.lights(), game.puzzle().initial);
    }

    void generatedPuzzlesHaveTheirParAndTheirReview()
    {
        Random random(4);
        int made = 0;
        for (int round = 0; round < 60; ++round) {
            const Puzzle kind = round == 0 ? dialSample("sliding-lock.txt") : anyDialPuzzle(random);
            const auto generated = Generator(kind).generate(Grade(3 - round % 4), round);
            QVERIFY(round > 0 || generated->par > 10);
            if (!generated)
                continue;
            ++made;
            const Puzzle &puzzle = generated->puzzle;
            QVERIFY2(fewestByPositions(puzzle) == generated->par, writeDescription(puzzle));
            Game game(puzzle);
            for (const Press press : planFor(puzzle).sequence())
                game.press(press);
            QCOMPARE(reviewGame(game, ExactSolver(puzzle.rules))->distanceChanges,
                     std::vector(generated->par, -1));
        }
        QVERIFY(made > 35);
    }

    void manyStatesAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("goal");
        const auto add = [](const char *text, const char *start, const char *goal) {
            QTest::newRow(text) << QByteArray(text) << QString(start) << QString(goal);
        };
        add("states: 12\nstart: 10 3\ngoal: all 11", "a3", "bb");
        add("states: 12\nstart: a3\ngoal: 11, 0", "a3", "b0");
        add("states: 12\nstart: 10\ngoal: 11", "10", "11");
        add("states: 14\nlights: lift\nstart: 10\ngoal: 11", "a", "b");
        add("Level 3\n# the hard one\nstates: 36\nstart:\nza\nbe\ngoal:\n35 0\n1 12", "za/be",
            "z0/1c");
        add("states: 20\nsun = 12, moon = 3\ngoal: sun = 19, moon = ?", "c3", "j0");
        add(QByteArray(
                "{'states': 12, 'ways': 'both', 'board': [[10, 3], [0, 11]], 'goal': 'all 11'}")
                .replace('\'', '"'),
            "a3/0b", "bb/bb");
    }

    void manyStatesAreReadAsPeopleWriteThem()
    {
        QFETCH(QByteArray, text);
        const Puzzle puzzle = described(text);
        QTEST(boardRows(puzzle.initial).join(u'/'), "start");
        QTEST(boardRows(puzzle.goal.board()).join(u'/'), "goal");
    }

    void aLockThatMayCountFromOneIsAskedAbout()
    {
        const QByteArray lock = "ways: both\nends: stop\nstart: 2 6 3\ngoal: 4\nA: A B\nB: B\nC: C";
        const auto unclear = readGame("states: 7\n" + lock);
        QVERIFY(unclear.question());
        QStringList starts;
        for (const Question::Choice &choice : unclear.question()->choices) {
            const auto read = readGame("states: 7\n" + lock, choice.options);
            starts << boardRows(read->game.lights());
        }
        QCOMPARE(starts, (QStringList{"152", "263"}));

        const Puzzle fromZero = described("states: 0 1 2 3 4 5 6\n" + lock);
        QCOMPARE(boardRows(fromZero.initial), QStringList{"263"});
        QVERIFY(described(writeDescription(fromZero)) == fromZero);
        QCOMPARE(boardRows(described("states: 1 2 3 4 5 6 7\n" + lock).initial),
                 QStringList{"152"});
    }

    void aButtonSetsANamedState()
    {
        const Puzzle puzzle =
            described("states: shut ajar open\nlights: door gate\nstart: shut open\ngoal: open "
                      "?\nkick: door=ajar, gate = shut\npull: door");
        QVERIFY(puzzle.rules.wiresOf({1, 0})
                == (std::vector<Wire>{{{0, 0}, 1, true}, {{0, 1}, 0, true}}));
        QVERIFY(puzzle.rules.uncounted == (std::set<Cell>{{0, 1}}));
        QCOMPARE(planFor(described("lights: a b\nstart: 1 0\ngoal: 0 1\nred: a=off b=on")).length(),
                 1);
    }

    void badInputNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *text, int line, const char *cause) {
            QTest::newRow(text) << QByteArray(text) << line << QString(cause);
        };
        add("states: 7\nstart: 5 7\nA: A B", 2, "cannot be 7");
        add("states: 12\nstart: 5 1\ngoal: 3 12\nA: A B", 3, "cannot be 12");
        add("states: 12\nstart: 5c\nA: A B", 2, "cannot be 12");
        add("states: 7\nstart: 5 1\ngoal: all 7\nA: A B", 3, "cannot be 7");
        add("states: 3\nlights: a b\nstart: 0 1\nred: a=3", 4, "cannot be 3");
        add("states: 37\nstart: 5 1", 1, "2 to 36");
        add("lights: a b\nstart: 0 1\nred: a=1\nways: both", 3, "no way back");
        add("start: 0 1\ngoal: ? ?\nA: A B", 2, "No light counts");
        add("start: 0 ?\ngoal: 1 1\nA: A B", 1, "“?”");
        add("states: 5\nends: stop\nstart: 0 1\nA: A+5", 4, "always passes an end");
        add("start: 0 1\nends: never\nA: A B", 2, "wrap, stop");
        add("states: 5\nwrap: no\nstart: 0 1\nA: 1 2", 2, "“ends: stop”");
        add("look: rings\nstart:\n01\n10", 1, "one short row");
        add("start: 0 1 2\nstates: 3 4 4\nA: A B", 2, "different number of states");
        add("states: 3 4 5\nstart: 0 1 2\nA: A B", 2, "different number of states");
        add("start: 0 1 1\nA: A B\nlimit: 3", 3, "limit on presses");
        add("start: 0 1 1\nA: A B\npresses: 3", 3, "limit on presses");
        add("start: 0 1 1\nA: A B\nmax presses: 5", 3, "limit on presses");
        add("start: 0 1 1\nA: A B\nB swaps A and C", 3, "permute");
        add("start: 0 1 1\nA: A B\nB: swap A C", 3, "permute");
    }

    void badInputNamesItsLine()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const auto loaded = readGame(text);
        QVERIFY(!loaded);
        QVERIFY2(loaded.error().message.contains(cause), qPrintable(loaded.error().message));
        QTEST(loaded.error().line, "line");
    }

    void onlyWhatNeedsANewVersionGetsIt()
    {
        for (const auto &[rule, isNew] : {std::pair{"states: 10", false},
                                          {"ways: one", false},
                                          {"states: 11", true},
                                          {"ways: both", true},
                                          {"ends: stop", true},
                                          {"goal: 1 ?", true}}) {
            const Puzzle puzzle = described(QByteArray("start: 0 1\nA: 1 2\n") + rule);
            QVERIFY2(writeShareCode(puzzle).startsWith(isNew ? "LO3" : "LO2"), rule);
            QVERIFY2(
                writeSavedGame(Game(puzzle)).contains(isNew ? "\"version\": 5" : "\"version\": 3"),
                rule);
            const Pack pack{{{"id", "Title"}}, {{.chapterId = "id", .puzzle = puzzle}}};
            QVERIFY2(writePack(pack).contains(isNew ? "\"version\":2" : "\"version\":1"), rule);
            QVERIFY2(readPack(writePack(pack))->levels.front().puzzle == puzzle, rule);
        }
    }

    void theStoredFilesOpenWhole()
    {
        const Puzzle lock = dialSample("sliding-lock.txt");
        const Game saved = readGame(contentsOf(dataPath("version-5.lightsout")))->game;
        QVERIFY(saved.puzzle() == lock);
        QVERIFY(saved.moves() == (std::vector<Press>{{{0, 3}, 1}, {{0, 2}, -1}}));

        const QStringList names{"sliding-lock.txt", "detour.txt", "letters.txt", "any-value.txt",
                                "sets.txt"};
        const QByteArrayList codes =
            contentsOf(dataPath("share-codes-3.txt")).trimmed().split('\n');
        const Pack pack = *readPack(contentsOf(dataPath("pack-2.lightsoutpack")));
        for (int index = 0; index < names.size(); ++index) {
            QVERIFY2(described(codes.at(index)) == dialSample(names[index]),
                     qPrintable(names[index]));
            QVERIFY2(pack.levels.at(index).puzzle == dialSample(names[index]),
                     qPrintable(names[index]));
        }
    }
};

LIGHTSOUT_TEST(TestDials)
#include "tst_dials.moc"
