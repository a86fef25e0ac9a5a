#include "core/formats/board_text.h"
#include "core/game/generator.h"
#include "core/solve/plan.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/learn/lesson.h"
#include "ui/learn/matrix_view.h"

#include <QClipboard>
#include <QSlider>
#include <QTreeWidget>

using namespace lightsout;
using namespace lightsout::test;

namespace {

constexpr auto fullyLit = "11111/11111/11111/11111/11111";

void openLesson(const Player &player, int number)
{
    player.openLesson(number);
    for (const Lesson *lesson : player.window().findChildren<Lesson *>())
        QTRY_VERIFY(!lesson->isVisible() || lesson->isEnabled());
}

void clickTutorsMarks(const Player &player)
{
    for (int press = 0; press < 500 && player.marks().hint; ++press)
        player.click(*player.marks().hint);
}

void tabTo(const Player &player, const QString &name)
{
    for (int tabs = 0; tabs < 60 && !player.find<QWidget>(name)->hasFocus(); ++tabs)
        player.key(Qt::Key_Tab);
    QVERIFY2(player.find<QWidget>(name)->hasFocus(), qPrintable(name));
}

void activate(const Player &player, const QString &button)
{
    tabTo(player, button);
    player.key(Qt::Key_Space);
}

void chooseByKeys(const Player &player, const QString &board, Cell cell)
{
    tabTo(player, board);
    for (int steps = 0; steps < 20 && player.view(board)->cursorCell() != cell; ++steps) {
        const auto [row, column] = player.view(board)->cursorCell();
        if (row != cell.row)
            player.key(row < cell.row ? Qt::Key_Down : Qt::Key_Up);
        else
            player.key(column < cell.column ? Qt::Key_Right : Qt::Key_Left);
    }
    player.key(Qt::Key_Return);
}

/// The board and the cells to choose, worked out from what the task shows.
std::pair<QString, std::vector<Cell>> rightAnswer(const Player &player, int lesson)
{
    const auto answerOn = [&](const QString &board) {
        const BoardScene &scene = player.view(board)->scene();
        return solvePuzzle(ExactSolver(scene.rules),
                           {scene.rules, scene.lights, scene.rules.darkBoard()});
    };
    const Rules rules = player.view("task0")->scene().rules;
    if (lesson == 2)
        return {
            "task0",
            rules.afterPresses(player.lights("task1"), player.marks("task1").presses).litCells()};
    if (lesson == 4)
        return {"task0", ExactSolver(rules).withQuietPattern(rules.darkBoard(), 1).litCells()};
    for (const char *board : {"task0", "task1", "task2"}) {
        if (lesson == 5 && !answerOn(board).solvable)
            return {board, {Cell{}}};
    }
    return {"task0", answerOn("task0").presses.litCells()};
}

} // namespace

class TestLessons : public QObject
{
    Q_OBJECT

private slots:
    void theTutorLeadsToAWinAndComparesTheWays()
    {
        const Player player(fullyLit);
        openLesson(player, 1);
        QVERIFY(!player.marks().hint && !player.game().isAssisted());
        player.clickButton("startTutor");
        QVERIFY(player.game().isAssisted());
        QVERIFY(player.text("tutorAdvice").startsWith("Press row 2, column 1."));

        while (player.marks().hint->row > 0)
            player.key(Qt::Key_Return);
        const QList<QTreeWidgetItem *> match =
            player.find<QTreeWidget>("chaseTable")->selectedItems();
        QCOMPARE(match.size(), 1);
        QCOMPARE(board(match.front()->text(0)), player.lights().row(4));
        QCOMPARE(board(match.front()->text(1)), player.marks().presses.row(0));

        player.click({3, 3});
        QVERIFY(player.text("tutorNote").contains("no harm"));
        player.clickButton("tutorStep");
        QCOMPARE(player.text("tutorNote"), "");
        clickTutorsMarks(player);
        QVERIFY(player.game().isWon());
        QCOMPARE(player.marks("chasedOnceBoard").presses, player.game().pressed());
        QTRY_COMPARE(player.marks("chaseShortestBoard").presses.total(), 15);
    }

