#include "core/anneal/annealer.h"
#include "core/game/generator.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// The annealer's board, kept the slow and obvious way.
struct Model
{
    Puzzle puzzle;
    MoveKind kind;
    Board lights = puzzle.initial;
    Board presses = puzzle.rules.darkBoard();

    int errors() const { return int((lights - puzzle.goal.board()).litCells().size()); }

    void press(Cell button)
    {
        puzzle.rules.press(lights, button);
        presses.add(button, 1);
    }

    void chaseIfChosen()
    {
        for (const Cell cell : lights.size().cells()) {
            if (kind == MoveKind::ChasedRows && cell.row + 1 < lights.size().height
                && lights.at(cell) != puzzle.goal.board().at(cell))
                press({cell.row + 1, cell.column});
        }
    }

    void move(Cell button)
    {
        press(button);
        chaseIfChosen();
    }
};

void followStepByStep(const Puzzle &puzzle, const AnnealerSettings &settings)
{
    const MoveKind kind = settings.moves;
    Annealer annealer(puzzle, settings, 7);
    Model model{puzzle, kind};
    model.chaseIfChosen();

    int discards = 0;
    int pokes = 0;
    int levelMoves = 0;
    int fewest = model.errors();
    std::vector<std::int64_t> histogram;
    for (int cycles = 1; cycles <= 1500; ++cycles) {
        const AnnealerStep cycle = annealer.step();
        QVERIFY(kind == MoveKind::SinglePresses || cycle.tried.row == 0);

        Model trial = model;
        trial.move(cycle.tried);
        QCOMPARE(cycle.errorsBefore, model.errors());
        QCOMPARE(cycle.errorsIfKept, trial.errors());
        QCOMPARE(cycle.kept, trial.errors() <= model.errors());
        levelMoves += trial.errors() == model.errors() ? 1 : 0;
        discards = cycle.kept ? 0 : discards + 1;
        if (cycle.kept)
            model = trial;

        QCOMPARE(std::ssize(cycle.poke), discards == settings.pokeAfter ? settings.pokeSize : 0);
        if (!cycle.poke.empty()) {
            for (const Cell button : cycle.poke)
                model.move(button);
            discards = 0;
            ++pokes;
        }
        fewest = std::min(fewest, model.errors());
        histogram.resize(std::max<std::size_t>(histogram.size(), model.errors() + 1));
        ++histogram[model.errors()];

        const AnnealerSnapshot now = annealer.snapshot();
        QCOMPARE(now.lights, model.lights);
        QCOMPARE(now.presses, model.presses);
        QCOMPARE(now.errors, model.errors());
        QCOMPARE(now.fewestErrors, fewest);
        QCOMPARE(now.cycles, cycles);
        QCOMPARE(now.pokes, pokes);
        QCOMPARE(now.histogram, histogram);
        QCOMPARE(std::ssize(now.recent), std::min(cycles, 50));
        QCOMPARE(now.recent.back().errors, model.errors());
        QCOMPARE(now.recent.back().poked, !cycle.poke.empty());
    }
    QVERIFY(pokes > 0 && levelMoves > 0);
}

} // namespace

class TestAnnealer : public QObject
{
    Q_OBJECT

private slots:
    void singlePressesFollowTheTwoRules()
    {
        followStepByStep(puzzle(impossibleRows), {});
        followStepByStep(puzzle(impossibleRows), {.pokeAfter = 3, .pokeSize = 5});
    }

    void threeStatesFollowTheTwoRules()
    {
        const Rules rules{.size = {6, 6}, .states = 3};
        followStepByStep({rules, rules.darkBoard(), rules.litBoard()}, {});
    }

    void chasedRowsFollowTheTwoRules()
    {
        Random random(1);
        const Size size{17, 17};
        followStepByStep(
            {Rules::classic(size), randomBoard(size, random), randomBoard(size, random)},
            {MoveKind::ChasedRows});
    }

