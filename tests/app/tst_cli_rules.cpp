#include "core/board/presets.h"
#include "tests/support/command_line.h"
#include "tests/support/test_program.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Makes a test row of each line of a folder's expected.tsv.
void addRowsOf(const QString &folder)
{
    const QStringList lines =
        QString(contentsOf(dataPath(folder + "/expected.tsv"))).split(u'\n', Qt::SkipEmptyParts);
    QVERIFY(lines.size() > 10);
    for (const QString &line : lines.mid(1)) {
        const QStringList fields = line.split(u'\t');
        QTest::addRow("%s %s", qPrintable(fields[0]), qPrintable(fields[1]))
            << QStringList{"solve", "--json", dataPath(folder + u'/' + fields[0])}
                   + QProcess::splitCommand(fields[1])
            << fields.mid(2);
    }
}

void addSampleRows(const QStringList &folders)
{
    QTest::addColumn<QStringList>("arguments");
    QTest::addColumn<QStringList>("expected");
    for (const QString &folder : folders)
        addRowsOf(folder);
}

Outcome runWords(const QString &command, const QByteArray &input = {})
{
    return run(QProcess::splitCommand(command), input);
}

} // namespace

class TestCliRules : public QObject
{
    Q_OBJECT

private slots:
    void readsTheSamples_data() { addSampleRows({"samples/boards", "samples/misread"}); }
    void readsTheSamples()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QStringList, expected);
        const Outcome outcome = run(arguments);
        if (expected[0].startsWith("error: ")) {
            QCOMPARE(outcome.code, 2);
            QVERIFY2(outcome.err.contains(expected[0].mid(7)), qPrintable(outcome.err));
        } else {
            const Outcome first{.out = outcome.out.split('\n').front()};
            QCOMPARE(first.rows("board"), expected[0]);
        }
    }

    void readsFlipsSamples_data() { addSampleRows({"samples/flip"}); }
    void readsFlipsSamples()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QStringList, expected);
        const Outcome outcome = run(arguments);
        QCOMPARE(outcome.rows("board"), expected[0]);
        QCOMPARE(outcome.json()["count"], expected[1].toInt());
    }

    void takesRules()
    {
        const Outcome four = runWords("solve --json --states 4", "3300/3000/0000/0000");
        QCOMPARE(four.rows("presses"), "1000/0000/0000/0000");
        QVERIFY(!four.json().contains("nullity"));
        QCOMPARE(runWords("info --json --preset 2000").json()["nullity"], 3);
        QCOMPARE(runWords("info --json --size 5x5 --wrap").json()["nullity"], 8);
        QCOMPARE(runWords("solve --json --preset ring", "11000001").rows("presses"), "10000000");
        QCOMPARE(runWords("solve --json --preset merlin", "001011111").rows("presses"),
                 "100/000/000");
        QCOMPARE(runWords("solve --json --pattern 110/010/100", "110/010/100").rows("presses"),
                 "000/010/000");
        QCOMPARE(runWords("solve --json", "#1#/111/#1#").rows("presses"), "#0#/010/#0#");
        QVERIFY(
            runWords("solve --states 3", "220/200/000").out.contains("as often as its digit says"));
    }

    void everyPresetGeneratesAndSolvesTowardItsGoal()
    {
        for (const Preset &preset : presets()) {
            const QString option = QString(" --json --preset ") + preset.key;
            const Outcome made = runWords("generate --par 3 --seed 1" + option);
            const Outcome solved = runWords("solve" + option, made.out);
            QCOMPARE(solved.json()["count"], 3);
            QVERIFY(solves(solved.board("presses"),
                           {preset.rules, solved.board("board"), preset.goalUnder(preset.rules)}));
        }
        QCOMPARE(runWords("anneal --preset merlin --seed 1", "000/000/000").code, 0);
    }

    void rulesTravelInACodeAndASavedGame()
    {
        for (const QString format : {"code", "lightsout"}) {
            const Outcome written =
                runWords("convert --states 3 --wrap --to " + format, "22#2/2000/0000");
            QCOMPARE(written.err, "");
            QCOMPARE(runWords("solve --json", written.out).out,
                     runWords("solve --json --states 3 --wrap", "22#2/2000/0000").out);
            QVERIFY(runWords("solve --states 4", written.out).err.contains("rules of its own"));
        }
        QVERIFY(runWords("convert --wrap --to csv", "10/01").err.contains("the rules"));
        QCOMPARE(runWords("convert --states 3 --to pbm", "10/01").code, 2);
    }

    void solvesEachBoard()
    {
        const Outcome mixed = runWords("solve --each --json", "110/100\n10\n");
        QCOMPARE(mixed.code, 1);
        QCOMPARE(mixed.out.count('\n'), 2);
        const Outcome blocks =
            runWords("solve --each --json", runWords("generate --size 4x3 --par 2 --count 3").out);
        QCOMPARE(blocks.code, 0);
        QCOMPARE(blocks.out.count("\"count\":2"), 3);
        const Outcome bad = runWords("solve --each --json", "110/100\n110/1q0\n");
        QVERIFY(bad.code == 2 && bad.out.isEmpty() && bad.err.contains("line 2"));
    }

    void writesThePressesToAFile()
    {
        const QTemporaryDir folder;
        const Outcome outcome =
            run({"solve", "--json", "--all-on", "3x3", "--output", folder.filePath("a.pbm")});
        QCOMPARE(outcome.json()["count"], 5);
        QVERIFY(!outcome.json().contains("board") && !outcome.json().contains("presses"));
        QCOMPARE(contentsOf(folder.filePath("a.pbm")), "P4\n3 3\n\xa0\x40\xa0");
        QCOMPARE(run({"solve", "--output", folder.filePath("a.txt")}, "110/100").code, 0);
        QCOMPARE(contentsOf(folder.filePath("a.txt")), "100\n000\n");

        const Outcome failed =
            run({"solve", "--json", "--output", folder.filePath("no/such")}, "110/100");
        QVERIFY(failed.code == 2 && failed.out.isEmpty());
    }
};

LIGHTSOUT_TEST(TestCliRules)
#include "tst_cli_rules.moc"
