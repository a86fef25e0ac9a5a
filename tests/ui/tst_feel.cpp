#include "core/formats/progress_file.h"
#include "core/levels/daily.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/widgets/stars.h"

#include <QClipboard>
#include <QPushButton>
#include <QSignalSpy>
#include <QtEndian>

using namespace lightsout;
using namespace lightsout::test;

class TestFeel : public QObject
{
    Q_OBJECT

private slots:
    void aWinIsCelebratedUnlessAnimationIsOff()
    {
        for (const bool isAnimated : {true, false}) {
            const Player player;
            if (!isAnimated)
                player.choose("animation");
            player.pickLevel("first-light-01");
            player.click({2, 2});
            QCOMPARE(player.view()->effects().isRunning(), isAnimated);
            QCOMPARE(player.find<Stars>("winStars")->isArriving(), isAnimated);
            QCOMPARE(player.marks().afterglow, player.game().puzzle().initial);

            // Nothing waits for the celebration.
            player.key(Qt::Key_Return);
            QCOMPARE(player.game().origin().id, "first-light-02");
            QVERIFY(!player.view()->effects().isRunning() && player.marks().afterglow.isDark());
        }
    }

    void theLastOpenLevelFinishesItsChapter()
    {
        const Player player;
        const QSignalSpy sounds(&player.window().sound(), &SoundPlayer::played);
        for (const int number : {2, 3, 4, 5, 6, 7, 8, 1}) {
            player.pickLevel("levers-0" + QString::number(number));
            player.clickShortest();
            QCOMPARE(player.text("winHeadline") == "Chapter complete: Levers", number == 1);
            QCOMPARE(sounds.back().front(), number == 1 ? "chapter3" : "win3");
        }
        QVERIFY(player.text("winResult").contains("24 of this chapter's 24 stars"));
    }

    void thePitchRisesAcrossTheBoardAndTheRailMutesIt()
    {
        Player player("11111/11111/11111/11111/11111");
        const QSignalSpy sounds(&player.window().sound(), &SoundPlayer::played);
        for (const Cell cell : {Cell{4, 0}, {3, 1}, {0, 4}})
            player.click(cell);
        player.clickButton("soundButton");
        player.click({2, 2});
        QCOMPARE(sounds, (QList<QVariantList>{{"press0"}, {"press2"}, {"press9"}}));
        player.relaunch();
        QCOMPARE(player.find<QPushButton>("soundButton")->accessibleName(), "Turn the sound on");
    }

    void aNoteHasItsPitchAndFadesToSilence()
    {
        // Step 4 is the A of 440 Hz.
        const QByteArray samples = synthesise({{4}}).sliced(44);
        const auto at = [&](qsizetype index) {
            return qFromLittleEndian<qint16>(samples.constData() + (2 * index));
        };
        int rises = 0;
        for (int index = 1; index < synthesisRate / 4; ++index)
            rises += int(at(index - 1) < 0 && at(index) >= 0);
        QVERIFY(std::abs((4 * rises) - 440) <= 4);
        QVERIFY(at(0) == 0 && std::abs(at((samples.size() / 2) - 1)) < 20);
    }

    void aHintShowsItsCostBeforeItsLastStep()
    {
        const Player player;
        player.pickLevel("levers-03");
        player.click({1, 0});
        player.key(Qt::Key_Z, Qt::ControlModifier);
        for (const char *label : {"Hint", "Hint", "Hint (−1 ★)"}) {
            QCOMPARE(player.find<QPushButton>("hintButton")->text(), label);
            player.clickButton("hintButton");
            QTRY_COMPARE(player.marks().framed.litCells(), (std::vector<Cell>{{0, 0}}));
        }
        QVERIFY(player.marks().hint);
        QCOMPARE(player.find<QPushButton>("hintButton")->text(), "Hint");
    }

    void repeatsBeginAfterTheTechniquesWithAMarkAndAWarning()
    {
        const Player player;
        player.pickLevel("first-light-03");
        for (int press = 0; press < 20; ++press)
            player.click({2, 2});
        QVERIFY(!player.isInSight("repeats") && player.marks().repeated.isDark());
        player.clickShortest();
        QVERIFY(player.game().isPassed());

        player.pickLevel("locks-01");
        QVERIFY(player.text("message").contains("repeats are limited"));
        player.pickLevel("hexagons-02");
        player.click({0, 0});
        for (int repeats = 1; repeats <= 6; ++repeats) {
            player.click({2, 2});
            player.click({2, 2});
            QCOMPARE(player.marks().repeated.litCells(), (std::vector<Cell>{{2, 2}}));
            QVERIFY(player.text("message").contains(repeats < 6 ? "A diamond marks a repeat"
                                                                : "last repeat"));
        }
        QCOMPARE(player.marks().pressed.litCells(), (std::vector<Cell>{{0, 0}}));
    }

    void theDailyShapeKeepsTheStreakAndItsResultCanBeCopied()
    {
        Player player;
        player.session().today = [] { return QDate(2027, 1, 6); };
        player.goTo("levels");
        player.clickButton("dailyShapeButton");
        QVERIFY(player.game().rules().shape == Shape::Hexagon);
        player.clickShortest();
        player.clickButton("copyDailyResultButton");
        const QStringList lines = QGuiApplication::clipboard()->text().split(u'\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0], "Lights Out · 2027-01-06 · hexagon of side 3");
        QVERIFY(lines[1].startsWith("★★★ · 5 moves, par 5 · "));
        QCOMPARE(lines[2], "Streak: 1 day");

        player.relaunch();
        QCOMPARE(player.game().origin().id, dailyId({2027, 1, 6}, DailyKind::Shaped));
        QCOMPARE(
            player.session().scores.progress().recordOf(dailyGame({2027, 1, 6}).origin()).stars, 0);
        QCOMPARE(player.session().scores.progress().streak({2027, 1, 7}), 1);
        QCOMPARE(readProgress(contentsOf(dataPath("progress-2.json")))->streak({2027, 1, 7}), 1);
    }
};

LIGHTSOUT_TEST(TestFeel)
#include "tst_feel.moc"
