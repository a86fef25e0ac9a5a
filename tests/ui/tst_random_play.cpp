#include "core/formats/reader.h"
#include "core/formats/saved_game.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/monkey.h"
#include "tests/support/test_program.h"

using namespace lightsout;
using namespace lightsout::test;

class TestRandomPlay : public QObject
{
    Q_OBJECT

private slots:
    void theWindowStaysTrue_data()
    {
        QTest::addColumn<bool>("alwaysShown");
        QTest::newRow("with the overlay put back after every action") << true;
        QTest::newRow("with the overlay left to chance") << false;
    }

    void theWindowStaysTrue()
    {
        QFETCH(const bool, alwaysShown);
        const Player player;
        Monkey monkey(player, 2 * amountOfWork("LIGHTSOUT_SEED", 1) + alwaysShown);
        m_overlays = 0;
        const int actions = amountOfWork("LIGHTSOUT_ACTIONS", 2000) / 2;
        for (int number = 1; number <= actions; ++number) {
            const QString action = monkey.act();
            checkSolution(player);
            if (alwaysShown) {
                monkey.showOverlay();
                checkSolution(player);
            }
            checkSave(player.game());
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("after action %1: %2").arg(number).arg(action)));
        }
        qInfo("The overlay was in sight in %d checks", m_overlays);
        QVERIFY(m_overlays > actions / (alwaysShown ? 4 : 50));
    }

private:
    void checkSolution(const Player &player)
    {
        const Session &session = player.session();
        // Once before waiting, since an answer to an earlier board must never be in sight.
        checkOverlay(player);
        QVERIFY(QTest::qWaitFor([&] { return session.adviser.answer().has_value(); }, 60'000));
        checkOverlay(player);

        const Answer &answer = *session.adviser.answer();
        const Puzzle puzzle = player.game().remainingPuzzle();
        if (answer.solvable && !puzzle.rules.isOrdered())
            QVERIFY(puzzle.isGoal(puzzle.rules.afterPresses(puzzle.initial, answer.presses)));
        else if (answer.solvable)
            QVERIFY(wins(puzzle, answer.sequence()));
        else if (!puzzle.rules.isOrdered() || !answer.witness.isDark())
            QVERIFY(rulesOutEveryGoal(answer.witness, puzzle));
    }

    /// Takes the lights and the rings from the widget. A lesson may have its own there.
    void checkOverlay(const Player &player)
    {
        const Session &session = player.session();
        if (session.lessonOverlay.demonstration())
            return;
        // Solve shows an answer only in its last step, and not while it lacks knowledge.
        if (!player.isInSight("board")
            || (player.isInSight("stepAnswer")
                && (session.workbench.step() != Workbench::Step::Answer
                    || session.workbench.lacksKnowledge())))
            return;
        const BoardScene &scene = player.view()->scene();
        const bool inPencil = session.document.isPencilling() && player.place() != "watch";
        QCOMPARE(scene.lights, inPencil ? player.game().pencilledLights() : player.game().lights());
        if (!session.lessonOverlay.marks().presses.isDark())
            return;
        if (!session.adviser.isOverlayShown() || !session.adviser.hasSolution()) {
            QVERIFY(scene.marks.presses.isDark());
            return;
        }
        QVERIFY(scene.rules.isOrdered()
                || player.game().puzzle().isGoal(
                    scene.rules.afterPresses(scene.lights, scene.marks.presses)));
        QVERIFY(!scene.rules.isOrdered()
                || wins(player.game().remainingPuzzle(), pressesOf(scene.marks.order)));
        ++m_overlays;
    }

    static void checkSave(const Game &game)
    {
        const Result<LoadedGame> loaded =
            readGame(writeSavedGame(game), {.catalogue = catalogue()});
        QVERIFY(loaded);
        Game back = loaded->game;
        // In free play the allowance is a setting, not a part of the game.
        if (!back.isScored())
            back.setAllowance(game.allowance());
        QVERIFY2(back == game, writeSavedGame(game).constData());
    }

    int m_overlays = 0;
};

LIGHTSOUT_TEST(TestRandomPlay)
#include "tst_random_play.moc"
