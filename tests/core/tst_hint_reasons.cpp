#include "core/board/reshape.h"
#include "core/formats/reader.h"
#include "core/game/hint_reason.h"
#include "core/solve/plan.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/boards.h"
#include "tests/support/techniques_needed.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Answer answerFrom(const Game &game)
{
    return solvePuzzle(ExactSolver(game.rules()), game.remainingPuzzle());
}

HintReason hintFor(const Game &game)
{
    return reasonForHint(game, answerFrom(game).presses, ExactSolver(game.rules()));
}

/// Every set of presses that reaches the goal, found by trying them all.
std::vector<Board> everySolution(const Puzzle &puzzle)
{
    const std::vector<Cell> buttons = puzzle.rules.buttons();
    std::vector<Board> solutions;
    Board presses = puzzle.rules.darkBoard();
    Board lights = puzzle.initial;
    for (bool isDone = false; !isDone;) {
        if (puzzle.isGoal(lights))
            solutions.push_back(presses);
        isDone = std::ranges::all_of(buttons, [&](Cell button) {
            presses.add(button, 1);
            puzzle.rules.press(lights, button);
            return presses.at(button) == 0;
        });
    }
    return solutions;
}

/// A game of any shape, with a solvable start and a few presses at random.
std::optional<Game> anyGameUnderWay(Random &random)
{
    Puzzle puzzle = random.below(4) == 0 ? anyDialPuzzle(random) : anyPuzzle(random);
    if (random.below(40) == 0) {
        // A cube has few enough solutions to try only if most of it is locked.
        Rules cube = rulesOfShape(Shape::Cube, {2, 1});
        std::vector<Cell> lights = cube.lights();
        random.shuffle(lights);
        cube.locked.insert(lights.begin() + 10, lights.end());
        puzzle = Puzzle(cube, cube.darkBoard(), cube.darkBoard());
    }
    const std::vector<Cell> buttons = puzzle.rules.buttons();
    if (!Reasoner::appliesTo(puzzle) || buttons.empty()
        || std::pow(puzzle.rules.states, buttons.size()) > 5000)
        return std::nullopt;
    puzzle.initial = puzzle.goal.board();
    for (const Cell button : buttons)
        puzzle.rules.press(puzzle.initial, button, random.below(puzzle.rules.states));
    Game game(puzzle);
    for (int presses = random.below(4); presses > 0 && !game.isAtGoal(); --presses)
        game.press(buttons[random.below(int(buttons.size()))]);
    return game.isAtGoal() ? std::nullopt : std::optional(game);
}

/// The techniques that the hints name on the way to the goal. Empty if they do not pass at par.
Techniques techniquesInHints(const Level &level)
{
    Techniques named;
    Game game = level.newGame();
    const ExactSolver solver(game.rules());
    Board solution = answerFrom(game).presses;
    while (!game.isWon() && game.cursor() < level.par) {
        const HintReason reason = reasonForHint(game, solution, solver);
        named.insert(reason.step.technique);
        named.insert(reason.rulingOut.begin(), reason.rulingOut.end());
        game.press(reason.press);
        solution.add(reason.press.button, -reason.press.direction);
    }
    return game.isPassed() ? named : Techniques();
}

} // namespace

class TestHintReasons : public QObject
{
    Q_OBJECT

private slots:
    void aLampWithOneLeverComesFirst()
    {
        Game game = readGame("lights: 1 2 3\nstart: 1 0 0\nA: 3\nB: 2 3\nC: 1 2")->game;
        for (const auto &[lever, lamp] : {std::pair{"C", 0}, {"B", 1}}) {
            const HintReason reason = hintFor(game);
            QCOMPARE(game.design().appearance.names.at(reason.press.button), lever);
            QCOMPARE(reason.step.technique, Technique::LastButton);
            QCOMPARE(reason.step.lights, (std::vector<Cell>{{0, lamp}}));
            game.press(reason.press);
        }
    }

    void aMistakenPressIsPointedOutFirst()
    {
        Game game = findLevel("forced-moves-03")->newGame();
        game.press(Cell{1, 3});
        game.press(Cell{1, 1});
        const HintReason reason = hintFor(game);
        QVERIFY(reason.isTakeBack);
        QCOMPARE(reason.press.button, (Cell{1, 3}));
    }

