#include "core/text/wording.h"
#include "tests/support/brute_force.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/theme/theme.h"

#include <QMenuBar>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Two presses: the top left and the bottom right.
constexpr auto corners = "1100/1000/0001/0011";

QColor colourAt(const Player &player, Cell cell)
{
    return player.view()->grab().toImage().pixelColor(player.centreOf(cell));
}

} // namespace

class TestPlaying : public QObject
{
    Q_OBJECT

private slots:
    void opensOnASolvableFiveByFive()
    {
        const Player player;
        QCOMPARE(player.lights().size(), (Size{5, 5}));
        QVERIFY(!player.lights().isDark());
        QVERIFY(player.view()->hasFocus());
        QTRY_COMPARE(player.text("verdict"), "Solvable · 4 solutions");
    }

    void isWonByClicks()
    {
        const Player player(corners);
        QTRY_COMPARE(player.text("par"), "2");
        player.click({0, 0});
        QCOMPARE(player.lights(), board("0000/0000/0001/0011"));
        QCOMPARE(player.text("moves"), "1");
        QCOMPARE(player.text("winHeadline"), "");

        player.click({3, 3});
        QCOMPARE(player.text("winHeadline"), "Solved at par");
        QVERIFY(player.text("winResult").startsWith("2 moves"));
        QVERIFY(!player.text("winResult").contains("help"));

        player.clickButton("nextPuzzleButton");
        QTRY_COMPARE(player.text("moves"), "0");
        QCOMPARE(player.lights().size(), (Size{4, 4}));
        QVERIFY(!player.lights().isDark());
    }

    void isWonByKeysWithTheCursorStoppingAtTheEdges()
    {
        const Player player(corners);
        for (int i = 0; i < 6; ++i) {
            player.key(Qt::Key_Up);
            player.key(Qt::Key_Left);
        }
        QCOMPARE(player.view()->scene().cursor, (Cell{0, 0}));
        player.key(Qt::Key_Return);
        for (int i = 0; i < 6; ++i) {
            player.key(Qt::Key_Down);
            player.key(Qt::Key_Right);
        }
        player.key(Qt::Key_Space);
        QVERIFY(player.text("winHeadline").startsWith("Solved"));
        player.key(Qt::Key_Return);
        QTRY_COMPARE(player.text("moves"), "0");
    }

