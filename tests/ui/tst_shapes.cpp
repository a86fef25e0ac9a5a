#include "core/board/reshape.h"
#include "core/formats/description.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/board/network_layout.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QLineF>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QByteArray sampleText(const QString &name)
{
    return contentsOf(dataPath("samples/puzzles/" + name));
}

void addPuzzleRows()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<int>("par");
    for (const auto &[name, more, par] : {std::tuple{"statues.txt", "", 6},
                                          {"levers-in-words.txt", "", 3},
                                          {"wheels-with-amounts.txt", "", 9},
                                          {"hexagon.txt", "", 6},
                                          {"petersen.dot", "", 3},
                                          {"cube.txt", "shape: cube", 20},
                                          {"arrows.txt", "pattern: square", 8},
                                          {"locked.txt", "locked: r1c1 r2c3", 7},
                                          {"lit-only.txt", "presses: lit", 7},
                                          {"alternate.txt", "presses: alternate", 7}})
        QTest::newRow(name) << sampleText(name) + more << par;
    QTest::newRow("ring") << QByteArray("shape: ring\nstart: 11100111") << 2;
}

void stepList(const Player &player, const QString &name, int steps)
{
    while (steps-- > 0)
        QTest::keyClick(player.find<QComboBox>(name), Qt::Key_Down);
}

QString spokenCell(const Player &player, Cell cell)
{
    return QAccessible::queryAccessibleInterface(player.view())
        ->tableInterface()
        ->cellAt(cell.row, cell.column)
        ->text(QAccessible::Name);
}

} // namespace

