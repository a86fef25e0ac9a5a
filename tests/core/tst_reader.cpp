#include "core/formats/reader.h"
#include "core/formats/saved_game.h"
#include "core/levels/catalogue.h"
#include "core/levels/daily.h"
#include "core/text/language.h"
#include "core/text/wording.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QByteArray versionOne()
{
    return contentsOf(dataPath("version-1.lightsout"));
}

Reading<LoadedGame> readWithLevels(const QByteArray &bytes)
{
    return readGame(bytes, {.catalogue = catalogue()});
}

QByteArray savedWith(const QString &key, const QJsonValue &value)
{
    QJsonObject root = QJsonDocument::fromJson(versionOne()).object();
    root.insert(key, value);
    return QJsonDocument(root).toJson();
}

QByteArray savedWithRule(const QString &key, const QJsonValue &value)
{
    QJsonObject rules = QJsonDocument::fromJson(versionOne())["rules"].toObject();
    rules.insert(key, value);
    return savedWith("rules", rules);
}

} // namespace

class TestReader : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    void readsRows_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << bytes;
        };
        row("packed", "110\n100\n");
        row("no last line end", "110\n100");
        row("spaced", "1 1 0\n1\t0\t0\n");
        row("slashes", "110 / 100\n");
        row("CRLF", "110\r\n100\r\n");
        row("CR", "110\r100\r");
        row("indented among blank lines", "\n\n  110 \n  100\n \n");
        row("double-spaced", "110\n\n100\n\n");
        row("non-breaking spaces", "1\u00a01\u00a00\n1\u00a00\u00a00");
        row("UTF-8 mark", "\ufeff110\n100");
        row("UTF-16", QByteArray::fromHex("fffe 3100 3100 3000 0a00 3100 3000 3000"));
    }

    void readsRows()
    {
        QFETCH(QByteArray, bytes);
        const auto loaded = readGame(bytes);
        QVERIFY(loaded);
        QVERIFY(loaded->game == Game(puzzle("110/100")));
        QCOMPARE(loaded->format, &formatNamed("text"));
    }

    void aSizeSettlesWhatIsAmbiguous()
    {
        QCOMPARE(readGame("010111010", {Size{3, 3}})->game.lights(), board("010/111/010"));
        QCOMPARE(readGame("010111010", {Size{9, 1}})->game.lights(), board("010111010"));
        QCOMPARE(readGame("10\n01\n\n11\n00", {Size{2, 4}})->game.lights(), board("10/01/11/00"));
        QCOMPARE(describe(readGame("110\n100", {Size{2, 3}}).error()),
                 "The board is 3 × 2, but it should be 2 × 3.");
        QCOMPARE(readGame(versionOne(), {Size{2, 3}}).error().kind, Error::Kind::WrongSize);
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &cause) {
            QTest::newRow(name) << bytes << cause;
        };
        row("empty", " \n\n", "empty");
        row("binary", QByteArray::fromHex("7f454c4600"), "neither text");
        row("ragged", "010\n1\n010", "line 2: This row has 1 light, but should have 3");
        row("ragged on one line", "110/10", "line 1, column 5: This row has 2 lights");
        row("stray letter", "010\r\n\r\n01/1q", "line 3, column 5: “q”");
        row("stray control", "01\x1b", "U+001B");
        row("stray emoji", "0🎲", "“🎲”");
        row("three states", "220\n200", "The digit 2");
        row("groups", "110 100", "line 1: The digits come in groups");
        row("two boards", "10\n01\n\n11\n00", "line 4: From here on");
        row("flattened", "010111010", "a strip, or a 3 × 3 square");
        row("too wide", QByteArray(2501, '0'), "limit of 2");
        row("too tall", QByteArray("0\n").repeated(2501), "limit of 2");

        row("cut", "{\n\"format\": \"light", "line 2");
        row("deep", "{\"a\":" + QByteArray(100'000, '['), "deeply nested");
        row("other JSON", "{\"a\":1}", "not a saved game");
        row("newer", savedWith("version", 99), "newer Lights Out, in format version 99");
        row("version as text", savedWith("version", "1"), "“version” has a value");
        row("no moves", savedWith("moves", QJsonValue::Undefined), "“moves” is missing");
        row("move outside", savedWith("moves", QJsonArray{"r1c1", "r1c5"}), "move 2 is not");
        row("move as number", savedWith("moves", QJsonArray{3}), "move 1 is not");
        row("position past the end", savedWith("position", 4), "“position”");
        row("fraction", savedWith("position", 1.5), "“position”");
        row("negative time", savedWith("milliseconds", -1), "“milliseconds”");
        row("short row", savedWith("final", QJsonArray{"0000", "000", "0000"}), "row 2 of “final”");
        row("missing row", savedWith("initial", QJsonArray{"0000", "0000"}), "row 3 of “initial”");
        row("no width", savedWithRule("width", 0), "“rules.width”");
        row("huge", savedWithRule("height", 2'000'000'000), "limit of 2");
        row("other rules", savedWithRule("pattern", "spiral"), "“rules.pattern”");
        row("hole with a light", savedWithRule("holes", "r1c1"), "row 1 of “initial”");
        row("no wiring", savedWithRule("pattern", "wiring"), "“rules.wiring” is missing");
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const auto loaded = readGame(bytes);
        QVERIFY(!loaded);
        QVERIFY2(describe(loaded.error()).contains(cause), qPrintable(describe(loaded.error())));
    }

    void versionOneStillOpensWhole()
    {
        Game expected({Rules::classic({4, 3}), board("1001/0110/0000"), board("1111/0000/0001")});
        for (const Cell move : {Cell{0, 0}, {2, 3}, {1, 2}})
            expected.press(move);
        expected.moveTo(2);
        expected.addTime(std::chrono::milliseconds(42'500));
        expected.markAssisted();

        const auto loaded = readGame(versionOne());
        QVERIFY(loaded);
        QVERIFY(loaded->game == expected);
        QCOMPARE(loaded->format, &formatNamed("lightsout"));
    }

    void aSavedLevelStillOpensWhole()
    {
        Game expected = findLevel("first-light-03")->newGame();
        expected.press({2, 2});
        expected.press({0, 0});
        expected.moveTo(1);
        expected.setPencil({board("00000/00000/00000/00000/00001"), Board({5, 5})});
        expected.addTime(std::chrono::milliseconds(1'500));
        expected.markUndone();
        expected.markCounted();
        QVERIFY(readWithLevels(contentsOf(dataPath("version-1-level.lightsout")))->game
                == expected);
        QVERIFY(readWithLevels(writeSavedGame(expected))->game == expected);
    }

    void aFileIsScoredOnlyIfItHoldsThatVeryPuzzle()
    {
        const Game daily = dailyGame({2026, 12, 25});
        QVERIFY(readWithLevels(writeSavedGame(daily))->game == daily);
        QVERIFY(!readWithLevels(savedWith("level", "first-light-01"))->game.isScored());
        QVERIFY(!readWithLevels(savedWith("level", "../elsewhere"))->game.isScored());
        QVERIFY(!readWithLevels(savedWith("daily", "2026-12-25"))->game.isScored());
        QVERIFY(!readWithLevels(savedWith("daily", "soon"))->game.isScored());
    }

    void everyCutOfASavedGameIsRefused()
    {
        const QByteArray whole = versionOne().trimmed();
        QVERIFY(readGame(whole));
        for (qsizetype length = 0; length < whole.size(); ++length)
            QVERIFY(!readGame(whole.left(length)));
    }

    void randomGamesSurviveTheRoundTrip()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Size size{1 + random.below(70), 1 + random.below(8)};
            Game game({Rules::classic(size), randomBoard(size, random), randomBoard(size, random)});
            for (int moves = random.below(20); moves > 0; --moves)
                game.press(size.cellAt(random.below(int(size.cellCount()))));
            game.moveTo(random.below(game.cursor() + 1));
            game.addTime(std::chrono::milliseconds(random.next() >> 24));

            QVERIFY(readGame(writeSavedGame(game))->game == game);
        }
    }
};

LIGHTSOUT_TEST(TestReader)
#include "tst_reader.moc"
