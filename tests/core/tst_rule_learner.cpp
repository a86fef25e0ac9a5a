#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/game/generator.h"
#include "core/infer/explanation.h"
#include "core/solve/plan.h"
#include "tests/support/boards.h"
#include "tests/support/other_game.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <numeric>

using namespace lightsout;
using namespace lightsout::test;

namespace {

using RuleMaker = std::function<Rules(Random &)>;

RuleMaker always(const Rules &rules)
{
    return [rules](Random &) { return rules; };
}

Rules gridWith(const char *pattern, bool wrap = false, int states = 2)
{
    return {.size = {5, 5}, .states = states, .wrap = wrap, .reach = *reachFromText(pattern)};
}

Rules anyMask(Random &random)
{
    Board mask = randomBoard({3, 3}, random);
    mask.set({1, 1}, 1);
    return {.size = {5, 5}, .reach = patternOf(mask)};
}

Observation pressIn(const Rules &rules, Cell button)
{
    Observation observation{button, rules.darkBoard(), rules.darkBoard()};
    rules.press(observation.after, button);
    return observation;
}

RuleLearner learnerOf(const Puzzle &position, const std::vector<Observation> &observations)
{
    return {position,
            {.firstRule = position.rules, .isRuleTold = false, .observations = observations}};
}

} // namespace

class TestRuleLearner : public QObject
{
    Q_OBJECT

private slots:
    void itWinsAndNeverClaimsTooMuch_data()
    {
        QTest::addColumn<RuleMaker>("makeRules");
        // Presses beyond par.
        QTest::addColumn<int>("median");
        QTest::addColumn<int>("worst");
        QTest::newRow("plus") << always(gridWith("plus")) << 0 << 0;
        QTest::newRow("cross") << always(gridWith("cross")) << 2 << 2;
        QTest::newRow("square") << always(gridWith("square")) << 2 << 2;
        QTest::newRow("knight") << always(gridWith("knight")) << 2 << 4;
        QTest::newRow("row and column") << always(gridWith("row-column")) << 2 << 2;
        for (const NamedReach &named : namedReaches())
            QTest::addRow("%s, wrapped", named.key) << always(gridWith(named.key, true)) << 4 << 8;
        QTest::newRow("a mask") << RuleMaker(anyMask) << 2 << 4;
        QTest::newRow("holes") << always(
            {.size = {5, 5}, .holes = {{0, 0}, {2, 2}, {3, 1}}, .reach = *reachFromText("square")})
                               << 2 << 4;
        QTest::newRow("a ring") << always({.size = {8, 1}, .wrap = true}) << 0 << 0;
        QTest::newRow("Merlin") << always(
            std::ranges::find(presets(), QString("merlin"), &Preset::key)->rules)
                                << 4 << 8;
        QTest::newRow("three states") << always(gridWith("plus", false, 3)) << 0 << 0;
        QTest::newRow("four states, cross") << always(gridWith("cross", false, 4)) << 4 << 4;
        const Rules hexagon = rulesOfShape(Shape::Hexagon, {3, 1});
        QTest::newRow("a hexagon") << always(hexagon) << 0 << 0;
        QTest::newRow("a wired hexagon")
            << RuleMaker(std::bind_front(denselyWired, hexagon)) << 22 << 30;
        for (const int states : {2, 3, 4}) {
            const Rules levers = withStates(rulesOfShape(Shape::Levers, {6, 5}), states);
            QTest::addRow("levers, %d states", states)
                << RuleMaker(std::bind_front(denselyWired, levers)) << 4 * states << 5 * states;
        }
        QTest::newRow("a random wiring")
            << RuleMaker(std::bind_front(denselyWired, gridWith("plus"))) << 26 << 38;
        QTest::newRow("Flip's wiring")
            << RuleMaker(std::bind_front(locallyWired, Size{5, 5})) << 26 << 38;
    }

    void itWinsAndNeverClaimsTooMuch()
    {
        QFETCH(const RuleMaker, makeRules);
        QFETCH(const int, median);
        QFETCH(const int, worst);
        Random random(1);
        std::vector<int> extra;
        for (int round = 0; round < amountOfWork("LIGHTSOUT_PUZZLES", 1000) / 40; ++round) {
            const Rules rules = makeRules(random);
            const Puzzle game = randomPuzzle(rules, rules.darkBoard(), random);
            const LearnerRun run = playWithLearner(game);
            QVERIFY(run.isWon && !run.wasOverconfident);
            extra.push_back(run.presses - int(solvePuzzle(ExactSolver(rules), game).length()));
        }
        std::ranges::sort(extra);
        qInfo("Beyond par: median %d, worst %d", extra[extra.size() / 2], extra.back());
        QCOMPARE_LE(extra[extra.size() / 2], median);
        QCOMPARE_LE(extra.back(), worst);
    }

