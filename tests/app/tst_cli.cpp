#include "core/formats/board_text.h"
#include "tests/support/boards.h"
#include "tests/support/command_line.h"
#include "tests/support/test_program.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

class TestCli : public QObject
{
    Q_OBJECT

private slots:
    void solvesToJson()
    {
        const Outcome outcome = run({"solve", "--json"}, "110\n100\n");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.out.count('\n'), 1);
        QCOMPARE(outcome.json(), QJsonDocument::fromJson(R"({"width":3,"height":2,"states":2,
            "board":["110","100"],"solvable":true,"presses":["100","000"],"count":1,
            "minimal":true,"nullity":2,"solutions":"4",
            "goal":["000","000"],"sequence":["r1c1"],"steps":[{"button":"r1c1","times":1}]})")
                                     .object());
    }

    void givesAWitness()
    {
        const Outcome outcome = run({"solve", "-", "--json"}, "10");
        QCOMPARE(outcome.code, 1);
        QCOMPARE(outcome.json()["solvable"], false);
        QCOMPARE(outcome.json()["solutions"], "0");
        QCOMPARE(outcome.json()["nullity"], 1);
        QCOMPARE(outcome.board("witness"), board("11"));
        QVERIFY(run({"solve"}, "10").out.contains("\nImpossible"));
    }

    void givesARepair()
    {
        const Outcome outcome = run({"solve", "--json"}, impossibleRows);
        QCOMPARE(outcome.board("repair").total(), 1);
        QCOMPARE(outcome.json()["repair_minimal"], true);
        QCOMPARE(run({"solve"}, boardText(board(impossibleRows) + outcome.board("repair"))).code,
                 0);
    }

    void givesInfo()
    {
        const QJsonObject info = run({"info", "--size", "5x5", "--json"}).json();
        QCOMPARE(info["nullity"], 2);
        QCOMPARE(info["solutions"], "4");
        QCOMPARE(info["quiet_patterns"].toArray().size(), 2);
        QCOMPARE(info["chase_table"].toArray().size(), 7);
        QCOMPARE(info["chase_table"][0], QJsonObject({{"last", "00111"}, {"top", "00010"}}));
        QVERIFY(run({"info", "--size", "5x5"}).out.contains("00111  00010\n"));

        QCOMPARE(run({"info", "--size", "12x12", "--json"}).json()["chase_table"].toArray().size(),
                 4095);
        QVERIFY(!run({"info", "--size", "13x2", "--json"}).json().contains("chase_table"));
        QVERIFY(run({"info"}).err.contains("--size is needed"));
    }

    void solvesInPlainWords()
    {
        QCOMPARE(run({"solve"}, "110/100").out,
                 "Read as 3 × 2, classic rules. The goal is all off.\n"
                 "Solvable in 1 press, proven shortest (4 solutions).\n"
                 "Press each button marked 1, in any order:\n100\n000\n");
    }

    void saysNothingElseUnderThePlainCLocale()
    {
        const Outcome outcome = run({"solve"}, "110/100", "C");
        QVERIFY(outcome.out.startsWith("Read as 3 × 2"));
        QCOMPARE(outcome.err, "");
    }

    void binaryDataPassesThroughTheStreamsWhole()
    {
        // Text mode would drop the carriage return, stop at Ctrl+Z, and add to the line feeds.
        const QByteArray picture = "P4\n8 4\n\r\n\x1a\n";
        QCOMPARE(run({"convert", "--to", "pbm"}, picture).out, picture);
    }

    void saysWhatWasRead()
    {
        const QByteArray titled = "Tower door\n110\n100";
        const QByteArray note = "Passed over: “Tower door” in line 1.\n";
        for (const char *command : {"solve", "anneal"}) {
            const Outcome outcome =
                run({command, "--states", "3", "--target", "on"}, "Tower door\n111\n111");
            QVERIFY2(outcome.out.startsWith("Read as 3 × 2, 3 states. The goal is all on. " + note),
                     outcome.out);
        }
        QVERIFY(run({"solve", "--json"}, titled).err.endsWith(note));
        QVERIFY(run({"convert", "--to", "csv"}, titled).err.endsWith(note));
    }

    void outputToAnOpenStreamAddsToIt()
    {
        if (!QFile::exists("/dev/stdout"))
            QSKIP("This system has no /dev/stdout");
        const QTemporaryDir folder;
        const QString log = folder.filePath("log");
        QVERIFY(QFile::link("/dev/stdout", folder.filePath("link")));
        QByteArray expected = "earlier\n";
        createFile(log, expected);
        for (const QString &output :
             QStringList{"/dev/stdout", "/dev/fd/1", folder.filePath("link")}) {
            QProcess process;
            process.setStandardOutputFile(log, QIODevice::Append);
            process.start(cliProgram, {"convert", dataPath("samples/boards/plain.csv"), "--to",
                                       "text", "--output", output});
            QVERIFY(process.waitForFinished());
            expected += "11111\n11011\n11011\n00111\n";
            QCOMPARE(contentsOf(log), expected);
        }
    }

    void jsonIsTheSameInEveryLocale()
    {
        const QByteArray rows = QByteArray(16, '1').append('\n').repeated(19);
        const Outcome plain = run({"solve", "--json"}, rows);
        QCOMPARE(plain.code, 0);
        QCOMPARE(run({"solve", "--json"}, rows, "ar_EG.UTF-8").out, plain.out);
    }

    void solvesTowardATarget()
    {
        const QByteArray dark(25, '0');
        QCOMPARE(run({"solve", "--size", "5x5", "--target", "on", "--json"}, dark).json()["count"],
                 15);

        const QTemporaryDir folder;
        createFile(folder.filePath("goal"), "010\n111\n010\n");
        QCOMPARE(run({"solve", "--json", "--target", folder.filePath("goal")}, "000/000/000")
                     .board("presses"),
                 board("000/010/000"));
    }

    void solvesASavedGameFromItsPosition()
    {
        Puzzle rest{Rules::classic({4, 3}), board("0101/1111/0011"), board("1111/0000/0001")};
        const QString file = dataPath("version-1.lightsout");
        QVERIFY(solves(run({"solve", file, "--json"}).board("presses"), rest));
        rest.goal = rest.rules.darkBoard();
        QVERIFY(solves(run({"solve", file, "--json", "--target", "off"}).board("presses"), rest));
    }

    void anUnsearchedAnswerIsNotCalledShortest()
    {
        const QByteArray rows = QByteArray(39, '1').append('\n').repeated(39);
        QCOMPARE(run({"solve", "--json", "--any"}, rows).json()["minimal"], false);
        QCOMPARE(run({"solve", "--json", "--time-limit", "0"}, rows).json()["minimal"], false);
    }

    void annealsTheSameForTheSameSeed()
    {
        const QByteArray rows = "11111/11111/11111/11111/11111";
        for (const char *moves : {"single", "chased"}) {
            const QStringList arguments{"anneal", "--json", "--moves",
                                        moves,    "--seed", "18446744073709551615"};
            const Outcome outcome = run(arguments, rows);
            QCOMPARE(outcome.code, 0);
            QVERIFY(solves(outcome.board("presses"), puzzle(rows)));
            QCOMPARE(outcome.json()["seed"], "18446744073709551615");
            QCOMPARE(run(arguments, rows).out, outcome.out);
        }
    }

    void annealingTakesItsSettings()
    {
        const auto anneal = [](const QString &options) {
            return run(("anneal --json --seed 3 --max-cycles 2000 " + options)
                           .split(u' ', Qt::SkipEmptyParts),
                       impossibleRows)
                .json();
        };
        const QJsonObject usual = anneal("");
        QCOMPARE(anneal("--poke-after 10 --poke-size 2 --temperature 0 --cooling 0.5"), usual);
        QCOMPARE(anneal("--poke-after 0")["pokes"], 0);
        QVERIFY(anneal("--poke-after 1")["pokes"].toInt() > 4 * usual["pokes"].toInt());
        QVERIFY(anneal("--poke-size 9") != usual);
        QVERIFY(anneal("--temperature 99")["pokes"] == 0);
        QVERIFY(anneal("--temperature 99 --cooling 0.9")["pokes"].toInt() > 0);
    }

    void annealingRunsOutOfCycles()
    {
        const Outcome outcome = run({"anneal", "--json", "--max-cycles", "500"}, impossibleRows);
        QCOMPARE(outcome.code, 1);
        QCOMPARE(outcome.json()["solved"], false);
        QCOMPARE(outcome.json()["cycles"], 500);
        int sum = 0;
        for (const auto &cycles : outcome.json()["histogram"].toArray())
            sum += cycles.toInt();
        QCOMPARE(sum, 500);
    }

    void generatesPuzzlesThatSolveAtTheirPar()
    {
        const Outcome outcome = run(
            {"generate", "--size", "5x5", "--par", "15", "--seed", "7", "--count", "2", "--json"});
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.out.count('\n'), 2);
        const Outcome second{.out = outcome.out.split('\n')[1]};
        QCOMPARE(second.json()["par"], 15);
        QCOMPARE(second.json()["seed"], "8");

        const Outcome alone = run({"generate", "--size", "5x5", "--par", "15", "--seed", "8"});
        QCOMPARE(run({"solve", "--json"}, alone.out).board("board"), second.board("board"));
        QCOMPARE(run({"solve", "--json"}, alone.out).json()["count"], 15);
        QCOMPARE(run({"generate", "--size", "5x5", "--grade", "hard", "--json"}).json()["par"], 10);
    }

    void convertsBothWays()
    {
        const QTemporaryDir folder;
        const QString saved = folder.filePath("a.lightsout");
        QCOMPARE(run({"convert", "--to", "lightsout", "--output", saved}, "1 1 0\n1 0 0").code, 0);
        const Outcome back = run({"convert", saved, "--to", "text"});
        QCOMPARE(back.out, "110\n100\n");
        QCOMPARE(back.err, "");
    }

    void convertingSaysWhatIsLeftOut()
    {
        const Outcome outcome = run({"convert", dataPath("version-1.lightsout"), "--to", "text"});
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.out, "0101\n1111\n0011\n");
        QVERIFY(outcome.err.contains("the goal") && outcome.err.contains("the moves"));
    }

    void refusesWithOneMessage_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, const QString &input, const QString &cause) {
            QTest::addRow("%s: %s", arguments, qPrintable(cause))
                << QString(arguments) << input << cause;
        };
        row("", "", "No command");
        row("dance", "", "“dance” is not a command");
        row("solve --fast", "1", "fast");
        row("solve a b", "", "“b” is a second");
        row("solve no-such-file", "", "no-such-file: It cannot be read");
        row("solve", "010\n01", "standard input: At line 2");
        row("solve", "010111010", "--size 9x1 or --size 3x3");
        row("solve --size 5", "1", "--size takes a width and a height");
        row("solve --size 51x50 --wrap", "1", "--size: The board is larger than the limit");
        row("solve --time-limit nan", "1", "--time-limit takes");
        row("solve --target -", "1", "cannot both");
        row("solve --target=", "1", "--target cannot be empty");
        row("anneal --seed -1", "1", "--seed takes");
        row("anneal --moves both", "1", "one of single, chased");
        row("anneal --poke-size 0", "1", "--poke-size takes");
        row("anneal --temperature -1", "1", "a number from 0 up");
        row("anneal --cooling 1.5", "1", "a factor from 0 to 1");
        row("generate --size 5x5 --par 16", "", "at most 15");
        row("generate --size 4x4 --par 8", "", "at most 7");
        row("generate --size 4x4 --par 0", "", "at least 1");
        row("generate --size 9x9 --par 41", "", "found no");
        row("generate --size 4x4", "", "either --par or --grade");
        row("generate --par 3", "", "--size is needed");
        row("generate --size 4x4 --grade tough", "", "one of easy, medium");
        row("generate board.txt", "", "reads no file");
        row("solve --all-on 100001x2", "", "limit of 100");
        row("solve --all-on 20000x20000", "", "--output FILE.pbm");
        row("solve --states 37", "1", "from 2 to 36");
        row("solve --pattern 11/11", "1", "odd sides");
        row("solve --preset merlin", "11/11", "should be 3 × 3");
        row("solve --on q", "1", "--on takes");
        row("anneal --moves chased --wrap", "111/111", "needs the plus pattern");
        row("convert", "1", "--to is needed");
        row("convert --to text --output no/such/folder", "1", "cannot be written");
    }

    void refusesWithOneMessage()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, input);
        QFETCH(QString, cause);
        const Outcome outcome = run(QProcess::splitCommand(arguments), input.toUtf8());
        QCOMPARE(outcome.code, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(outcome.err.count(u'\n'), 1);
    }

    void generatesPuzzlesWithoutGuessing()
    {
        const QStringList command{"generate", "--size", "5x5", "--no-guessing", "--seed", "3"};
        QCOMPARE(run(command + QStringList{"--par", "4"}).code, 2);
        const QJsonObject made = run(command + QStringList{"--grade", "hard", "--json"}).json();
        QVERIFY(made["locked"].toArray().first().toString().startsWith(u'r'));
        const QByteArray description = run(command + QStringList{"--grade", "hard"}).out;
        QCOMPARE(run({"solve", "--json"}, description).json()["count"], made["par"]);
    }

    void theWindowsProgramAnswersWithoutADisplay()
    {
        for (const auto &[option, words] :
             {std::pair{"--version", LIGHTSOUT_VERSION}, {"--help", "--follow"}}) {
            QProcess process;
            const QTemporaryDir settings;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", "none that exists");
            environment.insert("XDG_CONFIG_HOME", settings.path());
            process.setProcessEnvironment(environment);
            process.start(guiProgram, {option});
            QVERIFY(process.waitForFinished(120'000));
            QVERIFY(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
            QVERIFY(process.readAllStandardOutput().contains(words));
        }
    }

    void hasHelpAndAVersion()
    {
        QCOMPARE(run({"--version"}).out, "lightsout-cli " LIGHTSOUT_VERSION "\n");
        const QString manPage =
            contentsOf(dataPath("../../resources/man/lightsout-cli.6")).replace("\\-", "-");
        for (const char *command : {"solve", "anneal", "generate", "info", "convert"}) {
            QVERIFY(run({"--help"}).out.contains(command));
            const Outcome help = run({command, "--help"});
            QCOMPARE(help.code, 0);
            QVERIFY(help.out.contains("--size"));
            for (const auto &option : QRegularExpression("--[a-z-]+").globalMatch(help.out))
                QVERIFY2(manPage.contains(option.captured()), qPrintable(option.captured()));
        }
    }

    void speaksTheLanguageOfTheSystem()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("This system's language cannot be set for one process");
#endif
        QVERIFY(run({"info", "--size", "5x5"}, {}, "de_AT.UTF-8").out.contains("Bretter"));
        QVERIFY(run({"info", "--size", "5x5"}, {}, "de_DE.UTF-8").out.contains("33.554.432"));
        QVERIFY(run({"solve"}, "110/10", "es_ES.UTF-8").err.contains("En la línea 1"));
    }
};

LIGHTSOUT_TEST(TestCli)
#include "tst_cli.moc"
