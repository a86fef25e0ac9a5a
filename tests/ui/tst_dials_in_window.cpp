#include "core/solve/plan.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QAbstractButton>
#include <QTableView>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QByteArray dialText(const QString &name)
{
    return contentsOf(dataPath("samples/dials/" + name));
}

void clickArrow(const Player &player, Press press)
{
    QTest::mouseClick(player.view(), Qt::LeftButton, {},
                      player.view()->boardGeometry().arrowRect(press).center().toPoint());
}

/// Clicks where each knob is to be, unless it is there. Returns the number of clicks.
int placeKnobs(const Player &player, const Board &lights)
{
    int clicks = 0;
    for (int light = 0; light < lights.size().width; ++light) {
        if (player.lights().at({0, light}) == lights.at({0, light}))
            continue;
        const BoardGeometry &geometry = player.view()->boardGeometry();
        const QPointF place = geometry.layout().dials->placeOf(light, lights.at({0, light}));
        QTest::mouseClick(player.view(), Qt::LeftButton, {}, geometry.pointAt(place).toPoint());
        ++clicks;
    }
    return clicks;
}

void clickItem(const Player &player, const QString &name, int row, int column = 0)
{
    auto *view = player.find<QAbstractItemView>(name);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
}

QStringList stepsInWords(const Player &player)
{
    const QAbstractItemModel *model = player.find<QAbstractItemView>("checklist")->model();
    QStringList steps;
    for (int row = 0; row < model->rowCount(); ++row)
        steps << model->index(row, 0).data().toString();
    return steps;
}

} // namespace

class TestDialsInWindow : public QObject
{
    Q_OBJECT

private slots:
    void aLockTakesAtMostTwentyClicks()
    {
        const Puzzle lock = described(dialText("sliding-lock.txt"));
        const Player player;
        player.goTo("solve");
        player.clickButton("kind_lock");
        int clicks = 4 + placeKnobs(player, lock.initial);
        player.clickButton("goOn");
        for (const Cell plate : lock.rules.buttons()) {
            for (const auto &[light, amount, sets] : lock.rules.wiresOf(plate)) {
                for (int left = light == plate ? 0 : (3 - amount) / 2; left > 0; --left, ++clicks)
                    clickItem(player, "ruleTable", plate.column, light.column);
            }
        }
        player.clickButton("goOn");
        QCOMPARE(clicks, 16);
        QTRY_COMPARE(player.text("answerTitle"), "9 pushes in 3 steps");
        QVERIFY(player.text("answerNote").endsWith("Nothing shorter exists."));
        QCOMPARE(stepsInWords(player),
                 (QStringList{"1. Push D right four times", "2. Push C left three times",
                              "3. Push B left twice"}));

        clickItem(player, "checklist", 0);
        clickArrow(player, {{0, 4}, 1});
        QTRY_COMPARE(player.text("answerTitle"), "6 pushes in 3 steps to go");
        clickItem(player, "checklist", int(stepsInWords(player).size()) - 1);
        QCOMPARE(player.text("answerTitle"), "Solved");
        clickItem(player, "checklist", 1);
        QCOMPARE(player.game().cursor(), 4);

        // The next lock may be linked in another way.
        QTRY_VERIFY(player.text("answerTitle").endsWith("to go"));
        clickItem(player, "checklist", int(stepsInWords(player).size()) - 1);
        player.clickButton("nextLevel");
        placeKnobs(player, lock.initial);
        player.clickButton("stepAnswer");
        QTRY_COMPARE(player.text("answerTitle"), "Perhaps 9 pushes in 3 steps");
    }

    void aLockThatWasNotToldProvesNothing()
    {
        Game other(described(dialText("sliding-lock.txt")));
        const Player player;
        player.goTo("solve");
        player.clickButton("kind_lock");
        placeKnobs(player, other.lights());
        player.clickButton("stepAnswer");
        QTRY_VERIFY(player.text("answerTitle").startsWith("Perhaps"));

        player.clickButton("stepRule");
        player.clickButton("tryEach");
        clickArrow(player, {{0, 2}, 1});
        QCOMPARE(player.text("finishTrial"), "It is stuck");
        player.clickButton("finishTrial");
        QCOMPARE(player.text("ruleStatus"), "Not known yet: A, B, C, D, E.");
        for (const Press push :
             {Press({0, 2}, -1), Press({0, 0}, -1), Press({0, 1}), Press({0, 3}), Press({0, 4})}) {
            QVERIFY(other.press(push));
            clickArrow(player, push);
            placeKnobs(player, other.lights());
            player.clickButton("finishTrial");
        }
        QVERIFY(player.game().rules() == other.rules());
        player.clickButton("stepAnswer");
        QTRY_VERIFY(player.text("answerNote").endsWith("Nothing shorter exists."));
        QVERIFY(wins(other.remainingPuzzle(), pressesOf(player.marks().order)));
    }