    void heatKeepsAWorseMoveWithItsChance()
    {
        constexpr double temperature = 2;
        Model model{puzzle(impossibleRows), MoveKind::SinglePresses};
        Annealer annealer(model.puzzle, {.pokeAfter = 0, .temperature = temperature}, 1);
        std::array<double, 6> tried{};
        std::array<double, 6> kept{};
        for (int i = 0; i < 40'000; ++i) {
            const AnnealerStep cycle = annealer.step();
            Model trial = model;
            trial.move(cycle.tried);
            const int added = std::max(0, trial.errors() - model.errors());
            ++tried[added];
            kept[added] += cycle.kept ? 1 : 0;
            model = cycle.kept ? trial : model;
        }
        for (int added = 0; added <= 5; ++added)
            QVERIFY(std::abs(kept[added] / tried[added] - std::exp(-added / temperature)) < 0.025);
        QCOMPARE(annealer.snapshot().pokes, 0);
    }

    void coolingIsTheSameInStepsAndInOneRun()
    {
        const AnnealerSettings settings{.temperature = 2, .cooling = 0.99};
        Annealer stepped(puzzle(impossibleRows), settings, 1);
        Annealer whole = stepped;
        for (int i = 1; i <= 1000; ++i) {
            stepped.step();
            if (i == 100)
                QCOMPARE(stepped.snapshot().temperature, 2 * std::pow(0.99, 100));
        }
        whole.run(1000);
        QCOMPARE(whole.snapshot().temperature, 0.0);
        QCOMPARE(whole.snapshot().histogram, stepped.snapshot().histogram);
    }

    void stopsOnARealSolution()
    {
        Random random(2);
        for (const auto &[size, kind] : {std::pair{Size{4, 4}, MoveKind::SinglePresses},
                                         {{5, 3}, MoveKind::SinglePresses},
                                         {{1, 1}, MoveKind::SinglePresses},
                                         {{9, 9}, MoveKind::ChasedRows},
                                         {{7, 8}, MoveKind::ChasedRows},
                                         {{1, 6}, MoveKind::ChasedRows},
                                         {{6, 1}, MoveKind::ChasedRows}}) {
            const Puzzle goal =
                randomPuzzle(Rules::classic(size), randomBoard(size, random), random);
            Annealer annealer(goal, {kind}, 3);
            annealer.run(1'000'000);
            const AnnealerSnapshot end = annealer.snapshot();
            QVERIFY(end.solved);
            QVERIFY(solves(end.presses, goal));
            QCOMPARE(end.lights, goal.goal.board());
            QCOMPARE(std::reduce(end.histogram.begin(), end.histogram.end()), end.cycles);
            QVERIFY(end.cycles == 0 || end.histogram.front() == 1);
        }
    }

    void findsEachSolutionOnce()
    {
        for (const MoveKind kind : {MoveKind::SinglePresses, MoveKind::ChasedRows}) {
            const Puzzle onePress = puzzle("1100/1000/0000/0000");
            Annealer annealer(onePress, {kind}, 4);
            for (int found = 1; found <= 16; ++found) {
                annealer.run(1'000'000);
                const AnnealerSnapshot now = annealer.snapshot();
                QCOMPARE(std::ssize(now.solutions), found);
                QVERIFY(solves(now.presses, onePress));
                QCOMPARE(std::ranges::count(now.solutions, now.presses), 1);
                annealer.lookForAnother();
            }
            annealer.run(5'000);
            QVERIFY(!annealer.isSolved());
        }
    }

    void aSolvedBoardTakesNoCycles()
    {
        Annealer annealer(puzzle("000/000"), {}, 5);
        annealer.run(10);
        QVERIFY(annealer.isSolved());
        QCOMPARE(annealer.snapshot().cycles, 0);
    }
};

LIGHTSOUT_TEST(TestAnnealer)
#include "tst_annealer.moc"
