#include "core/levels/catalogue.h"
#include "core/text/names.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/board/picture_card.h"
#include "ui/widgets/stars.h"

#include <QClipboard>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTreeWidget>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Two presses, in opposite corners.
constexpr auto cornersLevel = "first-light-03";
/// No repeats are allowed.
constexpr auto strictLevel = "masterworks-01";

int tileStars(const Player &player, const QString &id)
{
    player.openChapterOf(id);
    const int stars = player.find<PictureCard>(id)->stars().value_or(-1);
    player.goTo("play");
    return stars;
}

bool isAsking()
{
    return qobject_cast<QMessageBox *>(QApplication::activeModalWidget()) != nullptr;
}

/// Does as the hints say until the board is cleared. Returns the number of undos.
int followHints(const Player &player)
{
    static const QRegularExpression undoHint(R"(^Undo (\d+) move)");
    int undos = 0;
    while (!player.game().isWon()) {
        player.key(Qt::Key_H, Qt::ShiftModifier);
        if (!QTest::qWaitFor([&] { return player.session().adviser.hint().has_value(); }))
            return -1;
        const int count = undoHint.match(player.text("hintText")).captured(1).toInt();
        // Having undone that many must be enough.
        if (count > 0 && undos > 0)
            return -1;
        for (int i = 0; i < count; ++i, ++undos)
            player.key(Qt::Key_Z, Qt::ControlModifier);
        if (count == 0)
            player.click(*player.marks().hint);
    }
    return undos;
}

} // namespace

class TestScoring : public QObject
{
    Q_OBJECT

private slots:
    void aNewcomerPlaysThroughTheFirstChapter()
    {
        const Player player;
        player.goTo("levels");
        player.clickButton("continueLevelsButton");
        for (int number = 1; number <= 10; ++number) {
            QCOMPARE(player.text("title"), QString("Level %1").arg(number));
            player.clickShortest();
            QCOMPARE(player.find<Stars>("winStars")->earned(), 3);
            player.key(Qt::Key_Return);
        }
        QCOMPARE(tileStars(player, "first-light-10"), 3);
        QCOMPARE(player.session().scores.progress().starsIn(allLevels()), 30);
    }

