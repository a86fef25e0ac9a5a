#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/formats/board_text.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>
#include <QTableView>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const char *const fiveLevers =
    "lights: 1 2 3 4 5 6\nstart: 000000\nA: 1 2\nB: 2 3\nC: 3 4 6\nD: 4 5\nE: 5";

void pickCard(const Player &player, const QString &card)
{
    player.goTo("solve");
    player.clickButton(card);
}

/// Presses the button in the other game, and clicks it and the lights that it changed here.
void tryButton(const Player &player, Puzzle &otherGame, Cell button)
{
    const Board before = otherGame.initial;
    otherGame.rules.press(otherGame.initial, button);
    player.click(button);
    player.clickAll(otherGame.initial - before);
}

/// Five levers, of which this many have been tried.
Puzzle startLevers(const Player &player, int tried)
{
    Puzzle otherGame = described(fiveLevers);
    otherGame.initial = otherGame.rules.afterPresses(otherGame.initial, board("000000/010010"));
    pickCard(player, "kind_levers");
    player.find<QWidget>("rows")->setFocus();
    player.key(Qt::Key_Up);
    player.clickAll(otherGame.initial);
    player.clickButton("stepRule");
    for (int lever = 0; lever < tried; ++lever)
        tryButton(player, otherGame, {1, lever});
    player.clickButton("stepAnswer");
    player.waitForBackgroundWork();
    return otherGame;
}

/// Presses in the other game whatever is ringed here, and reports each press by a click.
void followRings(const Player &player, Puzzle &otherGame)
{
    player.waitForBackgroundWork();
    const Board presses = player.marks().presses;
    otherGame.initial = otherGame.rules.afterPresses(otherGame.initial, presses);
    player.clickAll(presses);
}

QString wordsInSight(const Player &player)
{
    QStringList words;
    for (const QWidget *widget : player.window().findChildren<QWidget *>()) {
        if (widget->isVisible())
            words << widget->property("text").toString();
    }
    return words.join(u'\n');
}

bool claimsAProof(const Player &player)
{
    player.waitForBackgroundWork();
    static const QRegularExpression claim("Nothing shorter|proven|[Ii]mpossible\\W|None exist");
    return wordsInSight(player).contains(claim);
}

void pasteIntoSolve(const Player &player, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    player.key(Qt::Key_V, Qt::ControlModifier);
}

void clickInTable(const Player &player, int row, int column)
{
    auto *table = player.find<QTableView>("ruleTable");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, column)).center());
}

QWidget *openStrip()
{
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto strip = std::ranges::find_if(windows, [](const QWidget *window) {
        return window->objectName() == "strip" && window->isVisible();
    });
    return strip == windows.end() ? nullptr : *strip;
}

} // namespace

/// Solve with a game whose rule it has to be told or shown, by clicks.
class TestFindingOut : public QObject
{
    Q_OBJECT

private slots:
    void aWrongLeverTakesOneClickAndRewiresNothing()
    {
        const Player player;
        Puzzle otherGame = startLevers(player, 5);
        QVERIFY(player.text("answerNote").endsWith("Nothing shorter exists."));
        for (const Cell lever : player.marks().presses.litCells(2)) {
            otherGame.rules.press(otherGame.initial, lever);
            player.click(lever);
        }
        const Cell wrong{1, 1};
        otherGame.rules.press(otherGame.initial, wrong);
        player.click({0, 1});
        QVERIFY(player.text("notice").contains("go to step 1"));
        player.click(wrong);
        QCOMPARE(player.lights(), otherGame.initial);

        // The same again, put right by its lamps.
        otherGame.rules.press(otherGame.initial, {1, 4});
        player.clickButton("stepBoard");
        player.click({0, 4});
        player.clickButton("stepAnswer");
        QVERIFY(player.game().rules() == otherGame.rules);
        followRings(player, otherGame);
        QVERIFY(otherGame.initial.isDark());
        QCOMPARE(player.text("answerTitle"), "Solved");
    }

    void theLightsFollowATrialInEveryPuzzleAndNeverTheTable()
    {
        const Player player;
        startLevers(player, 0);
        player.clickButton("stepRule");
        player.clickButton("fillTable");
        const Board before = player.game().lights();
        clickInTable(player, 0, 1);
        QCOMPARE(player.game().lights(), before);

        player.clickButton("startOver");
        const Puzzle otherGame = startLevers(player, 2);
        QCOMPARE(player.lights(), otherGame.initial);
    }

