#include "core/algebra/chase.h"
#include "core/game/generator.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Board afterOnePress(const Rules &rules, Cell button)
{
    Board lights = rules.darkBoard();
    rules.press(lights, button);
    return lights;
}

} // namespace

class TestBoard : public QObject
{
    Q_OBJECT

private slots:
    void holdsEveryValueAcrossWords()
    {
        for (int states = 2; states <= 10; ++states) {
            Board values({70, 3}, states);
            const auto valueAt = [&](Cell cell) { return (cell.row * 7 + cell.column) % states; };
            std::int64_t total = 0;
            for (const Cell cell : values.size().cells()) {
                values.set(cell, states - 1);
                values.set(cell, valueAt(cell));
                total += valueAt(cell);
            }
            for (const Cell cell : values.size().cells())
                QCOMPARE(values.at(cell), valueAt(cell));
            QCOMPARE(values.total(), total);
        }
    }

    void addsAndSubtractsModuloTheStates()
    {
        QCOMPARE(board("110/011") + board("100/110"), board("010/101"));
        QCOMPARE(board("120", 3) + board("221", 3), board("011", 3));
        QCOMPARE(board("120", 3) - board("221", 3), board("202", 3));
    }

    void resizingKeepsWhatFits() { QCOMPARE(board("101/011").resized({2, 3}), board("10/01/00")); }

    void classicPress()
    {
        const Rules rules = Rules::classic({4, 3});
        QCOMPARE(afterOnePress(rules, {0, 0}), board("1100/1000/0000"));
        QCOMPARE(afterOnePress(rules, {1, 3}), board("0001/0011/0001"));

        Board lights = board(impossibleRows);
        Rules::classic({5, 5}).press(lights, {2, 2});
        QCOMPARE(lights, board("00000/00010/00000/10000/01000"));
    }

    void wrapReachesALightOnlyOnce()
    {
        QCOMPARE(afterOnePress({.size = {3, 3}, .wrap = true}, {0, 0}), board("111/100/100"));
        QCOMPARE(afterOnePress({.size = {2, 1}, .states = 3, .wrap = true}, {0, 0}),
                 board("11", 3));
    }

    void aHoleIsNeitherLightNorButton()
    {
        const Rules rules{.size = {3, 2}, .holes = {{0, 1}}};
        QVERIFY(!rules.isClassic());
        QCOMPARE(rules.buttons().size(), 5U);
        QCOMPARE(afterOnePress(rules, {0, 0}), board("100/100"));
    }

    void otherReaches()
    {
        QCOMPARE(afterOnePress({.size = {3, 3}, .reach = RowAndColumn{}}, {0, 1}),
                 board("111/010/010"));
        const Rules wired{.size = {2, 1},
                          .reach = Wiring{{{Wire{{0, 0}}, Wire{{0, 1}}}, {Wire{{0, 1}}}}}};
        QCOMPARE(afterOnePress(wired, {0, 0}), board("11"));
        QCOMPARE(afterOnePress(wired, {0, 1}), board("01"));
    }

    void randomGivesThePublishedSplitMix64()
    {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
        QCOMPARE(random.next(), 9817491932198370423U);
    }

    void randomCoversItsRangeEvenly()
    {
        Random random(1);
        std::vector<int> counts(7);
        for (int i = 0; i < 70'000; ++i)
            ++counts.at(random.below(7));
        for (const int count : counts)
            QVERIFY(count > 9'600 && count < 10'400);
    }

    void chasingLeavesOnlyTheLastRow()
    {
        Random random(2);
        for (const Size size : {Size{1, 1}, {5, 5}, {1, 9}, {64, 3}, {65, 4}, {130, 5}}) {
            const Board lights = randomBoard(size, random);
            const Chase result = chase(lights);
            QCOMPARE(Rules::classic(size).afterPresses(lights, result.presses), result.rest);
            QVERIFY(result.rest.resized({size.width, size.height - 1}).isDark());
            QVERIFY(result.presses.resized({size.width, 1}).isDark());
        }
    }

    void scramblesAreNeverSolvedAlready()
    {
        Random random(3);
        const Rules rules = Rules::classic({2, 1});
        for (int i = 0; i < 50; ++i) {
            QCOMPARE(randomPuzzle(rules, board("10"), random).initial, board("01"));
        }
    }
};

LIGHTSOUT_TEST(TestBoard)
#include "tst_board.moc"