    void theTutorWorksAtOtherSizes()
    {
        const Player player;
        Random random(1);
        for (const Size size : {Size{3, 7}, {13, 4}, {6, 1}}) {
            const Rules rules = Rules::classic(size);
            player.openText(boardText(randomPuzzle(rules, rules.darkBoard(), random).initial));
            openLesson(player, 1);
            player.clickButton("startTutor");
            clickTutorsMarks(player);
            QVERIFY(player.game().isWon());
        }
    }

    void theTutorRunsByItselfUntilThePlayerSteps()
    {
        const Player player("111/101/010");
        openLesson(player, 1);
        player.clickButton("startTutor");
        player.clickButton("tutorRun");
        QTRY_VERIFY(player.game().cursor() > 0);
        player.click({2, 2});
        QCOMPARE(player.text("tutorRun"), "Run");
        player.clickButton("tutorRun");
        QTRY_VERIFY_WITH_TIMEOUT(player.game().isWon(), 60'000);
    }

    void theTutorFindsABoardImpossible()
    {
        const Player player(impossibleRows);
        openLesson(player, 1);
        player.clickButton("startTutor");
        clickTutorsMarks(player);
        QVERIFY(player.text("tutorAdvice").contains("not in the table"));
        QVERIFY(player.find<QTreeWidget>("chaseTable")->selectedItems().isEmpty());
    }

    void aLevelAsksBeforeALessonGivesItAway()
    {
        const Player player;
        player.pickLevel("overlaps-01");
        for (const auto &[lesson, button] :
             {std::pair{1, "startTutor"}, {3, "startElimination"}, {4, "showSolutions"}}) {
            openLesson(player, lesson);
            QTRY_VERIFY(player.find<QWidget>(button)->isVisible());
            player.clickButton(button);
            QVERIFY(player.dismissMessage().contains("whole answer"));
            QCOMPARE(player.marks().hint, std::nullopt);
            QVERIFY(player.marks().presses.isDark());
        }
        openLesson(player, 2);
        openLesson(player, 5);
        QVERIFY(!player.game().isAssisted());
    }

    void theTutorChasesInPencilWhereRepeatsAreLimited()
    {
        const Player player;
        player.pickLevel("masterworks-03");
        openLesson(player, 1);
        player.clickButton("startTutor");
        player.key(Qt::Key_Return);
        while (!player.text("tutorStep").isEmpty())
            player.clickButton("tutorStep");
        QVERIFY(player.lights().isDark() && player.game().moves().empty());
        player.clickButton("tutorPressMarks");
        QVERIFY(player.game().isPassed());
    }

    void theSumFollowsTheMouseAndCopiesAsLatex()
    {
        const Player player("110/100/001");
        openLesson(player, 2);
        QTest::mouseMove(player.view(), player.centreOf({2, 1}));
        QTRY_COMPARE(player.find<MatrixView>("pressMatrix")->board(), board("000/010/111"));
        QCOMPARE(player.find<MatrixView>("sumMatrix")->board(), board("110/110/110"));

        const auto latex = [&](const char *rows) {
            return latexMatrix(board(rows), player.game().design());
        };
        player.choose("latexWholeSum");
        QCOMPARE(QGuiApplication::clipboard()->text(), latex("110/100/001") + "+\n"
                                                           + latex("000/010/111") + "\\equiv\n"
                                                           + latex("110/110/110") + "\\pmod{2}\n");
        player.choose("latexBoard");
        QCOMPARE(QGuiApplication::clipboard()->text(), latex("110/100/001"));
    }

    void shuffledMovesReachTheSameBoard()
    {
        const Player player(fullyLit);
        openLesson(player, 2);
        player.click({0, 0});
        player.click({0, 1});
        const Game before = player.game();
        player.clickButton("replayShuffled");
        QCOMPARE(player.lights(), board(fullyLit));
        QCOMPARE(player.marks().hint, (Cell{0, 1}));
        QTRY_VERIFY(player.text("shuffleResult").contains("same board"));
        QCOMPARE(player.lights(), before.lights());
        QVERIFY(player.game().hasSamePlay(before));
    }

    void eliminationPointsAtTheBoardAndSolvesIt()
    {
        const Player player("101/011/100");
        openLesson(player, 3);
        player.clickButton("startElimination");
        auto *steps = player.find<QSlider>("eliminationStep");
        QCOMPARE(steps->maximum(), 9 + 1);
        player.clickButton("nextStep");
        QCOMPARE(player.marks().dashed, board("010/100/000"));
        player.clickButton("everyAddition");
        QVERIFY(steps->maximum() > 30);
        player.clickButton("nextStep");
        QCOMPARE(player.marks().presses, board("100/000/000"));
        QCOMPARE(player.marks().framed, board("100/000/000"));
        QCOMPARE(player.marks().dashed, board("010/000/000"));

        QTest::keyClick(player.find<QSlider>("eliminationStep"), Qt::Key_End);
        player.clickButton("useEliminated");
        player.key(Qt::Key_1, Qt::ControlModifier);
        player.clickAll(Board(player.marks().presses));
        QVERIFY(player.game().isWon());
    }

    void theMatrixOfAFiveByFiveCanBeReadAndCopied()
    {
        const Player player(fullyLit);
        player.window().resize(1280, 720);
        openLesson(player, 3);
        player.clickButton("startElimination");
        QCOMPARE(player.find<QSlider>("eliminationStep")->maximum(), 25 + 1);
        // Its 27 lines and 30 columns each have 20 pixels.
        const QSize room = player.find<QWidget>("system")->size();
        QVERIFY(room.height() >= 27 * 20 && room.width() >= 30 * 20);

        player.openText("states: 3\nlights: a b\nstart: 12\nx: a, b-1\ny: b\nz: a");
        player.waitForBackgroundWork();
        for (const auto &[action, text] :
             {std::pair{"matrixAsTable", "1\t0\t1\n2\t1\t0\n"},
              {"matrixAsLists", "[[1,0,1],\n [2,1,0]]\n"},
              {"matrixAsLatex", "\\begin{bmatrix}\n1 & 0 & 1 \\\\\n2 & 1 & 0\n\\end{bmatrix}\n"}}) {
            player.choose(action);
            QCOMPARE(QGuiApplication::clipboard()->text(), text);
        }
    }

    void aQuietPatternLeavesTheBoardAsItWas()
    {
        const Player player("11/10/00");
        openLesson(player, 4);
        player.clickButton("quietPick0");
        QTRY_VERIFY(player.lights() != board("11/10/00"));
        QTRY_VERIFY(player.text("quietResult").contains("back as it was"));
        QCOMPARE(player.lights(), board("11/10/00"));
        QVERIFY(player.game().moves().empty() && !player.game().isAssisted());

        // A click during the demonstration ends it, and is no move.
        player.clickButton("quietPick1");
        player.click({0, 0});
        QVERIFY(player.marks().presses.isDark() && player.game().moves().empty());

        player.openText(fullyLit);
        QTRY_COMPARE(
            player.text("census"),
            "There are 33,554,432 boards. Of those, 8,388,608 can be solved, each in 4 ways.");
    }

    void pagesThroughBillionsOfSolutions()
    {
        const Rules rules = Rules::classic({39, 39});
        const Player player(boardText(rules.litBoard()));
        openLesson(player, 4);
        QTRY_VERIFY_WITH_TIMEOUT(player.find<QWidget>("showSolutions")->isVisible(), 60'000);
        player.clickButton("showSolutions");
        QCOMPARE(player.text("solutionRange"), "4,294,967,296 in all");
        const Board early = player.marks("solutionBoard3").presses;
        QTest::mouseClick(player.find<QWidget>("solutionNumber"), Qt::LeftButton);
        player.type("4294967296");
        QVERIFY(!player.find<QWidget>("solutionNext")->isEnabled());
        player.clickButton("solutionPick3");
        QVERIFY(player.marks().presses != early);
        QVERIFY(solves(player.marks().presses, player.game().puzzle()));
    }

    void theStatusBarLeadsToTheProofAndTheRepair()
    {
        const Player player(impossibleRows);
        QTRY_VERIFY(player.text("whyLink").startsWith("Impossible"));
        player.clickButton("whyLink");
        QTRY_VERIFY(player.text("repairText").startsWith("Changing 1 light makes"));
        const Board witness = player.marks().framed;
        const auto wrong = std::ranges::count_if(
            witness.litCells(), [&](Cell light) { return player.lights().at(light) == 1; });
        QVERIFY(wrong % 2 == 1 && solves(witness, puzzle("00000/00000/00000/00000/00000")));
        QVERIFY(player.text("proof").contains(QString("now %1 of them").arg(wrong)));

        const Board repaired = player.lights() + player.marks().flagged;
        player.clickButton("applyRepair");
        QCOMPARE(player.lights(), repaired);
        QTRY_VERIFY(player.text("verdict").startsWith("Solvable"));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.lights(), board(impossibleRows));

        player.key(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(player.marks().framed, Board());
    }

    void eachLessonOpensOnItsOwnBoardAndSparesThePlayers()
    {
        Player player;
        player.pickLevel("hexagons-03");
        player.click({2, 2});
        const Game level = player.game();
        player.goTo("learn");
        player.clickButton("lesson1");
        QVERIFY(!player.find<QWidget>("myBoard")->isEnabled() && player.isInSight("lessonMisfit"));
        QTRY_VERIFY(player.marks().hint);
        clickTutorsMarks(player);
        QVERIFY(player.game().isWon());
        QVERIFY2(!player.game().pressed().row(0).isDark(), "The tutor never came to its table");

        player.clickButton("nextLesson");
        player.clickButton("nextLesson");
        QCOMPARE(player.game().rules().buttonCount(), 3);
        player.goTo("play");
        player.goTo("learn");
        QCOMPARE(player.game().rules().buttonCount(), 3);
        player.clickButton("myBoard");
        QVERIFY(player.game().hasSamePlay(level));
        player.clickButton("ownBoard");
        player.clickButton("nextLesson");
        QTRY_VERIFY(player.isInSight("solutionPick0"));
        player.clickButton("nextLesson");
        QTRY_VERIFY(player.text("proof").contains("odd number"));

        player.relaunch();
        player.goTo("play");
        QVERIFY(player.game().hasSamePlay(level) && !player.game().isAssisted());
        QCOMPARE(player.session().scores.progress().gamesWon, 0);
    }

    void aTaskRejectsAWrongAnswerAndIsDoneByKeyboard_data()
    {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("firstLevel");
        QTest::newRow("chase") << 1 << "is on. Press below it" << "first-light-11";
        QTest::newRow("sum") << 2 << "add up to" << "first-light-12";
        QTest::newRow("levers") << 3 << "does not hold" << "levers-01";
        QTest::newRow("quiet") << 4 << "not quiet" << "quiet-patterns-01";
        QTest::newRow("impossible") << 5 << "can be solved" << "pairs-01";
    }

    void aTaskRejectsAWrongAnswerAndIsDoneByKeyboard()
    {
        const QFETCH(int, lesson);
        const QFETCH(QString, reason);
        const QFETCH(QString, firstLevel);
        Player player;
        player.openLesson(lesson);
        activate(player, "startTask");
        const auto [board, cells] = rightAnswer(player, lesson);
        const QString other = lesson == 5 ? (board == "task0" ? "task1" : "task0") : board;
        for (const Cell cell : cells)
            chooseByKeys(player, board, cell);
        const Cell stray = *player.view(other)->scene().rules.firstButton();
        chooseByKeys(player, other, stray);
        activate(player, "checkTask");
        QVERIFY2(player.text("taskVerdict").contains(reason),
                 qPrintable(player.text("taskVerdict")));
        QVERIFY(player.session().scores.progress().lessons.empty());
        activate(player, "backToLesson");
        activate(player, "startTask");

        chooseByKeys(player, board, stray);
        activate(player, "checkTask");
        QVERIFY(player.text("taskVerdict").startsWith("Right."));
        player.key(Qt::Key_Return);
        QCOMPARE(player.game().origin().id, firstLevel);
        player.relaunch();
        player.goTo("learn");
        QVERIFY(player.find<QWidget>("lesson" + QString::number(lesson))
                    ->accessibleDescription()
                    .startsWith("✓"));
    }
};

LIGHTSOUT_TEST(TestLessons)
#include "tst_lessons.moc"