    void aHalfTriedGridProvesNothingEvenAfterARestart()
    {
        Player player;
        Puzzle otherGame = puzzle(allOn);
        pickCard(player, "kind_grid");
        player.clickAll(otherGame.initial);
        player.clickButton("stepRule");
        tryButton(player, otherGame, {2, 2});
        player.clickButton("goOn");
        for (int launch = 0; launch < 2; ++launch) {
            QVERIFY(!claimsAProof(player));
            QCOMPARE(player.text("answerTitle"), "Perhaps 14 presses");
            QCOMPARE(player.text("answerCaveat"), "Assumed rule: Plus. 1 press agrees.");
            QCOMPARE(player.session().workbench.learner().unknownCount(), 24);
            player.relaunch(launch == 0 ? Player::Exit::Quit : Player::Exit::Killed);
        }
        player.clickButton("stepRule");
        player.clickButton("knownRule");
        player.clickButton("reachPlus");
        player.clickButton("goOn");
        QVERIFY(claimsAProof(player));
    }

    void aTrialThatIsLeftHalfwayGoesOnAfterARestart()
    {
        Player player;
        Puzzle otherGame = startLevers(player, 2);
        player.clickButton("stepRule");
        player.click({1, 2});
        player.click({0, 2});
        player.relaunch();
        QCOMPARE(player.marks().hint, Cell(1, 2));
        player.click({0, 3});
        player.click({0, 5});
        player.clickButton("finishTrial");
        QVERIFY(player.game().rules().wiresOf({1, 2}) == otherGame.rules.wiresOf({1, 2}));
    }

    void aCardsAnswerNamesItsRule()
    {
        const Player player;
        pickCard(player, "kind_grid");
        player.clickAll(board(allOn));
        player.clickButton("goOn");
        QTRY_VERIFY(player.text("answerCaveat").startsWith("Rule: Plus. If a press"));
    }

    void watchAndLearnDoNotCallHalfTriedLeversImpossible()
    {
        const Player player;
        startLevers(player, 1);
        QCOMPARE(player.text("answerTitle"), "Not enough is known");
        for (const char *place : {"solve", "watch", "learn"}) {
            player.goTo(place);
            QVERIFY2(player.session().document.isStudying() || !claimsAProof(player), place);
        }
        player.openLesson(3);
        QTRY_VERIFY(player.isInSight("boardChoiceNote"));
        QVERIFY(player.session().document.isStudying());
    }

    void aLastGamesWiringDoesNotSpoilAPlainBoard()
    {
        const Player player;
        player.goTo("solve");
        pasteIntoSolve(player, "start: 110/100/000\nr1c1: r1c1\nr2c2: r2c2 r3c3");
        QVERIFY(std::holds_alternative<Wiring>(player.game().rules().reach));
        pasteIntoSolve(player, "110/101/011");
        QTRY_COMPARE(player.text("answerTitle"), "Perhaps 2 presses");
        QVERIFY(player.game().rules().isClassic());
    }

    void theStepsStayInPlaceWhileTheRuleIsOnlyAssumed()
    {
        const Player player;
        player.goTo("solve");
        pasteIntoSolve(player, "11111/11111/11111/11111/11111");
        QTRY_COMPARE(player.text("answerTitle"), "Perhaps 15 presses");
        const auto *list = player.find<QAbstractItemView>("checklist");
        const auto steps = [model = list->model()] {
            QStringList texts;
            for (int row = 0; row < model->rowCount(); ++row)
                texts << model->index(row, 0).data().toString();
            return texts;
        };
        const QStringList atFirst = steps();
        for (int made = 1; made <= 4; ++made) {
            player.clickButton("theyDid");
            QTRY_COMPARE(player.text("answerTitle"), QString("Perhaps %1 presses").arg(15 - made));
            QCOMPARE(steps(), atFirst);
        }
    }

    void aCheckOfTheFirstPressFindsTheRule()
    {
        const Player player;
        const Rules square{.size = {5, 5}, .reach = *reachFromText("square")};
        Puzzle otherGame(
            square, square.afterPresses(square.darkBoard(), board("00000/01000/00000/00010/00001")),
            square.darkBoard());
        player.goTo("solve");
        pasteIntoSolve(player, boardRows(otherGame.initial).join(u'/'));
        QTRY_VERIFY(player.text("pressToCheck").endsWith("The 5 framed lights should change."));
        const Cell asked = *player.marks().hint;
        player.clickButton("otherChange");
        const Board before = otherGame.initial;
        square.press(otherGame.initial, asked);
        player.clickAll(otherGame.initial - before);
        player.clickButton("finishTrial");

        QTRY_COMPARE(player.text("answerCaveat"), "Assumed rule: 3 × 3 square. 1 press agrees.");
        square.press(otherGame.initial, *player.marks().hint);
        player.clickButton("theyDid");
        QVERIFY(player.text("answerCaveat").endsWith("2 presses agree."));
        followRings(player, otherGame);
        QVERIFY(otherGame.initial.isDark());
    }