    void ringsAreSetAndTriedByTheirPlaces()
    {
        Game other(
            described("states: 6\nways: both\nstart: 2 5 1\nA: 1+2, 2 -1\nB: 2 +3, 3\nC: 3"));
        const Player player;
        player.goTo("solve");
        player.clickButton("kind_rings");
        placeKnobs(player, other.lights());
        player.clickButton("twoWays");
        player.clickButton("goOn");
        for (const Cell lever : other.rules().buttons()) {
            other.press(lever);
            player.click(lever);
            placeKnobs(player, other.lights());
        }
        player.clickButton("goOn");
        QVERIFY(player.game().rules() == other.rules());
        player.waitForBackgroundWork();
        const Answer answer = *player.session().adviser.answer();
        QCOMPARE(answer.solvable ? std::optional(int(answer.length())) : std::nullopt,
                 fewestByPositions(other.remainingPuzzle()));
    }

    void theTableSetsALightAndSomeNeedNotCount()
    {
        const Player player;
        player.goTo("solve");
        player.clickButton("kind_levers");
        player.clickAll(board("110000/000000"));
        player.clickButton("uncountedLights");
        player.click({0, 1});
        player.clickButton("stepRule");
        player.clickButton("fillTable");
        player.type("=0");
        player.key(Qt::Key_Return);
        QTRY_VERIFY(player.game().rules().setsLights());
        player.clickButton("goOn");
        QTRY_COMPARE(stepsInWords(player), QStringList{"1. Press A once"});
    }

    void aLockIsPlayedByArrowsAndKeys()
    {
        Player player;
        player.openText(dialText("sliding-lock.txt"));
        clickArrow(player, {{0, 2}, 1});
        QCOMPARE(player.text("notice"), "That is stuck: C would pass its end.");
        QVERIFY(player.view()->effects().shifts().contains({0, 2}));
        QCOMPARE(player.game().cursor(), 0);

        player.key(Qt::Key_Down);
        player.key(Qt::Key_Right);
        player.key(Qt::Key_Left);
        player.key(Qt::Key_Return, Qt::ShiftModifier);
        QVERIFY(player.game().moves()
                == (std::vector<Press>{{{0, 3}, 1}, {{0, 3}, -1}, {{0, 3}, -1}}));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        const Game before = player.game();
        player.relaunch();
        QVERIFY(player.game().hasSamePlay(before));

        for (int hints = 0; hints < 9; ++hints) {
            player.key(Qt::Key_H);
            QTRY_VERIFY(player.marks().hint);
            // Space pushes the way that the hint shows.
            if (hints % 2 == 0)
                player.key(Qt::Key_Space);
            else
                clickArrow(player, {*player.marks().hint, player.marks().hintTimes});
        }
        QVERIFY(player.game().isWon());
    }

    void aDialTurnsBackByItsArrowOrARightClick()
    {
        const Player player;
        player.openText(dialText("both-ways.txt"));
        clickArrow(player, {{1, 0}, -1});
        QTest::mouseClick(player.view(), Qt::RightButton, {}, player.centreOf({1, 1}));
        QVERIFY(player.game().isWon());
        QVERIFY(player.game().pencil().isEmpty());
    }

    void theAnnealerAndTheLessonsSayThatTheyDoNotApply()
    {
        const Player player;
        player.openText(dialText("both-ways.txt"));
        QVERIFY(player.session().annealer.obstacle() == AnnealerControl::Obstacle::DialRules);
        player.goTo("learn");
        player.openLesson(2);
        QVERIFY(player.text("lessonMisfit").contains("does not apply"));
    }

    void escapeStopsASearchForAnOrder()
    {
        Random random(5);
        const Player player;
        player.session().document.start(Game(randomLock(14, 13, random)));
        const Adviser &adviser = player.session().adviser;
        QTRY_VERIFY(player.text("verdict").contains("Esc stops") || adviser.answer());
        QVERIFY(!adviser.isSettled());
        player.key(Qt::Key_Escape);
        QVERIFY(adviser.isSettled() && !adviser.isImpossible() && !adviser.answer()->minimal);
    }
};

LIGHTSOUT_TEST(TestDialsInWindow)
#include "tst_dials_in_window.moc"
