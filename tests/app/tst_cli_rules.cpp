#include "core/board/naming.h"
#include "core/board/presets.h"
#include "core/formats/reader.h"
#include "tests/support/any_puzzle.h"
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
    QVERIFY(lines.size() > 5);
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

/// From the steps, which have to agree with any sequence.
std::vector<Press> sequenceIn(const Outcome &outcome, const Design &design)
{
    const std::vector<Cell> buttons = design.rules.buttons();
    std::vector<Step> steps;
    QStringList names;
    for (const auto &entry : outcome.json()["steps"].toArray()) {
        const QString name = entry.toObject()["button"].toString();
        steps.push_back({buttons.at(namesOf(buttons, design).indexOf(name)),
                         entry.toObject()["times"].toInt()});
        names << QStringList(steps.back().count(), name);
    }
    const bool agrees =
        design.rules.bothWays
            ? !outcome.json().contains("sequence") && !outcome.json().contains("presses")
            : outcome.json()["sequence"].toVariant().toStringList() == names;
    return agrees ? pressesOf(steps) : std::vector<Press>();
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
    void solvesThePuzzleSamples_data()
    {
        addSampleRows({"samples/puzzles", "samples/guessed", "samples/dials"});
    }
    void solvesThePuzzleSamples()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QStringList, expected);
        const Outcome outcome = run(arguments);
        if (expected[0].startsWith("error: ")) {
            QCOMPARE(outcome.code, 2);
            QVERIFY2(QString(outcome.err).remove(arguments[2]).contains(expected[0].mid(7)),
                     qPrintable(outcome.err));
            return;
        }
        QCOMPARE(outcome.code, expected[0] == "impossible" ? 1 : 0);
        QCOMPARE(outcome.json()["solvable"], expected[0] != "impossible");
        if (outcome.code != 0)
            return;
        QCOMPARE(outcome.json()["count"], expected[0].toInt());
        QCOMPARE(outcome.json()["minimal"], true);

        // The sequence is played on the same puzzle, as convert gives it.
        QStringList converting = QStringList{"convert", "--to", "code"} + arguments.mid(2);
        const qsizetype target = converting.indexOf("--target");
        Puzzle puzzle = described(run(converting.mid(0, target)).out);
        if (target >= 0)
            puzzle.setGoal(Goal::Kind::Same);
        const std::vector<Press> sequence = sequenceIn(outcome, puzzle);
        QVERIFY(std::ssize(sequence) == expected[0].toInt() && wins(puzzle, sequence));
    }

    void dialRulesComeFromOptionsToo()
    {
        const auto countOf = [](const QString &options, const QByteArray &input) {
            return runWords("solve --json " + options, input).json().value("count");
        };
        QCOMPARE(countOf("--states 8", "start: 1 1\nA: 1 2"), 7);
        QCOMPARE(countOf("--states 8 --ways both", "start: 1 1\nA: 1 2"), 1);
        QCOMPARE(countOf("--states 36 --ways both", "start: z z\nA: 1 2"), 1);
        QCOMPARE(countOf("--states 12 --ways both --ends stop --size 2x1", "bb"), 11);
        QCOMPARE(runWords("solve --states 8 --ends stop", "start: 1 1\nA: 1 2").code, 1);
        QCOMPARE(runWords("solve --ways both", "ways: one\nstart: 1 1\nA: 1 2").code, 2);
        QCOMPARE(runWords("anneal --ways both --states 3", "12/01").code, 2);

        const QTemporaryDir folder;
        createFile(folder.filePath("goal.txt"), "0??\n???\n??0\n");
        const Outcome open =
            run({"solve", "--json", "--target", folder.filePath("goal.txt")}, "111\n111\n111");
        QCOMPARE(open.json()["count"], 2);
    }

    void aFileGetsTheStepsOfALock()
    {
        const Outcome outcome =
            run({"solve", dataPath("samples/dials/sliding-lock.txt"), "--output", "-"});
        QCOMPARE(outcome.out, "D 4\nC -3\nB -2\n");
    }

    void anUnreadLineSaysWhatToDo()
    {
        const Outcome outcome = run({"solve"}, "110\n100\nThe edges wrap around");
        QCOMPARE(outcome.code, 2);
        QVERIFY(outcome.out.isEmpty());
        for (const char *part : {"line 3", "“wrap: yes”", "“goal: on”", "--ignore-unread"})
            QVERIFY2(outcome.err.contains(part), part);
    }

    void ourOwnJsonReadsBack()
    {
        const Outcome made = runWords("generate --size 4x4 --par 3 --seed 1 --json");
        const Outcome solved = runWords("solve --json", made.out);
        QCOMPARE(runWords("solve --json", solved.out).json()["count"], 3);
    }

    void theOutputNeverReplacesThePuzzle()
    {
        const QTemporaryDir folder;
        const QByteArray saved = contentsOf(dataPath("version-1.lightsout"));
        const QString game = folder.filePath("g.lightsout");
        const QString text = folder.filePath("board.txt");
        createFile(game, saved);
        createFile(text, "110/100");
        for (const QStringList &command :
             {QStringList{"solve", game, "--output", folder.filePath("./g.lightsout")},
              {"solve", text, "--output", game},
              {"solve", text, "--output", text},
              {"solve", "--all-on", "3x2", "--target", text, "--output", text},
              {"convert", game, "--to", "text", "--output", game}}) {
            const Outcome outcome = run(command);
            QVERIFY2(outcome.code == 2 && outcome.err.contains("another name"),
                     qPrintable(outcome.err));
        }
        QCOMPARE(contentsOf(game), saved);
        QCOMPARE(contentsOf(text), "110/100");
    }

    void answersInTheOwnersWords()
    {
        const QByteArray text =
            "states: 3\nlights: inner outer\nstart: 2 1\nBrass: inner\nold iron: outer";
        QVERIFY(run({"solve"}, text).out.endsWith("Press Brass once and old iron twice.\n"));
        const Outcome solved = run({"solve", "--json"}, text);
        QCOMPARE(solved.rows("buttons"), "Brass/old iron");
        QCOMPARE(solved.rows("lights"), "inner/outer");
        QCOMPARE(solved.rows("sequence"), "Brass/old iron/old iron");
        QCOMPARE(solved.rows("presses") + solved.rows("board") + solved.rows("goal"), "122100");
        QCOMPARE(runWords("solve --json --states 4 --target same", "11222").rows("goal"), "22222");
        QVERIFY(
            runWords("solve --presses lit", "110").out.endsWith("Press in this order: r1c1.\n"));
    }

    void takesEveryShapeInEveryCommand()
    {
        const Outcome hexagon = runWords("generate --shape hexagon --size 4 --par 5 --seed 1");
        QCOMPARE(runWords("solve --json", hexagon.out).json()["count"], 5);
        QCOMPARE(runWords("info --json --shape cube --size 3").json()["nullity"], 6);
        QCOMPARE(runWords("info --json --preset arrows --shape hexagon --size 4 --states 6")
                     .json()["solutions"],
                 "3888");
        QCOMPARE(runWords("solve --json --shape hexagon --all-on 3").json()["count"], 8);
        const Outcome ordered = runWords("generate --size 5x5 --presses lit --par 9 --seed 2");
        QCOMPARE(runWords("solve --json --presses lit", ordered.out).json()["count"], 9);
        QCOMPARE(runWords("anneal --json --seed 1 --preset statues", "11222").json()["solved"],
                 true);
        QCOMPARE(runWords("anneal --presses lit", "110").code, 2);
        QCOMPARE(runWords("solve --each --json", "[.#] (0) (0,1)\n[##] (0,1) {1}\n")
                     .out.count("\"count\":"),
                 2);
    }

    void anOrderThatWasNotFoundIsNotCalledImpossible()
    {
        // The lone light can never come on, but the rest has too many positions to show that.
        const QByteArray rest = QByteArray("111111##\n").repeated(5);
        const Outcome outcome = runWords("solve --json --time-limit 0 --presses lit",
                                         "start:\n111111#0\n" + rest + "goal:\n000000#1\n"
                                             + QByteArray(rest).replace('1', '0'));
        QCOMPARE(outcome.code, 1);
        QVERIFY(outcome.json()["solvable"].isNull());
    }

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
            const auto loaded = readGame(made.out, {.rules = {.preset = &preset}});
            QVERIFY(loaded->game.design() == preset.design());
            QVERIFY(wins(loaded->game.puzzle(), sequenceIn(solved, preset.design())));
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