    void aWrongPressUnderAnAssumedRuleIsNoObservation()
    {
        const Player player;
        player.goTo("solve");
        pasteIntoSolve(player, "110/101/011");
        QTRY_COMPARE(player.text("answerTitle"), "Perhaps 2 presses");
        player.click({0, 2});
        QTRY_COMPARE(player.text("answerTitle"), "Perhaps 3 presses");
        QCOMPARE(player.session().workbench.learner().seenCount(), 0);
    }

    void thePlayerPicksBetweenTwoPressesThatDisagree()
    {
        const Player player;
        startLevers(player, 5);
        player.clickButton("stepRule");
        player.click({1, 0});
        player.click({0, 5});
        player.clickButton("goOn");
        QCOMPARE(player.text("contradiction"),
                 "A was seen to do two different things. Which is right?");
        QVERIFY(player.marks().presses.isDark()
                && wordsInSight(player).contains("no rule of ours"));
        player.clickButton("firstObservation");
        QVERIFY(player.game().rules() == described(fiveLevers).rules);
        QVERIFY(player.find<QAbstractButton>("stepBoard")->isChecked());
    }

    void undoTakesBackOneMarkAtATime()
    {
        const Player player;
        startLevers(player, 0);
        const Board before = player.lights();
        player.clickButton("stepRule");
        for (const Cell cell : {Cell{1, 0}, {0, 0}, {0, 5}})
            player.click(cell);
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.click({0, 1});
        QCOMPARE(player.game().rules().lightsOf({1, 0}), (std::vector<Cell>{{0, 0}, {0, 1}}));
        QCOMPARE(player.lights() - before, board("110000/000000"));
    }

