#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QRegularExpression>

using namespace lightsout;
using namespace lightsout::test;

namespace {

enum class Device { Mouse, Keyboard };

/// Works a freshly launched window with one device alone, and counts the clicks that neither set a
/// light nor show a wire.
class Visitor
{
public:
    explicit Visitor(Device device) : m_device(device) {}

    const Player &player() const { return m_player; }
    int clicks() const { return m_clicks; }

    void use(const QString &button)
    {
        ++m_clicks;
        if (m_device == Device::Mouse) {
            m_player.clickButton(button);
            return;
        }
        tabTo(button);
        m_player.key(Qt::Key_Space);
    }

    void start(const QString &kind)
    {
        use("show_solveButton");
        use("kind_" + kind);
    }

    void stepDown(const QString &stepper)
    {
        ++m_clicks;
        auto *box = m_player.find<QWidget>(stepper);
        if (m_device == Device::Mouse) {
            QTest::mouseClick(box, Qt::LeftButton, {}, {10, box->height() / 2});
            return;
        }
        tabTo(stepper);
        m_player.key(Qt::Key_Down);
    }

    void pick(Cell button)
    {
        ++m_clicks;
        touch(button);
    }

    /// Each light as often as its value says.
    void touchAll(const Board &lights)
    {
        for (const Cell light : lights.litCells()) {
            for (int times = lights.at(light); times > 0; --times)
                touch(light);
        }
    }

    void touch(Cell cell)
    {
        if (m_device == Device::Mouse) {
            m_player.click(cell);
            return;
        }
        tabTo("board");
        const bool isGrid = m_player.view()->boardGeometry().layout().isGrid();
        for (int keys = 0; keys < 100 && m_player.view()->cursorCell() != cell; ++keys) {
            const Cell at = m_player.view()->cursorCell();
            if (isGrid && at.row != cell.row)
                m_player.key(at.row < cell.row ? Qt::Key_Down : Qt::Key_Up);
            else
                m_player.key(at < cell ? Qt::Key_Right : Qt::Key_Left);
        }
        m_player.key(Qt::Key_Return);
    }

    /// Ticks off the whole checklist, and returns the presses that its words asked for.
    std::vector<Press> followChecklist(const Rules &rules)
    {
        m_player.waitForBackgroundWork();
        auto *list = m_player.find<QAbstractItemView>("checklist");
        std::vector<Press> presses;
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            const QModelIndex step = list->model()->index(row, 0);
            appendPresses(presses, step.data().toString(), rules);
            if (m_device == Device::Mouse) {
                list->scrollTo(step);
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                                  list->visualRect(step).center());
            } else {
                tabTo("checklist");
                m_player.key(Qt::Key_Space);
            }
        }
        return presses;
    }

private:
    void tabTo(const QString &name)
    {
        for (int keys = 0; keys < 60 && m_player.window().focusWidget()->objectName() != name;
             ++keys)
            m_player.key(Qt::Key_Tab);
        QCOMPARE(m_player.window().focusWidget()->objectName(), name);
    }

    /// From "Row 1, column 2" or "Press B twice". The letters are those of the last row of cells.
    static void appendPresses(std::vector<Press> &presses, const QString &words, const Rules &rules)
    {
        static const QRegularExpression place(R"(^(?:\d+\. )?Row (\d), column (\d)$)");
        static const QRegularExpression named("^Press ([A-Z]) (once|twice|three times)$");
        if (const auto match = place.match(words); match.hasMatch())
            presses.emplace_back(
                Cell{match.captured(1).toInt() - 1, match.captured(2).toInt() - 1});
        if (const auto match = named.match(words); match.hasMatch())
            presses.insert(
                presses.end(),
                1 + QStringList{"once", "twice", "three times"}.indexOf(match.captured(2)),
                Cell{rules.size.height - 1, match.captured(1).front().unicode() - 'A'});
    }

    Device m_device;
    Player m_player;
    int m_clicks = 0;
};

Puzzle toDark(const Rules &rules, const QString &rows)
{
    return {rules, board(rows, rules.states), rules.darkBoard()};
}

/// The answer in words must win the other game, in the fewest presses that there are.
void checkAnswer(Visitor &visitor, const Puzzle &otherGame, int clicks,
                 std::optional<int> fewest = {})
{
    visitor.use("goOn");
    QCOMPARE(visitor.clicks(), clicks);
    QCOMPARE(visitor.player().lights(), otherGame.initial);
    fewest = fewest ? fewest : fewestByPositions(otherGame);
    QVERIFY(fewest > 1);
    const bool isKnown = visitor.player().session().workbench.learner().isAllKnown();
    QTRY_COMPARE(visitor.player().text("answerTitle"),
                 QString(isKnown ? "%1 presses" : "Perhaps %1 presses").arg(*fewest));
    QTRY_COMPARE(visitor.player().text("answerNote").endsWith("Nothing shorter exists."), isKnown);

    QCOMPARE(visitor.player().marks().presses.total(), *fewest);
    const std::vector<Press> presses = visitor.followChecklist(otherGame.rules);
    QCOMPARE(std::ssize(presses), *fewest);
    QVERIFY(wins(otherGame, presses));
    QCOMPARE(visitor.player().text("answerTitle"), "Solved");
}