    void aLevelIsPickedByKeyboard()
    {
        const Player player;
        player.key(Qt::Key_2, Qt::ControlModifier);
        for (const Qt::Key key :
             {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab,
              Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Tab,
              Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            player.key(key);
        QCOMPARE(player.game().origin().id, "the-chase-07");
        QVERIFY(player.view()->hasFocus());
    }

    void playingItOutDoesNotRunIntoAFailure()
    {
        const Player player;
        player.pickLevel(strictLevel);
        player.click({0, 0});
        player.click({0, 0});
        player.key(Qt::Key_D);
        player.key(Qt::Key_Return);
        QTRY_VERIFY(player.text("hintText").startsWith("Undo"));
        QCOMPARE(player.game().cursor(), 2);
    }

    void everyChapterHasAName()
    {
        const Player player;
        for (const Chapter &chapter : catalogue()->chapters())
            QVERIFY2(!packText(chapter.title, chapter.id).isEmpty(), qPrintable(chapter.id));
    }

    void helpAndUndoCostStarsAndTheBestResultStays()
    {
        const Player player;
        player.pickLevel(cornersLevel);
        QCOMPARE(followHints(player), 0);
        QCOMPARE(tileStars(player, cornersLevel), 1);

        player.clickButton("restartButton");
        player.click({2, 2});
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.clickShortest();
        QVERIFY(player.text("winResult").contains("with undo"));
        QCOMPARE(tileStars(player, cornersLevel), 2);

        player.clickButton("restartButton");
        followHints(player);
        QCOMPARE(player.find<Stars>("winStars")->earned(), 1);
        QCOMPARE(tileStars(player, cornersLevel), 2);
        QVERIFY(
            player.find<PictureCard>(cornersLevel)->accessibleName().contains("fewest: 2 moves"));
    }

    void tooManyRepeatsDoNotPass()
    {
        const Player player;
        player.pickLevel(strictLevel);
        player.click({0, 0});
        player.click({0, 0});
        QCOMPARE(player.text("repeats"), "1/0");
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.text("repeats"), "0/0");

        player.click({0, 0});
        player.clickShortest();
        QCOMPARE(player.text("winHeadline"), "Cleared, but too many repeats");
        QCOMPARE(player.marks().flagged.litCells(), (std::vector<Cell>{{0, 0}}));
        QCOMPARE(tileStars(player, strictLevel), 0);

        // The review would give the answer away, so it waits to be asked for.
        player.showMoves();
        player.waitForBackgroundWork();
        QVERIFY(!player.find<QWidget>("review")->isVisible());
        QCOMPARE(player.text("verdict"), "Cleared, but not passed");
        player.clickButton("reviewButton");
        player.key(Qt::Key_Return);
        QTRY_VERIFY(player.find<QWidget>("review")->isVisible());

        player.key(Qt::Key_Return);
        QCOMPARE(player.text("moves"), "0");
        QCOMPARE(player.game().origin().id, strictLevel);
    }

    void hintsAlwaysLeadToAPass()
    {
        const Player player;
        Random random(1);
        int gamesWithUndos = 0;
        for (const char *id : {"small-rooms-04", "small-rooms-09", "deep-night-11", "gallery-06",
                               strictLevel, "signs-01"}) {
            player.pickLevel(id);
            const Size size = player.lights().size();
            for (int strays = 2 + random.below(14); strays > 0; --strays)
                player.click(size.cellAt(random.below(int(size.cellCount()))));
            const int undos = followHints(player);
            QVERIFY(undos >= 0);
            QCOMPARE(tileStars(player, id), 1);
            gamesWithUndos += undos > 0 ? 1 : 0;
        }
        QVERIFY(gamesWithUndos >= 3);
    }

    void nothingSpoilsALevelUnasked()
    {
        const Player player;
        player.pickLevel(cornersLevel);
        player.goTo("watch");
        player.clickButton("chasedMethod");
        player.key(Qt::Key_BracketRight);
        player.key(Qt::Key_BracketRight);
        player.clickButton("myBoard");
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_D, Qt::Key_E, Qt::Key_P, Qt::Key_Period}) {
            player.key(key);
            QVERIFY(isAsking());
            player.key(Qt::Key_Escape);
        }
        player.key(Qt::Key_F7);

        player.waitForBackgroundWork();
        QVERIFY(player.game() == findLevel(cornersLevel)->newGame());
        QCOMPARE(player.lights("lightsOn"), player.lights());
        QCOMPARE(player.text("found"), "0 of 4");
        QVERIFY(!player.find<QAction>("solution")->isChecked());

