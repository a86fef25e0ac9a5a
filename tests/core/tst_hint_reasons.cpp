#include "core/formats/reader.h"
#include "core/game/hint_reason.h"
#include "core/solve/plan.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

std::pair<Cell, HintReason> hintFor(const Game &game)
{
    const auto [press, reason] =
        bestExplainedPress(game, solvePuzzle(ExactSolver(game.rules()), game.remainingPuzzle()));
    return {press.button, reason};
}

} // namespace

class TestHintReasons : public QObject
{
    Q_OBJECT

private slots:
    void aLampWithOneLeverComesFirst()
    {
        Game game = readGame("lights: 1 2 3\nstart: 1 0 0\nA: 3\nB: 2 3\nC: 1 2")->game;
        const auto [first, onlyOne] = hintFor(game);
        QCOMPARE(game.design().appearance.names.at(first), "C");
        QVERIFY(onlyOne.kind == HintReason::Kind::OnlyButton && onlyOne.light == Cell{});
        game.press(first);
        const auto [second, onlyLeft] = hintFor(game);
        QCOMPARE(game.design().appearance.names.at(second), "B");
        QVERIFY(onlyLeft.kind == HintReason::Kind::OnlyButtonLeft
                && onlyLeft.light == (Cell{0, 1}));
    }

    void aPressedButtonIsNeverTheOneThatIsLeft()
    {
        int takenBack = 0;
        for (const Level &level : allLevels()) {
            const std::vector<Cell> buttons = level.puzzle.rules.buttons();
            Game game = level.newGame();
            game.press(buttons.front());
            game.press(buttons[1 % buttons.size()]);
            if (game.isWon() || game.rules().isOrdered())
                continue;
            const auto [button, reason] = hintFor(game);
            const bool wasPressed = game.pressed().at(button) != 0;
            QVERIFY2(reason.kind
                         != (wasPressed ? HintReason::Kind::OnlyButtonLeft
                                        : HintReason::Kind::TakesBack),
                     qPrintable(level.id));
            takenBack += int(reason.kind == HintReason::Kind::TakesBack);
        }
        QCOMPARE_GT(takenBack, 0);
    }

    /// Follows the hints through every level, and checks each reason on the board.
    void everyReasonIsTrue()
    {
        using enum HintReason::Kind;
        std::set<HintReason::Kind> kinds;
        for (const Level &level : allLevels()) {
            const Rules &rules = level.puzzle.rules;
            if (rules.hasDialRules())
                continue;
            Game game = level.newGame();
            while (!game.isWon() && game.cursor() < level.par) {
                const auto [button, reason] = hintFor(game);
                kinds.insert(reason.kind);
                for (const Cell other : reason.light ? rules.buttons() : std::vector<Cell>()) {
                    const bool reaches =
                        std::ranges::count(rules.lightsOf(other), *reason.light) > 0;
                    const bool isRuledOut =
                        (reason.kind == OnlyButtonLeft && game.pressed().at(other) > 0)
                        || (reason.kind == OnlyButtonBelow && other.row < button.row);
                    QVERIFY2(other == button ? reaches : !reaches || isRuledOut,
                             qPrintable(level.id));
                }
                QVERIFY(!reason.light
                        || game.lights().at(*reason.light)
                               != level.puzzle.goal.board().at(*reason.light));
                QVERIFY(game.press(button));
                for (const Cell light :
                     reason.kind == AllRight ? rules.lightsOf(button) : std::vector<Cell>())
                    QCOMPARE(game.lights().at(light), level.puzzle.goal.board().at(light));
            }
            QVERIFY2(game.isPassed(), qPrintable(level.id));
        }
        QCOMPARE(kinds.size(), 5);
    }
};

LIGHTSOUT_TEST(TestHintReasons)
#include "tst_hint_reasons.moc"