/// Presses the button in the other game, and shows the window what that changed.
void show(Visitor &visitor, Puzzle &otherGame, Cell button)
{
    visitor.pick(button);
    const Board before = otherGame.initial;
    otherGame.rules.press(otherGame.initial, button);
    visitor.touchAll(otherGame.initial - before);
}

Device device()
{
    QFETCH_GLOBAL(const bool, byKeyboard);
    return byKeyboard ? Device::Keyboard : Device::Mouse;
}

} // namespace

class TestJourneys : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("byKeyboard");
        QTest::newRow("mouse") << false;
        QTest::newRow("keyboard") << true;
    }

    void aPlainFiveByFive()
    {
        Visitor visitor(device());
        visitor.start("grid");
        visitor.touchAll(board(allOn));
        // The published figure: OEIS A075464.
        checkAnswer(visitor, puzzle(allOn), 3, 15);
    }

    void aRingOfEight()
    {
        Visitor visitor(device());
        const Puzzle otherGame = toDark({.size = {8, 1}, .wrap = true}, "10010110");
        visitor.start("ring");
        visitor.touchAll(otherGame.initial);
        checkAnswer(visitor, otherGame, 3);
    }

    void aHexagon()
    {
        Visitor visitor(device());
        const Rules rules = rulesOfShape(Shape::Hexagon, {3, 1});
        Puzzle otherGame{rules, rules.darkBoard(), rules.darkBoard()};
        for (const Cell button : {Cell{0, 0}, {2, 3}, {4, 1}})
            rules.press(otherGame.initial, button);
        visitor.start("hexagon");
        visitor.touchAll(otherGame.initial);
        checkAnswer(visitor, otherGame, 3);
    }

    void fiveStatues()
    {
        Visitor visitor(device());
        Puzzle otherGame = toDark({.size = {5, 1}, .states = 4}, "33122");
        otherGame.setGoal(Goal::Kind::Same);
        visitor.start("turning");
        visitor.touchAll(otherGame.initial);
        checkAnswer(visitor, otherGame, 3);
    }

    void fourLeversAndSixTorches()
    {
        Visitor visitor(device());
        Puzzle otherGame = described(
            "lights: 1 2 3 4 5 6\nstart: 011001\ngoal: on\nA: 1 2 3\nB: 2 4\nC: 3 5 6\nD: 4 6");
        otherGame.initial =
            otherGame.rules.afterPresses(otherGame.goal.board(), board("000000/010000"));
        visitor.start("levers");
        visitor.touchAll(otherGame.initial);
        visitor.use("goalOn");
        visitor.use("goOn");
        for (int lever = 0; lever < 4; ++lever)
            show(visitor, otherGame, {1, lever});
        checkAnswer(visitor, otherGame, 9);
        QVERIFY(!visitor.player().session().workbench.isAssumed());
    }

    void aThreeByThreeWhoseRuleIsShown()
    {
        Visitor visitor(device());
        Puzzle otherGame = toDark(
            std::ranges::find(presets(), QString("merlin"), &Preset::key)->rules, "100/011/001");
        visitor.start("grid");
        for (const char *stepper : {"columns", "columns", "rows", "rows"})
            visitor.stepDown(stepper);
        visitor.touchAll(otherGame.initial);
        visitor.use("stepRule");
        for (const Cell button : {Cell{0, 0}, {0, 1}}) {
            show(visitor, otherGame, button);
            visitor.use("finishTrial");
        }
        show(visitor, otherGame, {1, 1});
        checkAnswer(visitor, otherGame, 13);
    }

    void aBoardWithLockedTiles()
    {
        Visitor visitor(device());
        Puzzle otherGame =
            toDark({.size = {5, 3}, .locked = {{0, 0}, {1, 2}}}, "00000/00000/00000");
        otherGame.initial =
            otherGame.rules.afterPresses(otherGame.initial, board("01010/10000/00101"));
        visitor.start("grid");
        visitor.stepDown("rows");
        visitor.stepDown("rows");
        visitor.touchAll(otherGame.initial);
        visitor.use("locksAndHoles");
        for (const Cell light : otherGame.rules.locked)
            visitor.touch(light);
        checkAnswer(visitor, otherGame, 6);
    }

    void litOnly()
    {
        Visitor visitor(device());
        const Puzzle otherGame =
            toDark({.size = {3, 3}, .order = PressOrder::LitOnly}, "010/001/110");
        visitor.start("grid");
        for (const char *stepper : {"columns", "columns", "rows", "rows"})
            visitor.stepDown(stepper);
        visitor.use("litOnly");
        visitor.touchAll(otherGame.initial);
        checkAnswer(visitor, otherGame, 8);
    }
};

LIGHTSOUT_TEST(TestJourneys)
#include "tst_journeys.moc"