        player.key(Qt::Key_P);
        player.key(Qt::Key_Return);
        QTRY_COMPARE(player.text("found"), "1 of 4");
        QVERIFY(player.game().isAssisted());
    }

    void solveWorksOnACopyWhileTheLevelWaits()
    {
        const Player player;
        player.pickLevel(cornersLevel);
        player.click({0, 0});
        player.key(Qt::Key_E);
        player.key(Qt::Key_Return);
        player.click({2, 2});
        QVERIFY(!player.game().isScored() && !player.game().allowance());

        player.pickLevel(cornersLevel);
        QCOMPARE(player.text("moves"), "1");
        QVERIFY(player.game().isAssisted());
    }

    void undoDoesNotBringALevelIntoSolve()
    {
        const Player player;
        player.pickLevel(cornersLevel);
        player.openText("11");
        player.key(Qt::Key_E);
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.text("title"), "Stuck in another game?");
        player.goTo("play");
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.text("title"), "Level 3");
        QVERIFY(player.text("notice").contains("Level 3"));
        QVERIFY(!player.game().isAssisted() && player.session().adviser.isGuarded());
    }

    void theLevelsGoOnFromTheLastPlayedOrTheFirstNotPassed()
    {
        Player player;
        for (const int number : {1, 2, 121}) {
            player.pickLevel(allLevels()[number - 1].id);
            player.clickShortest();
        }
        player.key(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(player.text("title"), "Level 3");

        player.key(Qt::Key_N);
        player.key(Qt::Key_D, Qt::ControlModifier);
        player.relaunch();
        player.key(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(player.text("title"), "Level 4");

        player.pickLevel(allLevels().back().id);
        player.clickShortest();
        player.key(Qt::Key_Return);
        QCOMPARE(player.text("title"), "Level 3");
    }

    void aDailyThatWasPlayedOutStartsNoStreak()
    {
        Player player;
        player.session().today = [] { return QDate(2026, 12, 28); };
        player.key(Qt::Key_D, Qt::ControlModifier);
        player.key(Qt::Key_D);
        QVERIFY(player.answerMessage("Go ahead").contains("streak"));
        QTRY_VERIFY_WITH_TIMEOUT(player.game().isWon(), 60'000);
        player.relaunch();
        QCOMPARE(player.text("winHeadline"), "Solved with help");
        QVERIFY(player.text("winResult").contains("not counted for the streak"));
        QVERIFY(player.session().scores.progress().dailies.empty());

        player.clickButton("restartButton");
        followHints(player);
        QVERIFY(player.text("winResult").contains("streak: 1 day"));
    }

    void aDailyResultSaysThatTheAnswerWasSeenFirst()
    {
        Player player;
        const auto copiedResult = [&] {
            player.clickShortest();
            player.choose("copyDailyResult");
            return QGuiApplication::clipboard()->text();
        };
        player.key(Qt::Key_D, Qt::ControlModifier);
        player.key(Qt::Key_S);
        player.answerMessage("Go ahead");
        player.key(Qt::Key_R, Qt::ControlModifier);
        player.relaunch();
        const QString replayed = copiedResult();
        QVERIFY2(replayed.contains("★★★") && replayed.contains("after seeing an answer"),
                 qPrintable(replayed));

        player.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!copiedResult().contains("after seeing"));
    }

    void theDailyPuzzleKeepsAStreakAndFeedsTheStatistics()
    {
        const Player player;
        QDate today(2026, 12, 30);
        player.session().today = [&] { return today; };
        for (const auto &[days, streak] :
             {std::pair{0, "1 day"}, {1, "2 days"}, {0, "2 days"}, {2, "1 day"}}) {
            today = today.addDays(days);
            player.key(Qt::Key_D, Qt::ControlModifier);
            player.clickShortest();
            QVERIFY2(player.text("winResult").contains(QString("streak: ") + streak), streak);
        }
        // Winning the same game over again counts once.
        const Cell last = player.game().moves().back().button;
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.click(last);
        player.dealNext();
        player.click({0, 0});

        player.goTo("levels");
        player.clickButton("statisticsButton");
        QCOMPARE(player.text("gamesWon"), "4 of 5");
        QCOMPARE(player.text("dailies"), "3");
        QCOMPARE(player.text("streak"), "1 day");
        QCOMPARE(player.text("longestStreak"), "2 days");
        QCOMPARE(player.find<QTreeWidget>("bestTimes")->topLevelItemCount(), 3);
    }

    void aHintSaysWhatItCostsAndAChapterSaysWhenItIsComplete()
    {
        const Player player;
        player.pickLevel("first-light-10");
        player.waitForBackgroundWork();
        player.key(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(player.text("notice"), "With help, this try earns one star.");
        player.clickShortest();
        QCOMPARE(player.text("winHeadline"), "Solved at par");
        player.pickLevel("first-light-01");
        for (int level = 1; level <= 9; ++level) {
            player.clickShortest();
            QCOMPARE(player.text("winHeadline"),
                     level < 9 ? "Solved at par" : "Chapter complete: First Light");
            player.key(Qt::Key_Return);
        }
    }
};

LIGHTSOUT_TEST(TestScoring)
#include "tst_scoring.moc"
