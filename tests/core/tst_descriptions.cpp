#include "core/formats/description.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"
#include "core/text/wording.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/boards.h"
#include "tests/support/reader_checks.h"
#include "tests/support/test_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// In both texts of a row, a semicolon and a space stand for a line break.
void addDescriptionRows(std::initializer_list<std::pair<const char *, const char *>> rows)
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    for (const auto &[text, expected] : rows)
        QTest::newRow(text) << QByteArray(text).replace("; ", "\n") << QString(expected);
}

/// The puzzle as it is written again, or the error's message.
QString rewritten(const QByteArray &text, const ReadOptions &options = {})
{
    const auto loaded = readGame(text, options);
    return loaded ? QString(writeDescription(loaded->game.puzzle()).chopped(1).replace("\n", "; "))
                  : describe(loaded.error());
}

QByteArray manyLines(const char *form, int count)
{
    QByteArray text;
    for (int i = 1; i <= count; ++i)
        text += QString(form).arg(i).toUtf8();
    return text;
}

} // namespace

class TestDescriptions : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        const auto *levers =
            "shape: levers; lights: 1 2 3; start: 100; goal: off; A: 1, 2; B: 2, 3";
        const auto *onLights =
            "lights: A B C; start: 101; goal: off; self: no; A: A, B; B: A, B, C; C: C";
        const auto *path = "shape: network; lights: a b c; start: 111; goal: off; edges: a-b b-c";
        addDescriptionRows({
            {"1 0 0; button A toggles 1, 2; button B toggles 2, 3", levers},
            {"A -> (1, 2); B → [2 and 3].; START = 100", levers},
            {"Levers:; - A: lights 1 & 2; - B flips lamp 2, lamp 3; start:; X..", levers},
            {"A adds (1, 1, 0); B adds 0 1 -1; [1, 0, 0]", levers},
            {"start: on off off; A: 1 2  # the red one; # B: 1; B: 2 3", levers},
            {"101; A: A B; B: a b c; C: itself", onLights},
            {"C = 1, A = 1; B = 0; A: B; B: A C; C: nothing; self: yes", onLights},
            {"A: 1; B: 0; C: 1; A: A B; B: A B C; C: C", onLights},
            {"1 0 1; 1: 1 2; 2: 1 2 3; 3: 3",
             "lights: 1 2 3; start: 101; goal: off; self: no; 1: 1, 2; 2: 1, 2, 3; 3: 3"},
            {"101; red: 1 2; blue: 3",
             "shape: levers; lights: 1 2 3; start: 101; goal: off; red: 1, 2; blue: 3"},
            {"101; Lever 1: 1 2; Lever 2: 3",
             "shape: levers; lights: 1 2 3; start: 101; goal: off; 1: 1, 2; 2: 3"},
            {"lights: big torch, torch; 10; Old chain turns big torch and torch",
             R"(shape: levers; lights: "big torch" "torch"; start: 10; goal: off; "Old chain": "big torch", "torch")"},
            {"states: 6; lights: in out; start: 4 3; brass: in+2 out −1; iron: out+6",
             "shape: levers; states: 6; lights: in out; start: 43; goal: off; brass: in+2, out-1; "
             "iron: nothing"},
            {"states: down up; s1: up; s2: down; w affects s2; goal: all up",
             "shape: levers; states: down up; lights: s1 s2; start: up down; goal: up up; w: s2"},
            {"edges: ab, bc", path},
            {"edges: b-c; edges: (a, b)", path},
            {"edges: a--b--c", path},
            {"strict graph G {; node [shape=box]; a -- b [label=\"]\"] // first; b -- {c}; }",
             path},
            {"start: 0110; edges: A-C; self: no",
             "shape: network; lights: A B C D; start: 0110; goal: off; edges: A-C; self: no"},
            {"[.#] (0) (0,1) {3,5}",
             "shape: levers; lights: 0 1; start: 00; goal: 01; 1: 0; 2: 0, 1"},
            {"11; 010; 01", "shape: hexagon; start:; 11; 010; 01; goal: off"},
            {"shape: hexagon; start: 1101001", "shape: hexagon; start:; 11; 010; 01; goal: off"},
            {"shape: ring; start: 1101", "wrap: yes; start: 1101; goal: off"},
            {"⬆️➡️; ⬇️⬅️", "states: ↑ → ↓ ←; start:; ↑ →; ↓ ←; goal:; ↑ ↑; ↑ ↑"},
            {"states: N E S W; start: NESW; goal: same",
             "states: N E S W; start: N E S W; goal: same"},
            {"states: 12 3 6 9; start: 9 12", "states: 12 3 6 9; start: 9 12; goal: 12 12"},
            {"Tower door; pattern: cross; presses: lit; locked: B r2c1; 10; 01",
             "pattern: cross; locked: r1c2 r2c1; presses: lit; start:; 10; 01; goal: off"},
            {"goal:; 1: 0 1; 2: 1 1; start: [[1, 0],; [0, 0]]", "start:; 10; 00; goal:; 01; 11"},
            {R"({"initial": [["up", "left"]], "states": ["up", "down", "left"], "end": "same"})",
             "states: up down left; start: up left; goal: same"},
            {R"({"start": [1, 0], "final": [1, 1]})", "start: 10; goal: 11"},
            {"start: 100; A toggles torches 1 and 2; B toggles torch 2, torch 3", levers},
            {"a -- b; b -- c; start: all on", path},
            {"end: 01; start: 10", "start: 10; goal: 01"},
            {"lights: top of the well, b; start: on; x: top of the well",
             R"(shape: levers; lights: "top of the well" "b"; start: 11; goal: off; x: "top of the well")"},
            // These are boards under titles.
            {"Par: 7; Size: 2, 2; Difficulty: easy; 10; 01", "start:; 10; 01; goal: off"},
            {"1: 1 0; 2: 0 1", "start:; 10; 01; goal: off"},
        });
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        QTEST(rewritten(text), "expected");
    }

    void refuses_data()
    {
        addDescriptionRows({
            {"101; A: A B; B: A Z", "line 3: There is no light “Z”"},
            {"start: 101; A toggles 1, 4", "line 2: There is no light “4”"},
            {"states: 5; start: 101; A toggles 1-3", "line 3: “1-3” could be several lights"},
            {"start: 100; A: 1+2", "line 2: “1+2” could be several lights"},
            {"start: 100; A moves 1 and 2", "line 2: This line was not understood"},
            {"100; A moves 1 and 2", "line 2: This line was not understood"},
            {"start: 10; A: 1; All torches have to burn", "line 3: This line was not understood"},
            {"Eight lights in a circle; start: 11000001", "line 1: This line was not understood"},
            {"I need to turn all these ON; 10; 01", "line 1: This line was not understood"},
            {"start: north, east; A: A B", "line 1: These words are not values"},
            {"states: 3; start: 1 2 3", "give the states as 1,2,3"},
            {"start: 10; Statue 1 turns statue 2; Statue 2 turns statue 1", "its own light"},
            {"start: 101; A toggles 1, 1", "line 2: The light “1” is listed twice"},
            {"start: 101; A toggles 1; a toggles 2", "line 3: The name “a” is given twice"},
            {"states: 4; start: 101; A adds (1, 0)", "line 3: This button has 2 amount"},
            {"start: 101; A adds (1, x, 0)", "line 2: After “adds”"},
            {"states: 3; A toggles 1; start: 1 3 0", "line 3: A light cannot be 3"},
            {"states: 3; A = 1; B = 7; A: A B", "line 3: A light cannot be 7"},
            {"states: 3; A = 1; B = 12; A: A B", "line 3: A light has one value"},
            {"states: 3; start: 10; goal: 1 5", "line 3: A light cannot be 5"},
            {"states: up down left; start: up rigth", "line 2: “rigth” is not one of the states"},
            {"states: 1 2 3; start: 0 1", "line 2: “0” is not one of the states"},
            {"states: 37; start: 10", "line 1: There can be from 2 to 36 states"},
            {"start: 10; A toggles 1; locked: A", "line 3: Only a light that is also a button"},
            {"start: 10; locked: r3c3", "line 2: There is no light “r3c3” to lock"},
            {"start: 10; red toggles 1; presses: lit",
             "line 3: Lit-only and alternating presses need buttons that are lights"},
            {"states: 3; start: 10; presses: alternate",
             "line 3: Lit-only and alternating presses need two states"},
            {"start: 10; goal: 101", "line 2: The goal does not have the lights"},
            {"start: 10; start: 01", "line 2: “start” is given twice"},
            {"lights: a b c; start: 10; x toggles a", "line 2: The start has 2 value"},
            {"lights: a b; a = 1; x toggles a", "line 2: The light “b” has no value"},
            {"A toggles 1, 2", "line 1: The puzzle has no start"},
            {"start: 101; A toggles 1; B also wakes C", "line 3: This line was not understood"},
            {"All must face north; states: north east south; start: east east",
             "line 1: This line was not understood"},
            {"start: 101; A toggles 1; pattern: cross", "line 3: A puzzle with its own wiring"},
            {"shape: cube; start:; 10; 01", "line 1: The board is not a cube's net"},
            {"11; 010; 01; pattern: cross", "line 4: Only a grid can have a pattern"},
            {"edges: A-B C", "line 1: Write each edge"},
            {"digraph { a -> b }", "line 1: This graph is directed"},
            {"graph {; a -- b; subgraph x { c }; }", "line 3: This part of the graph"},
            {"graph { a -- b", "never closed"},
            {"[.#] (0) (2)", "line 1: There is no light “2”"},
            {R"({"board": [1, 0], "goal": [1, 1, 1]})", "“goal”: The goal does not have"},
        });
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QVERIFY2(!readGame(text) && rewritten(text).contains(expected),
                 qPrintable(rewritten(text)));
    }

    void refusesWhatIsPastTheLimits()
    {
        QVERIFY(readGame("start: 10\n" + manyLines("w%1 toggles 1\n", maxCells)));
        QCOMPARE(rewritten("start: 10\n" + manyLines("w%1 toggles 1\n", maxCells + 1)),
                 "At line 2502: There are more buttons than the limit of 2,500.");
        QCOMPARE(rewritten("A toggles 1\nstart: " + QByteArray(maxCells + 1, '1')),
                 "At line 2: The board is larger than the limit of 2,500 lights.");
        QCOMPARE(rewritten(manyLines("g%1 = 1\n", maxCells + 1) + "w toggles g1"),
                 "At line 2501: The board is larger than the limit of 2,500 lights.");
        QCOMPARE(rewritten(manyLines("edges: hub-n%1\n", infoOf(Shape::Network).longest)),
                 "At line 200: The network has more nodes than the limit of 200.");
    }

    void asksWhetherAButtonChangesItself()
    {
        const QByteArray text = "start: 10\nA -> B\nB -> A";
        const Question question = *readGame(text).question();
        QCOMPARE(question.cause.line, 2);
        QVERIFY(rewritten(text, question.choices[0].options).endsWith("A: A, B; B: A, B"));
        QVERIFY(rewritten(text, question.choices[1].options).endsWith("A: B; B: A"));
    }

    void optionsFillInButDoNotContradict()
    {
        QCOMPARE(rewritten("start: 12\ngoal: same", {.rules = {.states = 3, .wrap = true}}),
                 "states: 3; wrap: yes; start: 12; goal: same");
        QCOMPARE(readGame("states: 4\nstart: 12", {.rules = {.states = 3}}).error().kind,
                 Error::Kind::HasOwnRules);
    }

    void namesWhatItPassesOver()
    {
        const auto loaded =
            readGame("```\nLevel 3\nstart: 10 # as I found it\nA toggles 1\nThanks a lot\n```");
        QCOMPARE(passedOverText(loaded->passedOver),
                 "Passed over: “Level 3” in line 2, “# as I found it” in line 3, “Thanks a lot” in "
                 "line 5.");
        QCOMPARE(readGame("\n\nstart: 10\nA toggles 3").error().line, 4);
    }

    void everyKindOfPuzzleComesBackFromEveryFormat()
    {
        Random random(21);
        for (int round = 0; round < 500; ++round) {
            Game game(round % 2 == 0 ? anyPuzzle(random) : anyDialPuzzle(random));
            for (const Cell button : game.rules().buttons()) {
                if (random.below(3) == 0)
                    game.press({button, game.rules().bothWays ? -1 : 1});
            }
            for (const Format &format : formats()) {
                const QString fault = roundTripFault(game, format);
                QVERIFY2(fault.isEmpty(), qPrintable(format.key + (": " + fault)));
            }
        }
    }

    void damagedDescriptionsAreReadOrRefused()
    {
        Random random(22);
        for (int round = 0; round < 500; ++round) {
            QByteArray text =
                writeDescription(round % 2 == 0 ? anyPuzzle(random) : anyDialPuzzle(random));
            for (int changes = 1 + random.below(3); changes > 0; --changes)
                text.replace(random.below(int(text.size())), random.below(3),
                             QByteArray(1, " \n:,\"-+1A#=("[random.below(12)]));
            QVERIFY2(readerFault(text).isEmpty(),
                     qPrintable(readerFault(text) + "\nfrom\n" + text));
        }
    }

    void theOldestVersionThatFitsIsWritten()
    {
        const auto versionsOf = [](const QByteArray &text) {
            const Puzzle puzzle = described(text);
            return writeShareCode(puzzle).left(3) + ' '
                   + QByteArray::number(
                       QJsonDocument::fromJson(writeSavedGame(Game(puzzle)))["version"].toInt());
        };
        QCOMPARE(versionsOf("start: 10\ngoal: 11"), "LO1 1");
        QCOMPARE(versionsOf("states: 3\nwrap: yes\nstart: 12"), "LO1 2");
        QCOMPARE(versionsOf("start: 10\nr1c1: r1c1 r1c2"), "LO1 2");
        for (const char *further :
             {"goal: same", "locked: A", "presses: lit", "lights: x y", "look: arrows",
              "states: dim bright", "states: 3\nr1c1: r1c1-1"})
            QCOMPARE(versionsOf(QByteArray("start: 10\n") + further), "LO2 3");
    }

    void storedFilesOfTheseVersionsOpenWhole()
    {
        const Game game = readGame(contentsOf(dataPath("version-3.lightsout")))->game;
        const Puzzle wheels =
            described(contentsOf(dataPath("samples/puzzles/wheels-with-amounts.txt")));
        QVERIFY(game.puzzle() == wheels);
        QCOMPARE(game.moves(), (std::vector<Press>{Cell{1, 0}, Cell{1, 2}}));
        const QList<QByteArray> codes =
            contentsOf(dataPath("share-codes-2.txt")).trimmed().split('\n');
        const QList<Puzzle> puzzles{
            wheels, described(contentsOf(dataPath("samples/puzzles/statues.txt"))),
            described("11\n010\n01\nlocked: B\npresses: alternate, dark first"),
            described("start: 10\ngoal: same")};
        QCOMPARE(codes.size(), puzzles.size());
        for (qsizetype i = 0; i < codes.size(); ++i) {
            QVERIFY(described(codes[i]) == puzzles[i]);
            QCOMPARE(writeShareCode(puzzles[i]), codes[i]);
        }
    }

    void anOldGameKeepsItsMovesOnIdleButtons()
    {
        const auto loaded =
            readGame(R"({"format": "lightsout", "version": 2, "initial": ["10"], "final": ["00"],
            "rules": {"width": 2, "height": 1, "states": 2, "wrap": false, "pattern": "100"},
            "moves": ["r1c1", "r1c2"], "position": 2, "milliseconds": 0, "assisted": false})");
        QVERIFY(loaded && loaded->game.cursor() == 2 && loaded->game.isWon());
    }

    void aSavedMoveMustKeepToTheOrder()
    {
        QJsonObject saved =
            QJsonDocument::fromJson(writeSavedGame(Game(described("start: 10\npresses: lit"))))
                .object();
        saved["moves"] = QJsonArray{"r1c2"};
        QVERIFY(rewritten(QJsonDocument(saved).toJson()).contains("move 1"));
    }
};

LIGHTSOUT_TEST(TestDescriptions)
#include "tst_descriptions.moc"
