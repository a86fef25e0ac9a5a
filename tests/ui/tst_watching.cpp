#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/charts/chart.h"

#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Lets a snapshot that was on its way arrive, and then watches for more.
bool standsStill(const Player &player)
{
    const auto cycles = [&] { return player.session().annealer.snapshot().cycles; };
    return QTest::qWaitFor([&] {
        const qint64 before = cycles();
        QTest::qWait(200);
        return cycles() == before;
    });
}

void goFlatOut(const Player &player)
{
    QTest::keyClick(player.find<QSlider>("speed"), Qt::Key_End);
}

/// Each "row 2, column 4" in a caption.
std::vector<Cell> cellsNamedIn(const QString &text)
{
    static const QRegularExpression place(R"(row (\d+), column (\d+))");
    std::vector<Cell> cells;
    for (const QRegularExpressionMatch &match : place.globalMatch(text))
        cells.push_back({match.captured(1).toInt() - 1, match.captured(2).toInt() - 1});
    return cells;
}

} // namespace

class TestWatching : public QObject
{
    Q_OBJECT

private slots:
    void solvesUnaskedButKeepsTheAnswerCovered()
    {
        const Player player(allOn);
        player.goTo("watch");
        goFlatOut(player);
        QTRY_COMPARE_WITH_TIMEOUT(player.text("found"), "1 of 4", 60'000);
        QCOMPARE(player.text("errors"), "0");
        QVERIFY(player.lights("lightsOn").isDark());
        QVERIFY(player.marks("solutionBoard").presses.isDark());
        QVERIFY(!player.text("verdict").contains("15") && !player.game().isAssisted());

        player.clickButton("solutionCover");
        QTRY_VERIFY(solves(player.marks("solutionBoard").presses, puzzle(allOn)));
        QCOMPARE(player.text("verdict"),
                 "Solvable · 4 solutions · 15 presses from here, proven shortest");
        QVERIFY(player.game().isAssisted());
    }

    void chasedRowsSolveALargerBoard()
    {
        const Player player;
        player.key(Qt::Key_F8);
        player.key(Qt::Key_8);
        QTRY_COMPARE(player.lights().size(), (Size{8, 8}));
        player.goTo("watch");
        player.clickButton("chasedMethod");
        goFlatOut(player);
        QTRY_COMPARE_WITH_TIMEOUT(player.text("found"), "1 of 1", 60'000);
        player.clickButton("solutionCover");
        QVERIFY(solves(player.marks("solutionBoard").presses, Puzzle::classic(player.lights())));
        QVERIFY(!player.find<QAction>("findAnother")->isEnabled());
    }

    void pausesStepsAndStartsAgainOnAMove()
    {
        const Player player(impossibleRows);
        QTRY_VERIFY(player.text("cycles") != "0");
        player.key(Qt::Key_P);
        player.click({0, 0});
        QCOMPARE(player.text("cycles"), "0");
        QCOMPARE(player.lights("lightsOn"), player.lights());

        player.key(Qt::Key_Period);
        player.goTo("watch");
        player.clickButton("stepButton");
        QTRY_COMPARE(player.text("cycles"), "2");
        QVERIFY(standsStill(player));
        player.clickButton("pauseButton");
        QTRY_VERIFY(player.text("cycles") != "2");
    }

    void restsWhileMinimised()
    {
        const Player player(impossibleRows);
        player.window().showMinimized();
        QVERIFY(standsStill(player));
        const qint64 cycles = player.session().annealer.snapshot().cycles;
        player.window().showNormal();
        QTRY_VERIFY(player.session().annealer.snapshot().cycles > cycles);
    }

    void showsTheFewestErrorsOnAnImpossibleBoard()
    {
        // Two lights that always change together can never agree.
        const Player player("10");
        player.goTo("watch");
        goFlatOut(player);
        QTRY_COMPARE(player.text("annealerProgress"), "Impossible. Fewest errors reached: 1.");
        QCOMPARE(player.text("found"), "None exist");
    }

    void findsMoreSolutionsAfterTheIdleTimeAndShowsAnyOfThem()
    {
        const Player player("11000/10000/00000/00000/00000");
        player.goTo("watch");
        player.clickButton("chasedMethod");
        goFlatOut(player);
        QTRY_COMPARE(player.text("found"), "1 of 4");
        player.choose("idleTime");
        player.type("1");
        player.key(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(player.text("found"), "4 of 4", 60'000);

        QMenu *menu = player.find<QPushButton>("useSolution")->menu();
        std::vector<Board> shown;
        for (int i = 0; i < 4; ++i) {
            player.openMenu(menu);
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions()[i]).center());
            QVERIFY(solves(player.marks().presses, Puzzle::classic(player.lights())));
            QCOMPARE(std::ranges::count(shown, player.marks().presses), 0);
            shown.push_back(player.marks().presses);
        }

        player.goTo("play");
        // A chosen solution follows the moves, and is not swapped for the shortest.
        player.session().adviser.showSolution(std::ranges::max(shown, {}, &Board::total));
        player.click({2, 2});
        QTRY_VERIFY(player.session().adviser.isSettled());
        QVERIFY(player.marks().presses.total() > 2);
        QVERIFY(solves(player.marks().presses, Puzzle::classic(player.lights())));
    }

    void aSeedAndTheSettingsGiveTheRunOfTheCommandLine()
    {
        const Player player(allOn);
        player.goTo("watch");
        goFlatOut(player);
        player.clickButton("ownMethod");
        const auto cyclesOfRun = [&] {
            player.clickButton("runAgain");
            return QTest::qWaitFor([&] { return player.text("errors") == "0"; }, 60'000)
                       ? player.session().annealer.snapshot().cycles
                       : -1;
        };
        player.find<QWidget>("seed")->setFocus(Qt::TabFocusReason);
        player.type("7");
        // The first release took as many with --seed 7.
        QCOMPARE(cyclesOfRun(), 30841);

        for (const char *slider :
             {"pokeAfter", "pokeSize", "temperature", "temperature", "cooling"})
            QTest::keyClick(player.find<QSlider>(slider), Qt::Key_Right);
        Annealer expected(puzzle(allOn), {MoveKind::SinglePresses, 11, 3, 0.2, 0.9999999}, 7);
        expected.run(100'000'000);
        QCOMPARE(cyclesOfRun(), expected.cycles());
        player.clickButton("originalMethod");
        player.clickButton("ownMethod");
        QCOMPARE(cyclesOfRun(), 30841);
    }

    void aClickOnInitialChangesThePuzzleAndSparesTheGame()
    {
        const Player player("000/000/111");
        player.click({0, 0});
        const Game played = player.game();
        player.goTo("watch");
        goFlatOut(player);
        QVERIFY(!player.isInSight("finalBoard"));
        player.click({1, 1});
        QCOMPARE(player.lights(), board("110/110/111"));
        QTRY_COMPARE_WITH_TIMEOUT(player.text("found"), "1 of 1", 60'000);
        QVERIFY(solves(player.marks("solutionBoard").presses, puzzle("110/110/111")));
        QCOMPARE(player.place(), "watch");
        player.goTo("play");
        QVERIFY(player.game().hasSamePlay(played));

        player.choose("finalOn");
        player.goTo("watch");
        QCOMPARE(player.lights("finalBoard"), board("111/111/111"));
    }

    void theCaptionsOfARunLeadToItsBoard_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("rareVerdict");
        QTest::newRow("original") << "originalMethod" << "it pokes";
        QTest::newRow("cooling") << "coolingMethod" << "kept by chance";
    }

    void theCaptionsOfARunLeadToItsBoard()
    {
        const QFETCH(QString, method);
        const QFETCH(QString, rareVerdict);
        const Player player;
        player.key(Qt::Key_P);
        player.openText(allOn);
        player.goTo("watch");
        player.clickButton(method);
        const Rules rules = player.game().rules();
        Board lights = board(allOn);
        QString verdicts;
        for (int cycle = 1; cycle <= 30 || (cycle <= 500 && !verdicts.contains(rareVerdict));
             ++cycle) {
            player.clickButton("stepButton");
            QTRY_VERIFY(player.text("annealerLead").startsWith(QString("Cycle %1:").arg(cycle)));
            const QString verdict = player.text("annealerProgress");
            const bool isPoke = verdict.contains("pokes");
            Board after = lights;
            for (const Cell button : cellsNamedIn(isPoke ? verdict : player.text("annealerLead")))
                rules.press(after, button);
            QVERIFY(
                player.text("annealerHeadline")
                    .startsWith(QString("%1 → %2 wrong").arg(lights.total()).arg(after.total())));
            lights = verdict.contains("taken back") ? lights : after;
            QCOMPARE(player.lights("lightsOn"), lights);
            verdicts += verdict;
        }
        QVERIFY(verdicts.contains("taken back") && verdicts.contains(rareVerdict));
    }

    void itStartsSlowlyUntilThePlayerSetsASpeed()
    {
        const Player player(impossibleRows);
        const AnnealerControl &annealer = player.session().annealer;
        QCOMPARE(annealer.speed(), 5'000);
        player.goTo("watch");
        QCOMPARE(annealer.speed(), 2);
        QVERIFY(!player.isInSight("solutionCover"));
        QTRY_VERIFY(player.isInSight("annealerLead"));

        player.key(Qt::Key_BracketRight);
        player.goTo("play");
        QCOMPARE(annealer.speed(), 5);
        QTRY_VERIFY(player.text("annealerLead").startsWith("Cycle"));
        player.goTo("watch");
        player.clickButton("ownPace");
        QVERIFY(!player.isInSight("ownPace"));
    }

    void itsOwnPaceRisesAndWaitsAtAPoke()
    {
        AnnealerPace pace;
        pace.startSlowly();
        pace.follow({.cycles = 20, .step = AnnealerStep{.poke = {Cell{}}}});
        QVERIFY(pace.isHolding() && pace.speed() == 2);
        std::vector<int> reached;
        for (std::int64_t cycles = 21; cycles < 10'000; ++cycles) {
            pace.follow({.cycles = cycles});
            reached.push_back(pace.speed());
        }
        QVERIFY(std::ranges::is_sorted(reached) && reached[15] == 2 && reached.back() == 5'000);
    }

    void aRunEndsWithItsTriesItsPressesAndThePar()
    {
        const Player player(allOn);
        player.goTo("watch");
        goFlatOut(player);
        player.clickButton("ownMethod");
        player.find<QWidget>("seed")->setFocus(Qt::TabFocusReason);
        player.type("7");
        player.clickButton("runAgain");
        QTRY_COMPARE_WITH_TIMEOUT(
            player.text("annealerHeadline"),
            "Solved its copy after 30,841 tries, with 15 presses. The shortest has 15.", 60'000);
    }

    void fromALevelItWorksOnABoardOfItsOwn()
    {
        Player player;
        player.pickLevel("overlaps-01");
        player.click({0, 0});
        const Game level = player.game();
        player.goTo("watch");
        const Board own = player.lights();
        QVERIFY(own != level.lights());
        player.click({2, 2});
        QCOMPARE(player.lights(), own + marksOn({5, 5}, {{2, 2}}));
        QVERIFY(!QApplication::activeModalWidget());
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.lights(), own);

        player.clickButton("myBoard");
        QCOMPARE(player.text("annealerProgress"), "Waiting, so as not to spoil this puzzle.");
        player.clickButton("ownBoard");
        player.relaunch();
        QVERIFY(player.session().document.isStudying());
        player.goTo("play");
        QVERIFY(player.game().hasSamePlay(level) && !player.game().isAssisted());
        QCOMPARE(player.session().autosaver.unfinished(10).size(), 0U);
    }

    void theRaceEndsInTheRunsOfEachMethod()
    {
        const Player player("110/011/101");
        player.goTo("watch");
        player.clickButton("race");
        const Race &race = player.session().race;
        QTRY_VERIFY_WITH_TIMEOUT(player.text("raceResult").endsWith("of 200 runs:"), 60'000);
        QCOMPARE(race.lanes().size(), 3U);
        const int seed = player.session().annealer.seed();
        for (int index = 0; const Race::Lane &lane : race.lanes()) {
            std::vector<qint64> cycles;
            for (int run = 0; run < 200; ++run) {
                Annealer annealer(player.game().puzzle(), settingsOf(namedMethods.at(index)),
                                  seed + run);
                annealer.run(Race::cap);
                cycles.push_back(annealer.cycles());
            }
            QCOMPARE(lane.live.cycles, cycles.front());
            std::ranges::sort(cycles);
            QCOMPARE(lane.cycles, cycles);
            QVERIFY(player.lights("lane" + QString::number(index++)).isDark());
        }
        QVERIFY(player.view("lane3")->accessibleDescription().startsWith("Calculated"));
        player.clickButton("race");
        QVERIFY(player.isInSight("lightsOn"));
    }

    void aRaceOnAnImpossibleBoardCanBeStoppedAndEndsByItself()
    {
        const Player player(impossibleRows);
        player.goTo("watch");
        player.clickButton("race");
        const Race &race = player.session().race;
        QTRY_VERIFY(race.lanes().front().live.cycles > 2);
        player.clickButton("race");
        QVERIFY(!race.isRunning() && race.lanes().front().live.cycles < Race::cap);

        player.clickButton("race");
        player.clickButton("race");
        QTRY_VERIFY_WITH_TIMEOUT(!race.isRunning(), 60'000);
        QVERIFY(player.text("raceResult").startsWith("This board is impossible"));
        QVERIFY(
            player.view("lane0")->accessibleDescription().startsWith("Gave up after 1,000,000"));
        QVERIFY(!player.isInSight("comparison"));
    }

    void chartsShowValuesOnHover()
    {
        const Player player;
        player.key(Qt::Key_P);
        player.openText("10");
        for (int i = 0; i < 50; ++i)
            player.key(Qt::Key_Period);
        QTRY_COMPARE(player.text("cycles"), "50");

        const auto notesAcross = [&](const QString &name) {
            const auto *chart = player.find<Chart>(name);
            QStringList notes;
            for (QPoint point(0, chart->height() / 2); point.x() < chart->width();
                 point.rx() += 3) {
                QTest::mouseMove(player.window().windowHandle(),
                                 chart->mapTo(&player.window(), point));
                notes << chart->note();
            }
            return notes;
        };
        const QStringList recent = notesAcross("recentHistory");
        QVERIFY(recent.contains("cycle 1: 1 error") && recent.contains("cycle 50: 1 error"));
        const QStringList full = notesAcross("fullHistory");
        QVERIFY(full.contains("cycles at 1 error: 50") && full.contains("cycles at 0 errors: 0"));
    }

    void axesUseRoundNumbers()
    {
        const auto ticks = [](qint64 low, qint64 high) {
            const AxisScale scale = AxisScale::covering(low, high, 4);
            return QList{scale.low, scale.high, scale.step};
        };
        QCOMPARE(ticks(0, 0), (QList<qint64>{0, 1, 1}));
        QCOMPARE(ticks(0, 13), (QList<qint64>{0, 15, 5}));
        QCOMPARE(ticks(612, 655), (QList<qint64>{600, 660, 20}));
        QCOMPARE(ticks(0, 7'000'000'001), (QList<qint64>{0, 8'000'000'000, 2'000'000'000}));
        QCOMPARE(compactNumber(950), "950");
        QCOMPARE(compactNumber(1'500), "1.5k");
        QCOMPARE(compactNumber(999'999), "1M");
    }

    void anOrderedAnswerShowsItsOrder()
    {
        const Player player("011\n011\n001\npresses: lit");
        player.goTo("watch");
        player.waitForBackgroundWork();
        player.clickButton("solutionCover");
        player.key(Qt::Key_S);
        for (const char *name : {"solutionBoard", "board"}) {
            Game game = player.game();
            for (const Press press : pressesOf(player.marks(name).order))
                QVERIFY(game.press(press));
            QVERIFY2(game.isWon(), name);
        }
    }
};

LIGHTSOUT_TEST(TestWatching)
#include "tst_watching.moc"
