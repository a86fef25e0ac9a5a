#include "core/formats/reader.h"
#include "core/formats/saved_game.h"
#include "core/game/document.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QSignalSpy>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

class TestDocument : public QObject
{
    Q_OBJECT

private slots:
    void undoesAndRedoesMoves()
    {
        Document document(Game(puzzle("000/010/000")));
        QVERIFY(!document.canUndo());
        document.press({0, 0});
        document.press({2, 2});
        document.undo();
        QCOMPARE(document.game().lights(), board("110/110/000"));
        QCOMPARE(document.game().pressed(), board("100/000/000"));
        document.redo();
        QCOMPARE(document.game().lights(), board("110/111/011"));
        QVERIFY(!document.canRedo());

        document.undo();
        document.press({1, 1});
        QCOMPARE(document.game().moves(), (std::vector<Press>{Cell{0, 0}, Cell{1, 1}}));
    }

    void aWonGameTakesNoMorePresses()
    {
        Document document(Game(puzzle("000")));
        QVERIFY(!document.game().isWon());
        document.press({0, 1});
        document.press({0, 1});
        QVERIFY(document.game().isWon());
        document.press({0, 1});
        QCOMPARE(document.game().cursor(), 2);
    }

    void undoBringsBackAReplacedGame()
    {
        Document document(Game(puzzle("000/010/000")));
        document.press({0, 0});
        document.press({0, 1});
        document.undo();
        const Game first = document.game();
        document.restart();
        const Game restarted = document.game();
        QCOMPARE(restarted.lights(), board("000/010/000"));
        document.start(Game(puzzle("11")));

        document.undo();
        QVERIFY(document.game() == restarted);
        document.undo();
        QVERIFY(document.game() == first);
        document.undo();
        QCOMPARE(document.game().cursor(), 0);

        // Redo retraces those steps, and not the move that was undone before the restart.
        document.redo();
        document.redo();
        QVERIFY(document.game() == restarted);
        document.redo();
        QCOMPARE(document.game().lights(), board("11"));
        QVERIFY(!document.canRedo());
    }

    void aStrokeOfEditsIsOneStep()
    {
        Document document(Game(puzzle("000")));
        document.edit(Game::inSolve(puzzle("100")));
        document.edit(Game::inSolve(puzzle("110")), Document::EditStep::Continued);
        document.undo();
        QCOMPARE(document.game().lights(), board("000"));
        document.redo();
        QCOMPARE(document.game().lights(), board("110"));
    }

    void removingRepeatsIsUndoneInOneStep()
    {
        Document document(Game(puzzle("000/010/000")));
        for (const Cell button : {Cell{0, 0}, {0, 1}, {0, 0}, {2, 2}})
            document.press(button);
        const Game longer = document.game();
        document.removeRepeats();
        QCOMPARE(document.game().moves(), (std::vector<Press>{Cell{0, 1}, Cell{2, 2}}));
        QCOMPARE(document.game().lights(), longer.lights());
        QVERIFY(document.game().hasUndone() && !document.game().isAssisted());
        document.undo();
        QVERIFY(document.game() == longer);
    }

    void removingRepeatsCannotDodgeAnAllowance()
    {
        Document document(Game(puzzle("1100/1000/0001/0011")));
        document.setFreeAllowance(0);
        for (const Cell button : {Cell{1, 1}, {1, 1}, {0, 0}, {3, 3}})
            document.press(button);
        QVERIFY(document.game().isWon() && !document.game().isPassed());
        QVERIFY(!document.canRemoveRepeats());
        document.undo();
        document.removeRepeats();
        QVERIFY(document.game().isWithinAllowance() && document.game().isAssisted());
        document.undo();
        QCOMPARE(document.game().cursor(), 0);
    }

    void modifiedMeansDifferentFromTheFile()
    {
        Document document(Game(puzzle("000/010/000")));
        document.markSaved("a");
        document.addTime(std::chrono::seconds(3));
        QVERIFY(!document.isModified());
        document.press({0, 0});
        QVERIFY(document.isModified());

        document.restart();
        QVERIFY(!document.isModified());
        document.undo();
        document.markSaved("a");
        document.redo();
        QVERIFY(document.isModified());

        document.start(Game(puzzle("11")));
        QCOMPARE(document.path(), "");
        document.undo();
        QCOMPARE(document.path(), "a");
    }

    void playStopsAtTheMostMovesThatAFileHolds()
    {
        Game game(puzzle("10"));
        game.setMoves(std::vector<Press>(Game::maxMoves - 1), Game::maxMoves - 1);
        game.addTime(Game::maxTime);
        Document document(game);
        const QSignalSpy refusals(&document, &Document::moveLimitReached);
        QVERIFY(document.pressAll(std::vector<Press>(3)));
        QVERIFY(!document.pressAll(std::vector<Press>(1)));
        document.addTime(std::chrono::seconds(1));
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(document.game().cursor(), Game::maxMoves);
        QVERIFY(readGame(writeSavedGame(document.game()))->game == document.game());
    }

    void playAndSolveEachUndoTheirOwn()
    {
        Document document(Game(puzzle("000/010/000")));
        document.press({0, 0});
        document.setUp(Game::inSolve(puzzle("110/100")));
        document.undo();
        QVERIFY(document.isBlank() && !document.solveHistory().game() && !document.canUndo());
        document.undo();
        QCOMPARE(document.playHistory().game()->cursor(), 1);

        document.follow(document.playHistory());
        document.undo();
        QCOMPARE(document.game().cursor(), 0);
        document.follow(document.solveHistory());
        document.redo();
        QVERIFY(document.game().puzzle() == puzzle("110/100"));
    }
};

LIGHTSOUT_TEST(TestDocument)
#include "tst_document.moc"
