#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/follow/follower.h"
#include "core/game/generator.h"
#include "core/solve/plan.h"
#include "core/vision/look_colours.h"
#include "tests/support/boards.h"
#include "tests/support/drawn_boards.h"
#include "tests/support/drawn_desktop.h"
#include "tests/support/other_game.h"
#include "tests/support/test_program.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;
using namespace std::chrono_literals;

namespace {

/// A level that is won with every light pink, and shows each of its colours at least twice.
Puzzle followedLevel(const Rules &rules, Random &random)
{
    while (true) {
        Puzzle level = randomPuzzle(rules, rules.litBoard(), random);
        std::vector<int> counts(rules.states);
        for (const Cell light : rules.lights())
            ++counts[level.initial.at(light)];
        if (std::ranges::min(counts) > 1)
            return level;
    }
}

Rules watchedGrid(const char *reach, int states = 2)
{
    Rules rules = withStates(Rules::classic({5, 5}), states);
    rules.reach = *reachFromText(reach);
    return rules;
}

/// A player in front of a drawn desktop. Time passes only when it is told to.
class Onlooker
{
public:
    explicit Onlooker(const Rules &rules)
        : desktop(std::make_shared<DrawnDesktop>(followedLevel(rules, random)))
    {
    }

    /// Accepts the board that is found, and says that pink wins.
    void begin()
    {
        QVERIFY(!follower.choose());
        const Workbench &workbench = session.workbench;
        QCOMPARE(workbench.puzzle().rules.lights().size(), desktop->game.rules.lights().size());
        const auto pink = matchLooks({plainColours[1]}, workbench.evidence().looks);
        session.workbench.setGoal(workbench.puzzle().rules.uniformBoard(pink.value().front()));
        QVERIFY(follower.begin());
        wait(300ms);
    }

    /// At no frame may a button be believed to do what it does not.
    void wait(std::chrono::milliseconds time)
    {
        for (const auto end = desktop->now + time; desktop->now < end;) {
            desktop->now += follower.interval();
            follower.look(desktop->now);
            QVERIFY(QTest::qWaitFor(
                [this] { return !follower.isSearching() && session.adviser.answer(); }, 60'000));
            desktop->ringed.clear();
            if (const std::optional<Press> next = session.workbench.nextPress();
                next && follower.state() == Follower::State::Watching)
                desktop->ringed = {next->button};
            const RuleLearner &learner = session.workbench.learner();
            if (learner.puzzle().rules.size != desktop->game.rules.size)
                continue;
            for (const Observation &seen : learner.evidence().observations)
                QVERIFY(seen.change().litCells()
                        == desktop->game.rules.lightsOf(seen.press.button));
        }
    }

    Cell asked() const { return session.workbench.nextPress().value().button; }

    void press(Cell button)
    {
        desktop->pointAt(button);
        wait(300ms);
        desktop->click(button);
        ++presses;
        wait(desktop->fadeTime + 400ms);
    }

    void win()
    {
        const auto isWon = [this] { return desktop->game.isGoal(desktop->game.initial); };
        while (!isWon() && presses < 150 && !QTest::currentTestFailed()) {
            QCOMPARE(follower.state(), Follower::State::Watching);
            QVERIFY(session.workbench.nextPress());
            press(asked());
        }
        QVERIFY(isWon());
        QVERIFY(session.document.game().isAtGoal());
    }

    int par() const
    {
        return int(solvePuzzle(ExactSolver(desktop->game.rules), desktop->game).length());
    }

    bool seesTheLights() const
    {
        return groupsAlike(session.document.game().lights(), desktop->game.initial);
    }

    Random random{quint64(amountOfWork("LIGHTSOUT_SEED", 1))};
    std::shared_ptr<DrawnDesktop> desktop;
    QTemporaryDir folder;
    Preferences preferences{folder.filePath("settings.ini")};
    Session session{preferences, folder.path(), 1};
    Follower follower{session, desktop};
    int presses = 0;
};

} // namespace

/// Follow my game, with drawn frames.
class TestFollowing : public QObject
{
    Q_OBJECT

private slots:
    void animationsAndHighlightsTeachNothing_data()
    {
        QTest::addColumn<int>("fade");
        QTest::addColumn<bool>("highlights");
        QTest::addColumn<bool>("tellsPointer");
        QTest::newRow("no animation") << 0 << false << true;
        QTest::newRow("a fast fade") << 80 << false << true;
        QTest::newRow("a slow fade") << 2000 << false << true;
        QTest::newRow("a highlight") << 0 << true << true;
        QTest::newRow("a highlight and a fade") << 400 << true << true;
        QTest::newRow("no pointer") << 200 << false << false;
        QTest::newRow("a highlight and no pointer") << 0 << true << false;
    }