    void aForcedStepHoldsInEverySolutionThatAgreesWithWhatIsSettled()
    {
        Random random(29);
        std::set<Shape> shapes;
        std::map<Technique, int> checked;
        for (int round = 0; round < 1500; ++round) {
            const std::optional<Game> game = anyGameUnderWay(random);
            if (!game)
                continue;
            shapes.insert(game->rules().shape);
            std::vector<Board> solutions = everySolution(game->remainingPuzzle());
            Reasoner reasoner(game->remainingPuzzle());
            for (const Cell choice : game->rules().buttons()) {
                while (const std::optional<Deduction> step = reasoner.forcedStep(allTechniques())) {
                    const auto [button, presses] = *step->presses.begin();
                    for (const Board &solution : solutions)
                        QCOMPARE(solution.at(button), presses);
                    ++checked[step->technique];
                    reasoner.settle(*step);
                }
                const int presses = solutions[random.below(int(solutions.size()))].at(choice);
                reasoner.settle(choice, presses);
                std::erase_if(solutions,
                              [&](const Board &other) { return other.at(choice) != presses; });
            }
        }
        QCOMPARE(shapes.size(), lightsout::shapes().size());
        QCOMPARE_GT(checked[Technique::LastButton], 1000);
        QCOMPARE_GT(checked[Technique::Pair], 100);
    }

    /// What a player can see to be settled: the pressed buttons, and those that the hint crosses.
    void aForcedHintFollowsFromWhatIsOnTheScreen()
    {
        Random random(30);
        int forced = 0;
        int takenBack = 0;
        for (int round = 0; round < 1500; ++round) {
            std::optional<Game> game = anyGameUnderWay(random);
            for (qint64 toGo = game ? answerFrom(*game).length() : 0; toGo > 0; --toGo) {
                const HintReason reason = hintFor(*game);
                const Cell button = reason.press.button;
                std::vector<Board> solutions = everySolution(game->remainingPuzzle());
                std::erase_if(solutions, [&](const Board &solution) {
                    return std::ranges::any_of(solution.litCells(), [&](Cell other) {
                        return other != button
                               && std::ranges::count(reason.step.premises, other) > 0;
                    });
                });
                for (const Cell premise : reason.step.premises)
                    QVERIFY(game->pressed().at(premise) != 0
                            || std::ranges::count(reason.ruledOut, premise) > 0);
                for (const Board &solution :
                     reason.step.isForced() ? solutions : std::vector<Board>())
                    QCOMPARE(solution.at(button), reason.step.presses.at(button));
                QVERIFY(!reason.isTakeBack || game->pressed().at(button) != 0);
                forced += int(reason.step.isForced());
                takenBack += int(reason.isTakeBack);
                QVERIFY(game->press(reason.press));
                QCOMPARE(game->isAtGoal(), toGo == 1);
            }
        }
        QCOMPARE_GT(forced, 300);
        QCOMPARE_GT(takenBack, 100);
    }

    void thePathNeedsOnlyWhatItHasTaught()
    {
        for (const Chapter &chapter : catalogue()->chapters()) {
            if (chapter.track != Track::Path)
                continue;
            Techniques needed;
            std::vector<std::pair<Technique, int>> efforts;
            for (const Level &level : catalogue()->levelsOf(chapter.id)) {
                QVERIFY(!level.taught.contains(Technique::Try));
                const auto uses = techniquesNeeded(level.puzzle, level.taught);
                QVERIFY2(uses, qPrintable(level.id));
                efforts.emplace_back(uses->rbegin()->first, level.par);
                const Techniques named = techniquesInHints(level);
                QVERIFY2(!named.empty() && std::ranges::includes(level.taught, named),
                         qPrintable(level.id));
                needed.insert(named.begin(), named.end());
            }
            QVERIFY2(std::ranges::includes(needed, chapter.teaches), qPrintable(chapter.id));
            // A chapter that teaches follows the order of its ideas.
            QVERIFY2(!chapter.teaches.empty() || std::ranges::is_sorted(efforts),
                     qPrintable(chapter.id));
        }
    }

    void hintsPassEveryOtherLevelAtPar()
    {
        int reasoned = 0;
        int withoutTry = 0;
        for (const Level &level : allLevels()) {
            if (!level.taught.empty() || !Reasoner::appliesTo(level.puzzle))
                continue;
            const Techniques named = techniquesInHints(level);
            QVERIFY2(!named.empty(), qPrintable(level.id));
            ++reasoned;
            withoutTry += int(!named.contains(Technique::Try));
        }
        // These are the figures of docs/levels.md.
        QCOMPARE(reasoned, 173);
        QCOMPARE(withoutTry, 122);
    }
};

LIGHTSOUT_TEST(TestHintReasons)
#include "tst_hint_reasons.moc"