    void itFindsTheOrderOfTheLooks()
    {
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            const Rules rules = gridWith(round % 2 == 0 ? "plus" : "cross", false, 3 + round % 3);
            std::vector<int> looks(rules.states);
            std::iota(looks.begin(), looks.end(), 0);
            random.shuffle(looks);
            const LearnerRun run =
                playWithLearner(randomPuzzle(rules, rules.darkBoard(), random), looks);
            QVERIFY(run.isWon && !run.wasOverconfident);
        }
    }

    void theSimplestRuleThatAgreesIsTaken()
    {
        using enum RuleLearner::Basis;
        const Puzzle start = puzzle(allOn);
        const Rules cross = gridWith("cross");
        QVERIFY(learnerOf(start, {pressIn(cross, {2, 2})}).puzzle().rules == cross);

        const Rules lopsided = gridWith("110/011/000");
        const RuleLearner mask = learnerOf(start, {pressIn(lopsided, {2, 2})});
        QVERIFY(mask.basis() == Mask && mask.puzzle().rules == lopsided);
        QCOMPARE(mask.unknownCount(), 24);

        const RuleLearner symmetric =
            learnerOf(start, {pressIn(cross, {2, 2}), pressIn(start.rules, {0, 0})});
        QVERIFY(symmetric.basis() == Symmetric && !symmetric.isKnown({4, 4}));
        QVERIFY(symmetric.puzzle().rules.wiresOf({4, 4}) == start.rules.wiresOf({4, 4}));

        const RuleLearner free =
            learnerOf(start, {pressIn(lopsided, {2, 2}), pressIn(cross, {1, 1})});
        QVERIFY(free.basis() == Free);
        QCOMPARE(free.puzzle().rules.buttonCount(), 2);
    }

    void twoObservationsThatDisagreeAreNamed()
    {
        const Observation first = pressIn(gridWith("plus"), {1, 1});
        const Observation second = pressIn(gridWith("cross"), {1, 1});
        const RuleLearner learner =
            learnerOf(puzzle(allOn), {first, pressIn(gridWith("plus"), {3, 3}), second});
        QVERIFY(learner.contradiction() == (std::array{first, second}));
        QVERIFY(!learner.nextPress({}));
    }

    void anUncheckedPressFollowsTheRule()
    {
        Puzzle position = puzzle(allOn);
        position.rules.press(position.initial, {0, 0});
        const Rules cross = gridWith("cross");
        const RuleLearner learner(position, {.firstRule = position.rules,
                                             .isRuleTold = false,
                                             .observations = {pressIn(cross, {2, 2})},
                                             .uncheckedPresses = {{0, 0}}});
        QCOMPARE(learner.puzzle().initial, board(allOn) + pressIn(cross, {0, 0}).after);
        QVERIFY(!learner.isSureOfLights());
    }

    void aNewLevelIsNotTakenForAPress()
    {
        using enum Explanation::Kind;
        Random random(3);
        const Rules plus = gridWith("plus");
        for (int round = 0; round < 100; ++round) {
            const Puzzle level = randomPuzzle(plus, plus.darkBoard(), random);
            const RuleLearner learner = learnerOf(level, {});
            const Answer answer = solvePuzzle(ExactSolver(plus), level);
            const Cell asked = learner.nextPress(answer)->button;
            const auto kindOf = [&](const Board &lights) {
                return explain(learner, answer, asked, lights).kind;
            };
            QVERIFY(kindOf(level.initial + pressIn(plus, asked).after) == Presses);
            QVERIFY(kindOf(level.initial + pressIn(gridWith("square"), asked).after) == Surprise);
            QVERIFY(kindOf(plus.darkBoard()) == Presses);
            const auto other = kindOf(randomPuzzle(plus, plus.darkBoard(), random).initial);
            QVERIFY(other == OtherPuzzle || other == MovedOn);
        }
    }
};

LIGHTSOUT_TEST(TestRuleLearner)
#include "tst_rule_learner.moc"