    void animationsAndHighlightsTeachNothing()
    {
        QFETCH(const int, fade);
        QFETCH(const bool, highlights);
        QFETCH(const bool, tellsPointer);
        Onlooker player(watchedGrid("cross"));
        player.desktop->fadeTime = std::chrono::milliseconds(fade);
        player.desktop->highlightsPointed = highlights;
        player.desktop->tellsPointer = tellsPointer;
        const int par = player.par();
        player.begin();
        for (const Cell cell : {Cell{0, 0}, {1, 1}, {4, 2}}) {
            player.desktop->pointAt(cell);
            player.wait(500ms);
        }
        QCOMPARE(player.session.workbench.learner().seenCount(), 0);
        player.win();
        QVERIFY(player.presses <= par + 6);
    }

    void theOrderOfThreeColoursIsFound()
    {
        Onlooker player(watchedGrid("plus", 3));
        player.begin();
        QVERIFY(!player.session.workbench.learner().isOrderKnown());
        player.win();
        const std::vector<Rgb> looks = player.session.workbench.evidence().looks;
        const auto states = matchLooks({plainColours[0], plainColours[1]}, looks).value();
        QCOMPARE((states[0] + 1) % 3, states[1]);
    }

    void aThirdColourIsNoticedWhenItFirstShows()
    {
        Onlooker player(watchedGrid("plus", 3));
        player.desktop->game.initial = board("10000/00010/00100/01000/00011", 3);
        player.begin();
        for (const Cell button : {Cell{4, 4}, {2, 2}}) {
            player.press(button);
            player.wait(1s);
            QVERIFY(player.seesTheLights());
        }
    }

    void aRestartedLevelKeepsItsWiring()
    {
        Random random(2);
        Onlooker player(locallyWired({5, 5}, random));
        const Board start = player.desktop->game.initial;
        player.begin();
        while (player.presses < 8)
            player.press(player.asked());
        const int seen = player.session.workbench.learner().seenCount();
        player.desktop->tellsPointer = false;
        player.desktop->show(start);
        player.wait(1s);
        QVERIFY(player.seesTheLights());
        QCOMPARE(player.session.workbench.learner().seenCount(), seen);
    }

    void aHexagonIsFollowed()
    {
        Onlooker player(rulesOfShape(Shape::Hexagon, {3, 1}));
        const int par = player.par();
        player.begin();
        player.win();
        QCOMPARE(player.presses, par);
    }

    void aWiringIsLearned()
    {
        Random random(2);
        Onlooker player(locallyWired({5, 5}, random));
        const int par = player.par();
        player.begin();
        player.win();
        QVERIFY(player.presses <= par + 45);
    }

    void quickClicksAreNotOnePress_data()
    {
        QTest::addColumn<int>("fade");
        QTest::addColumn<int>("pause");
        QTest::addColumn<int>("pressesBefore");
        for (const int fade : {0, 400}) {
            for (const int pause : {0, 100}) {
                for (const int before : {0, 2})
                    QTest::addRow("fade %d, pause %d, after %d", fade, pause, before)
                        << fade << pause << before;
            }
        }
    }

    void quickClicksAreNotOnePress()
    {
        QFETCH(const int, fade);
        QFETCH(const int, pause);
        QFETCH(const int, pressesBefore);
        for (const int distance : {1, 2}) {
            Onlooker player(watchedGrid("plus"));
            player.desktop->fadeTime = std::chrono::milliseconds(fade);
            player.begin();
            while (player.presses < pressesBefore)
                player.press(player.asked());
            const Cell first = player.asked();
            player.desktop->click(first);
            player.wait(std::chrono::milliseconds(pause));
            player.desktop->click({first.row, (first.column + distance) % 5});
            player.wait(1s);
            QVERIFY(player.seesTheLights());
            player.win();
        }
    }

