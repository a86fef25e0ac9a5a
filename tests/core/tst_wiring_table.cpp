#include "core/board/reshape.h"
#include "core/formats/wiring_table.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;

class TestWiringTable : public QObject
{
    Q_OBJECT

private slots:
    void everySpellingReadsAlike_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("spaces") << "1 0 -1\n0 1 0";
        QTest::newRow("Windows") << QStringLiteral("\uFEFF1;0;-1\r\n0;1;0\r\n\r\n");
        QTest::newRow("spreadsheet") << "1\t\t−1\n\t+1\t\n";
        QTest::newRow("labels") << "\tred\tgreen\tblue\nA\tx\t\t-1\nB\t\tx\t\n";
        QTest::newRow("numbered labels") << ",1,2,3\n1,1,0,-1\n2,0,1,0";
        QTest::newRow("row labels") << "A: 1 0 -1\nB: 0 1 0";
        QTest::newRow("column labels") << "a b c\n1 0 -1\n0 1 0";
        QTest::newRow("both in spaces") << "  1 2 3\nA 1 0 -1\nB 0 1 0";
        QTest::newRow("Python") << "[[1, 0, -1], [0, 1, 0]]";
        QTest::newRow("C") << "{\n  {1, 0, -1},\n  {0, 1, 0},\n}";
        QTest::newRow("Markdown")
            << "| Lever | a | b | c |\n|---|---|---|---|\n| A | 1 | | -1 |\n| B | | 1 | |";
    }

    void everySpellingReadsAlike()
    {
        QFETCH(const QString, text);
        const Result<WiringTable> table = readWiringTable(text);
        QVERIFY2(table, table ? "" : qPrintable(describe(table.error())));
        QCOMPARE(*table, (WiringTable{{1, 0, -1}, {0, 1, 0}}));
    }

    void digitsNeedNoSpaces()
    {
        QCOMPARE(*readWiringTable("110\n011\n"), (WiringTable{{1, 1, 0}, {0, 1, 1}}));
    }

    void aFaultIsNamed()
    {
        QCOMPARE(describe(readWiringTable("1 0\n\n1 0 1").error()),
                 "At line 3: This row has 3 cells, and the first has 2.");
        QCOMPARE(describe(readWiringTable("1 0\n1 0.5").error()),
                 "At line 2: “0.5” is not a whole number.");
        QVERIFY(!readWiringTable(" \n"));
        QVERIFY(wiredByTable(Design(Rules::classic({2, 2})), {{1, 0}})
                    .error()
                    .message.contains("each of its 4 buttons"));
    }

    void leversTakeTheSizeOfTheTable()
    {
        const Design levers(withStates(rulesOfShape(Shape::Levers, {6, 4}), 3));
        const Rules rules = wiredByTable(levers, {{1, 0, 2}, {0, 1, 0}})->rules;
        QCOMPARE(rules.buttonCount(), 2);
        QVERIFY(rules.wiresOf({1, 0}) == (std::vector<Wire>{{{0, 0}, 1}, {{0, 2}, -1}}));
    }
};

LIGHTSOUT_TEST(TestWiringTable)
#include "tst_wiring_table.moc"