    void hoveringPreviewsThePress()
    {
        const Player player(corners);
        const QPoint point = player.view()->mapTo(&player.window(), player.centreOf({0, 1}));
        QTest::mouseMove(player.window().windowHandle(), point);
        QTRY_COMPARE(player.view()->scene().preview,
                     (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}, {1, 1}}));
        QCOMPARE(player.lights(), board(corners));
    }

    void lightsArePaintedInBothThemes()
    {
        const Player player(corners);
        for (const char *choice : {"lightTheme", "darkTheme"}) {
            player.choose(choice);
            QCOMPARE(theme().window.lightness() > 127, choice == QString("lightTheme"));
            player.click({0, 0});
            QTRY_VERIFY(qGray(colourAt(player, {0, 0}).rgb()) < 100);
            player.click({0, 0});
            QTRY_VERIFY(qGray(colourAt(player, {0, 0}).rgb()) > 200);
        }
    }

    void undoesRedoesAndRestarts()
    {
        const Player player(corners);
        player.click({1, 1});
        const Board afterOne = player.lights();
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.lights(), board(corners));
        player.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player.lights(), afterOne);

        for (const Qt::Key key : {Qt::Key_R, Qt::Key_N}) {
            player.key(key, key == Qt::Key_R ? Qt::ControlModifier : Qt::NoModifier);
            QTRY_COMPARE(player.text("moves"), "0");
            player.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(player.lights(), afterOne);
            QCOMPARE(player.text("moves"), "1");
        }
    }

    void hintsWinInTheNumberAnnouncedWhateverCameBefore()
    {
        const Size size{4, 4};
        const BruteForce truth(Rules::classic(size));
        Random random(1);
        const Player player;
        for (int round = 0; round < 6; ++round) {
            player.openText("1111/1111/1111/1111");
            for (int strays = 0; strays < 3 * round; ++strays) {
                player.key(Qt::Key_H);
                player.click(size.cellAt(random.below(16)));
            }
            for (int toGo = truth.fewestFor(player.lights()); toGo > 0; --toGo) {
                player.key(Qt::Key_H, Qt::ShiftModifier);
                QTRY_VERIFY(player.marks().hint);
                QVERIFY(player.text("hintText").contains(QString("(%1 press").arg(toGo)));
                player.key(Qt::Key_Return);
                QVERIFY(!player.marks().hint);
            }
            QVERIFY(player.text("winResult").endsWith("with help"));
        }
    }

    void theOverlayStaysRightAsThePlayerGoesOn()
    {
        const Size size{4, 4};
        const BruteForce truth(Rules::classic(size));
        const Player player("1111/1111/1111/1111");
        player.key(Qt::Key_S);
        QTRY_COMPARE(player.marks().presses.total(), 4);

        Random random(2);
        for (int i = 0; i < 25 && !player.game().isWon(); ++i) {
            if (i % 4 == 3)
                player.key(Qt::Key_Z, Qt::ControlModifier);
            else
                player.click(size.cellAt(random.below(16)));
            QVERIFY(solves(player.marks().presses, Puzzle::classic(player.lights())));
            QTRY_VERIFY(player.session().adviser.isSettled());
            QCOMPARE(player.marks().presses.total(), truth.fewestFor(player.lights()));
        }
        player.clickAll(player.marks().presses);
        QVERIFY(player.game().isWon());
        QVERIFY(player.marks().presses.isDark());

        player.dealNext();
        QTRY_VERIFY(player.session().adviser.isSettled());
        QVERIFY(player.marks().presses.isDark() && !player.game().isAssisted());
    }

    void playsItOut()
    {
        const Player player(corners);
        player.key(Qt::Key_D);
        QTRY_COMPARE(player.text("winHeadline"), "Solved with help");
        QVERIFY(!player.session().playback.isRunning());
    }

    void aClickStopsThePlayingOut()
    {
        const Player player(allOn);
        player.key(Qt::Key_D);
        QTRY_VERIFY(player.game().cursor() > 0);
        player.click({2, 2});
        QVERIFY(!player.session().playback.isRunning());
        QVERIFY(!player.find<QAction>("playOut")->isChecked());
    }

    void saysWhenTheBoardIsImpossible()
    {
        const Player player(impossibleRows);
        QTRY_VERIFY(player.text("whyLink").startsWith("Impossible"));
        player.click({2, 2});
        QVERIFY(player.text("whyLink").startsWith("Impossible"));
        QVERIFY(!player.find<QAction>("hint")->isEnabled());
        QCOMPARE(player.text("par"), "–");
    }

    void aLongStripScrollsToTheHint()
    {
        const Player player(QString(2497, u'0') + "11");
        player.key(Qt::Key_H);
        QTRY_VERIFY(player.marks().hint);
        QTRY_VERIFY(player.view()->visibleRegion().contains(player.centreOf(*player.marks().hint)));
    }

    void theClockRunsFromTheFirstMoveToTheWin()
    {
        const Player player(corners);
        QTest::qWait(20);
        player.click({0, 0});
        QCOMPARE(player.game().timePlayed().count(), 0);
        QTest::qWait(20);
        player.click({3, 3});
        const auto atWin = player.game().timePlayed();
        QVERIFY(atWin.count() > 0);
        QTest::qWait(20);
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.game().timePlayed(), atWin);
        QCOMPARE(timeText(std::chrono::seconds(3723)), "1:02:03");
    }

    void noKeyIsUsedTwiceAndTheGameMenuIsShort()
    {
        const Player player;
        QSet<QKeySequence> keys;
        QList<QAction *> actions;
        for (const ActionSet *set : player.window().findChildren<ActionSet *>())
            actions << set->findChildren<QAction *>();
        for (QAction *action : std::as_const(actions)) {
            for (const QKeySequence &key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
        QVERIFY(keys.size() > 30);
        const QMenu *game = player.window().menuBar()->actions().front()->menu();
        QCOMPARE_LE(std::ranges::count(game->actions(), false, &QAction::isSeparator), 12);
    }
};

LIGHTSOUT_TEST(TestPlaying)
#include "tst_playing.moc"