    void aWrongClickCostsOnlyItsUndoing()
    {
        Onlooker player(watchedGrid("plus"));
        player.begin();
        player.press(player.asked());
        const int par = player.par();
        player.presses = 0;
        player.press({(player.asked().row + 2) % 5, 1});
        player.win();
        QVERIFY(player.presses <= par + 2);
    }

    void aCoveredBoardIsLostAndTeachesNothing_data()
    {
        QTest::addColumn<QRect>("dialog");
        QTest::newRow("all of it") << QRect(60, 50, 400, 330);
        QTest::newRow("a corner") << QRect(240, 190, 300, 200);
        QTest::newRow("exactly two rows") << QRect(0, 230, 600, 300);
        QTest::newRow("the middle") << QRect(180, 130, 150, 150);
    }

    void aCoveredBoardIsLostAndTeachesNothing()
    {
        QFETCH(const QRect, dialog);
        Onlooker player(watchedGrid("cross"));
        player.begin();
        player.press(player.asked());
        const Board lights = player.session.document.game().lights();
        player.desktop->dialog = dialog;
        player.wait(2s);
        QCOMPARE(player.follower.state(), Follower::State::Lost);
        QVERIFY(player.session.document.game().lights() == lights);

        player.desktop->click({0, 0});
        player.desktop->click({4, 3});
        player.wait(1s);
        player.desktop->dialog = {};
        player.wait(1s);
        QVERIFY(player.seesTheLights());
        player.win();
    }

    void aMovedWindowIsFoundAgain_data()
    {
        QTest::addColumn<QPoint>("by");
        QTest::newRow("a little") << QPoint(9, 6);
        QTest::newRow("by exactly one tile") << QPoint(50, 0);
        QTest::newRow("far") << QPoint(280, 170);
        QTest::newRow("to the second screen") << QPoint(830, 40);
    }

    void aMovedWindowIsFoundAgain()
    {
        QFETCH(const QPoint, by);
        Onlooker player(watchedGrid("cross"));
        player.desktop->areas << QRect(800, 0, 640, 480);
        player.begin();
        player.press(player.asked());
        player.desktop->window += by;
        player.wait(2s);
        const QPointF off =
            player.follower.grid().centreOf({4, 4}) - player.desktop->centreOf({4, 4});
        QVERIFY(off.manhattanLength() < 4);
        QCOMPARE(player.session.workbench.learner().seenCount(), 1);
        player.win();
    }

    void aScaledSecondScreenIsFollowed()
    {
        Onlooker player(watchedGrid("cross"));
        player.desktop->areas << QRect(-960, -100, 960, 720);
        player.desktop->window = {-900, -60};
        player.desktop->scale = 1.5;
        player.begin();
        player.win();
    }

    void theNextLevelKeepsTheRuleAtAnySize()
    {
        Onlooker player(watchedGrid("cross"));
        player.begin();
        player.win();
        for (const Size size : {Size{5, 5}, Size{6, 4}, Size{7, 5}, Size{4, 3}}) {
            const Puzzle next =
                followedLevel(resized(player.desktop->game.rules, size), player.random);
            player.desktop->game = next;
            player.wait(2s);
            const int par = player.par();
            player.presses = 0;
            player.win();
            QCOMPARE(player.presses, par);
        }
    }

    void theOtherColourIsTakenIfTheGameIsNotWon()
    {
        Onlooker player(Rules::classic({4, 4}));
        player.begin();
        player.win();
        player.follower.takeNextGoal();
        player.desktop->game.goal = player.desktop->game.rules.darkBoard();
        player.wait(100ms);
        player.win();
    }

    void nothingPilesUpAndNothingIsReadAfterStop()
    {
        Onlooker player(watchedGrid("plus"));
        player.begin();
        for (int round = 0; round < 12; ++round)
            player.press({0, round % 2});
        QCOMPARE(player.session.workbench.evidence().observations.size(), 2U);

        player.follower.stop();
        const int grabs = player.desktop->grabs;
        player.wait(1s);
        QCOMPARE(player.desktop->grabs, grabs);
        // One step back undoes all that was seen.
        player.session.document.undo();
        QCOMPARE(player.session.workbench.learner().seenCount(), 0);
    }
};

LIGHTSOUT_TEST(TestFollowing)
#include "tst_following.moc"