    void aDigitSetsALightAndNeverResizes()
    {
        const Player player;
        pickCard(player, "kind_turning");
        player.click({0, 0});
        player.type("3402");
        QCOMPARE(player.lights(), board("30200", 4));
        QTest::mouseClick(player.view(), Qt::RightButton, {}, player.centreOf({0, 0}));
        QTest::mouseClick(player.view(), Qt::LeftButton, Qt::ShiftModifier,
                          player.centreOf({0, 1}));
        const QPointF tile = player.centreOf({0, 2});
        QWheelEvent notch(tile, player.view()->mapToGlobal(tile), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(player.view(), &notch);
        QCOMPARE(player.lights(), board("23100", 4));
        for (const char *step : {"stepRule", "stepAnswer"}) {
            player.clickButton(step);
            player.key(Qt::Key_4);
            QCOMPARE(player.lights(), board("23100", 4));
        }
    }

    void whatIsHalfTypedInTheTableStaysOutOfTheNextPuzzle()
    {
        const Player player;
        pickCard(player, "kind_levers");
        player.clickButton("goOn");
        player.clickButton("fillTable");
        clickInTable(player, 0, 0);
        player.key(Qt::Key_1);
        player.openText("110\n100\npattern: cross");
        QCOMPARE(player.game().lights(), board("110/100"));
        QCOMPARE(player.game().rules(), described("110\n100\npattern: cross").rules);
    }

    void theTableTakesClicksKeysAndAMatrix()
    {
        const Player player;
        pickCard(player, "kind_levers");
        player.find<QWidget>("stateCount")->setFocus();
        for (int more = 0; more < 3; ++more)
            player.key(Qt::Key_Up);
        player.clickButton("goOn");
        player.clickButton("fillTable");
        for (const int light : {0, 1, 1})
            clickInTable(player, 0, light);
        player.key(Qt::Key_Right);
        player.key(Qt::Key_2);
        player.key(Qt::Key_Return);
        QTRY_VERIFY(player.game().rules().wiresOf({1, 0})
                    == (std::vector<Wire>{{{0, 0}, 1}, {{0, 1}, -1}, {{0, 2}, 2}}));
        QCOMPARE(player.text("ruleStatus"), "3 levers not known yet.");

        pasteIntoSolve(player, "1\t0\n1\t1\n0\t-1\n");
        QVERIFY(player.answerMessage("Its &columns").contains("rows or its columns"));
        QCOMPARE(dimensionsOf(player.game().rules()), (Size{3, 2}));
        QVERIFY(player.game().rules().wiresOf({1, 1})
                == (std::vector<Wire>{{{0, 1}, 1}, {{0, 2}, -1}}));
        QCOMPARE(player.text("ruleStatus"), "Every button is known.");

        pasteIntoSolve(player, "1 0\n1");
        QVERIFY(player.dismissMessage().contains("At line 2"));
    }

    void theStripLeadsThroughTheAnswer()
    {
        const Player player;
        pickCard(player, "kind_grid");
        player.clickAll(board("11000/10000/00000/00001/00011"));
        player.clickButton("goOn");
        QTRY_COMPARE(player.text("answerTitle"), "2 presses");
        player.clickButton("keepOnTopButton");
        QWidget *strip = openStrip();
        QVERIFY(strip && strip->windowFlags().testFlag(Qt::WindowStaysOnTopHint));
        QVERIFY(!player.window().isVisible());
        const auto clickInStrip = [strip](const char *name) {
            QTest::mouseClick(strip->findChild<QWidget *>(name), Qt::LeftButton);
            return strip->findChild<QLabel *>("stripStep")->text();
        };
        QCOMPARE(clickInStrip("stripDone"), "Press row 5, column 5.");
        QCOMPARE(clickInStrip("stripBack"), "Press row 1, column 1.");
        clickInStrip("stripDone");
        QCOMPARE(clickInStrip("stripDone"), "Solved");
        QTest::keyClick(strip, Qt::Key_Escape);
        QVERIFY(!openStrip() && player.isInSight("nextLevel"));
    }

    void aSolvedGameIsRememberedRenamedAndRemoved()
    {
        Player player;
        Puzzle otherGame = startLevers(player, 5);
        followRings(player, otherGame);
        player.clickButton("nextLevel");
        QVERIFY(player.game().rules() == otherGame.rules && player.isInSight("goalOff"));
        player.clickButton("stepAnswer");
        player.clickButton("nameGame");
        player.type("<b>Crypt & door");
        player.key(Qt::Key_Return);
        player.clickButton("startOver");
        player.relaunch(Player::Exit::Killed);
        if (player.isInSight("startOver"))
            player.clickButton("startOver");

        QCOMPARE(player.find<QWidget>("myGame0")->accessibleName(), "<b>Crypt & door");
        QVERIFY(!player.isInSight("myGame1"));
        player.clickButton("myGame0");
        QVERIFY(player.game().rules() == otherGame.rules);
        QVERIFY(player.session().workbench.learner().isAllKnown());

        player.clickButton("startOver");
        auto *menu = player.find<QWidget>("myGame0")->findChild<QMenu *>();
        player.clickIn(menu, menu->actions().back());
        QVERIFY(!player.answerMessage("&Remove").isEmpty());
        QVERIFY(!player.isInSight("myGame0"));
    }

    void twoCopiesKeepEachOthersGames()
    {
        Player first;
        const Player second(first.home());
        for (const auto &[player, card] :
             {std::pair<const Player *, const char *>{&first, "kind_ring"},
              {&second, "kind_cube"}}) {
            pickCard(*player, card);
            player->clickButton("stepAnswer");
            player->clickButton("nameGame");
            player->type(card);
            player->key(Qt::Key_Return);
        }
        first.relaunch(Player::Exit::Killed);
        QCOMPARE(first.session().myGames.all().size(), 2U);
    }

    void aRecentPuzzleOpensInSolveWithWhatWasSeen()
    {
        Player player;
        const Puzzle otherGame = startLevers(player, 2);
        player.clickButton("startOver");
        player.relaunch();
        QVERIFY(!player.isInSight("recent1"));
        player.clickButton("recent0");
        QCOMPARE(player.place(), "solve");
        QCOMPARE(player.lights(), otherGame.initial);
        QCOMPARE(player.session().workbench.learner().seenCount(), 2);
    }

    void theSolveOfTheLastReleaseOpensWithItsWiring()
    {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir("data"));
        QVERIFY(QFile::copy(dataPath("version-3-solve.lightsout"),
                            home.filePath("data/solve.lightsout")));
        const Player player(Player::Home{home.path()});
        player.goTo("solve");
        const Rules rules = player.game().rules();
        QCOMPARE(rules.lightsOf({1, 0}), (std::vector<Cell>{{0, 0}, {0, 1}}));
        QCOMPARE(rules.lightsOf({1, 1}), (std::vector<Cell>{{0, 1}, {0, 2}, {0, 4}}));
        QTRY_COMPARE(player.text("answerCaveat"), "2 levers not known yet.");
    }
};

LIGHTSOUT_TEST(TestFindingOut)
#include "tst_finding_out.moc"