class TestShapes : public QObject
{
    Q_OBJECT

private slots:
    void hintsWinAtPar_data() { addPuzzleRows(); }
    void hintsWinAtPar()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, par);
        Player player;
        player.openText(text);
        QTRY_COMPARE(player.text("par"), QString::number(par));
        for (int press = 0; press < par; ++press) {
            player.key(Qt::Key_H, Qt::ShiftModifier);
            QTRY_VERIFY(player.marks().hint);
            // The hint takes the cursor along, so the mouse and the keyboard can take turns.
            press % 2 == 0 ? player.click(*player.marks().hint) : player.key(Qt::Key_Space);
            QCOMPARE(player.game().cursor(), press + 1);
            if (press == 0)
                player.relaunch();
        }
        QVERIFY(player.game().isWon() && player.game().puzzle() == described(text));
        player.key(Qt::Key_R);
        QTRY_VERIFY(player.text("reviewSummary").contains("No solution is shorter"));
    }

    void everyLessonAndANewPuzzleWork_data() { addPuzzleRows(); }
    void everyLessonAndANewPuzzleWork()
    {
        QFETCH(QByteArray, text);
        const Player player;
        player.openText(text);
        player.key(Qt::Key_S);
        player.openLesson(1);
        player.waitForBackgroundWork();
        QVERIFY(player.isInSight("lessonMisfit"));
        player.openLesson(2);
        for (int lesson = 2; lesson < 5; ++lesson)
            player.clickButton("nextLesson");
        QTRY_VERIFY(player.text("proof").contains("can be solved"));

        player.dealNext();
        const Puzzle dealt = player.game().puzzle();
        QVERIFY(dealt.design() == described(text).design() && dealt.goal == described(text).goal);
        QTRY_VERIFY(player.session().adviser.hasSolution());
    }

    void theArrowKeysReachEveryCell_data() { addPuzzleRows(); }
    void theArrowKeysReachEveryCell()
    {
        QFETCH(QByteArray, text);
        const Player player;
        player.openText(text);
        std::set<Cell> reached;
        for (std::vector<Cell> toVisit{player.view()->cursorCell()}; !toVisit.empty();) {
            const Cell from = toVisit.back();
            toVisit.pop_back();
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
                player.view()->setCursorCell(from);
                player.key(key);
                if (reached.insert(player.view()->cursorCell()).second)
                    toVisit.push_back(player.view()->cursorCell());
            }
        }
        const Rules rules = player.game().rules();
        QCOMPARE(std::ssize(reached), rules.size.cellCount() - std::ssize(rules.holes));
        for (const Cell cell : reached)
            QCOMPARE(player.view()->boardGeometry().cellAt(player.centreOf(cell)), cell);
    }

    void aPressThatIsNotAllowedIsExplained()
    {
        const Player player;
        player.openText("start: 0110\npresses: alternate\nlocked: B");
        player.click({0, 0});
        QCOMPARE(player.text("notice"), "Only a lit light can be pressed now.");
        player.click({0, 1});
        QVERIFY(player.text("notice").contains("locked") && player.game().moves().empty());
        player.openText(sampleText("levers-in-words.txt"));
        player.click({0, 0});
        QVERIFY(player.text("notice").contains("lamp") && player.game().moves().empty());
    }

    void theOverlayAndPlaybackFollowTheOrder()
    {
        const Player player;
        player.openText(sampleText("lit-only.txt") + "presses: lit");
        QVERIFY(player.text("annealerObstacle").contains("no order"));
        player.key(Qt::Key_S);
        QTRY_COMPARE(player.marks().order.size(), 7U);
        for (const Cell button : player.lights().litCells()) {
            player.click(button);
            QTRY_VERIFY(!player.marks().order.empty());
            QVERIFY(wins(player.game().remainingPuzzle(), pressesOf(player.marks().order)));
            player.key(Qt::Key_Z, Qt::ControlModifier);
        }
        player.key(Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(player.game().isWon(), 20'000);
        QVERIFY(player.game().cursor() == 7 && player.game().repeats() == 0);
    }

    void aDeadEndIsNamedAndCanBeUndone()
    {
        const Player player;
        player.openText("start: 11\nA: A\nB: B\ngoal: 01\npresses: lit");
        player.click({0, 1});
        QTRY_VERIFY(player.text("message").startsWith("A dead end"));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.key(Qt::Key_H, Qt::ShiftModifier);
        QTRY_COMPARE(player.text("hintText"), "Press A (1 press to go).");
    }

    void aScreenReaderHearsNamesAndWires()
    {
        const Player player;
        player.openText("states: shut open\nlights: <b>gate</b>, door\nstart: open shut\nchain: "
                        "door\ngoal: open");
        QCOMPARE(spokenCell(player, {0, 0}), "<b>gate</b>: open");
        QCOMPARE(spokenCell(player, {1, 0}), "chain: lever, changes door");
        player.openText("start: ↑ ←\nlocked: B");
        QCOMPARE(spokenCell(player, {0, 1}), "row 1, column 2: ←, locked");
    }

    void theRulesEditorMakesLevers()
    {
        const Player player("10/01");
        player.key(Qt::Key_U);
        stepList(player, "shape", int(Shape::Levers));
        QTest::keyClick(player.find<QWidget>("states"), Qt::Key_Up);
        stepList(player, "goal", 2);
        player.click({1, 1}, "preview");
        player.click({0, 1}, "preview");
        player.click({0, 5}, "preview");
        player.clickButton("names");
        player.find<QLineEdit>("leverNames")->selectAll();
        QTest::keyClicks(player.find<QLineEdit>("leverNames"), "red, old iron, c");
        QVERIFY(player.text("namesProblem").contains("3 names, but needs 4"));
        QTest::keyClicks(player.find<QLineEdit>("leverNames"), ", d");
        player.key(Qt::Key_Return);
        player.clickButton("setUpBoard");
        QTRY_COMPARE(writeDescription(player.game().puzzle()),
                     "shape: levers\nstates: 3\nlights: 1 2 3 4 5 6\nstart: 000000\ngoal: "
                     "same\nred: 1, 2\n\"old iron\": 2 -1, 3, 6\nc: 3, 4\nd: 4, 5\n");
    }

    void theRulesEditorMakesANetworkWithLocksAndAnOrder()
    {
        const Player player("10/01");
        player.key(Qt::Key_U);
        stepList(player, "shape", int(Shape::Network));
        stepList(player, "order", 1);
        for (const int node : {0, 1, 2})
            player.click({0, node}, "preview");
        player.clickButton("lockLights");
        player.click({0, 5}, "preview");
        QTest::keyClick(player.find<QWidget>("states"), Qt::Key_Up);
        QVERIFY(player.text("rulesProblem").contains("two states")
                && !player.find<QWidget>("setUpBoard")->isEnabled());
        QTest::keyClick(player.find<QWidget>("states"), Qt::Key_Down);
        player.clickButton("setUpBoard");
        const Rules expected =
            described("start: 000000\nedges: AB AC\nlocked: F\npresses: lit").rules;
        QTRY_VERIFY(player.game().rules() == expected);
    }

    void wiringIsOfferedOnlyWhileThereIsAButton()
    {
        const Player player("start: 10\nedges: AB\n");
        player.key(Qt::Key_U);
        player.clickButton("lockLights");
        player.click({0, 0}, "preview");
        QVERIFY(player.find<QWidget>("wireLights")->isVisible());
        player.click({0, 1}, "preview");
        QVERIFY(!player.find<QWidget>("wireLights")->isVisible());
        QVERIFY(!player.find<QWidget>("chooseButton")->isVisible());

        player.click({0, 1}, "preview");
        player.clickButton("wireLights");
        QVERIFY(player.text("previewAdvice").contains("that B changes"));
    }

    void thePetersenGraphIsReadableHoweverItIsNumbered()
    {
        Random random(1);
        std::vector numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        for (int round = 0; round < 20; ++round, random.shuffle(numbers)) {
            std::vector<Edge> edges;
            for (int i = 0; i < 5; ++i) {
                for (const auto &[a, b] :
                     {Edge{i, (i + 1) % 5}, {i, i + 5}, {i + 5, (i + 2) % 5 + 5}})
                    edges.emplace_back(numbers[a], numbers[b]);
            }
            const std::vector<QPointF> places = layOutNetwork(10, edges);
            QCOMPARE(layOutNetwork(10, edges), places);
            for (const auto &[a, b] : edges) {
                for (int node = 0; node < 10; ++node) {
                    for (int part = 0; part <= 20 && node != a && node != b; ++part)
                        QVERIFY(
                            QLineF(QLineF(places[a], places[b]).pointAt(part / 20.0), places[node])
                                .length()
                            > 0.55);
                }
            }
        }
    }
};

LIGHTSOUT_TEST(TestShapes)
#include "tst_shapes.moc"
