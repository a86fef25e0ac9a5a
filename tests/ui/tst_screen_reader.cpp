#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/charts/chart.h"

#include <QAccessible>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QAccessibleInterface *accessible(const Player &player, const QString &name = "board")
{
    return QAccessible::queryAccessibleInterface(player.find<QWidget>(name));
}

QAccessibleInterface *cellAt(const Player &player, Cell cell)
{
    return accessible(player)->tableInterface()->cellAt(cell.row, cell.column);
}

QString nameAt(const Player &player, Cell cell)
{
    return cellAt(player, cell)->text(QAccessible::Name);
}

void press(QAccessibleInterface *cell)
{
    cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
}

} // namespace

/// Qt sends its events only to a real screen reader, so tests/desktop/screen_reader.py has those.
class TestScreenReader : public QObject
{
    Q_OBJECT

private slots:
    void theBoardIsATableOfItsCells()
    {
        const Player player("110/100");
        QAccessibleInterface *board = accessible(player);
        QCOMPARE(board->role(), QAccessible::Table);
        QCOMPARE(board->tableInterface()->rowCount(), 2);
        QCOMPARE(board->tableInterface()->columnCount(), 3);
        QCOMPARE(board->childCount(), 6);

        QAccessibleInterface *cell = board->child(5);
        QCOMPARE(cell, cellAt(player, {1, 2}));
        QCOMPARE(board->indexOfChild(cell), 5);
        QCOMPARE(cell->tableCellInterface()->rowIndex(), 1);
        QCOMPARE(cell->tableCellInterface()->columnIndex(), 2);
        QCOMPARE(cell->text(QAccessible::Name), "row 2, column 3: off");
        const QPoint place = player.view()->mapToGlobal(player.centreOf({1, 2}));
        QVERIFY(cell->rect().contains(place));
        QCOMPARE(board->childAt(place.x(), place.y()), cell);
        QVERIFY(!board->child(6) && !board->child(-1) && !cellAt(player, {2, 0}));
    }

    void cellsTellTheirMarksAndFollowTheBoard()
    {
        const Player player("11000/10000/00000/00000/00000");
        player.key(Qt::Key_H, Qt::ShiftModifier);
        QTRY_COMPARE(nameAt(player, {0, 0}), "row 1, column 1: on, hint, framed");
        player.key(Qt::Key_S);
        player.key(Qt::Key_M);
        QCOMPARE(nameAt(player, {0, 0}),
                 "row 1, column 1: on, hint, marked for 1 press, pencil mark, framed");

        const QAccessible::Id lastCell = QAccessible::uniqueId(cellAt(player, {4, 4}));
        player.openText(contentsOf(dataPath("version-2.lightsout")));
        QCOMPARE(nameAt(player, {0, 1}), "row 1, column 2: hole");
        QVERIFY(cellAt(player, {0, 1})->actionInterface()->actionNames().isEmpty());
        QVERIFY(nameAt(player, {1, 2})
                    .endsWith(", goal: state 3, changes row 2, column 1; row 2, column 3"));
        QTRY_VERIFY(!QAccessible::accessibleInterface(lastCell));
    }

    void aCellCanBePressedUntilTheGameIsWon()
    {
        const Player player("1100/1000/0001/0011");
        press(cellAt(player, {0, 0}));
        QCOMPARE(player.lights(), board("0000/0000/0001/0011"));
        QVERIFY(cellAt(player, {0, 0})->state().focused);
        press(cellAt(player, {3, 3}));
        QVERIFY(player.game().isWon());
        QVERIFY(cellAt(player, {3, 3})->actionInterface()->actionNames().isEmpty());
    }

    void chartsHaveASummary()
    {
        const Player player;
        player.key(Qt::Key_P);
        // Any press here turns both lights off, so there is one cycle and it has no errors.
        player.openText("11");
        const auto summary = [&](const QString &name) {
            return accessible(player, name)->text(QAccessible::Description);
        };
        QCOMPARE(summary("fullHistory"), "No cycles yet");
        player.key(Qt::Key_Period);
        QTRY_COMPARE(summary("recentHistory"),
                     "Lately the errors ranged from 0 to 0, with 0 pokes. Now they are at 0.");
        QCOMPARE(summary("fullHistory"),
                 "Over the whole run the errors ranged from 0 to 0, and were most often 0.");
        QCOMPARE(accessible(player, "fullHistory")->role(), QAccessible::Chart);
    }
};

LIGHTSOUT_TEST(TestScreenReader)
#include "tst_screen_reader.moc"
