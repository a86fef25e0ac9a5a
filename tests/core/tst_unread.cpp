#include "core/formats/description.h"
#include "core/text/language.h"
#include "core/text/wording.h"
#include "tests/support/boards.h"
#include "tests/support/reader_checks.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const QByteArray someRows = "110\n110\n000\n";

/// In both texts of a row, a semicolon and a space stand for a line break.
void addUnreadRows(std::initializer_list<std::pair<const char *, const char *>> rows)
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    for (const auto &[text, expected] : rows)
        QTest::newRow(QByteArray(text).toPercentEncoding(" ,;:[]{}\"|#=+"))
            << QByteArray(text).replace("; ", "\n") << QString(expected);
}

/// The puzzle as a description on one line, or the error's message.
QString puzzleOrError(const QByteArray &text, const ReadOptions &options = {})
{
    const auto loaded = readGame(text, options);
    return loaded ? QString(writeDescription(loaded->game.puzzle()).chopped(1).replace("\n", "; "))
                  : describe(loaded.error());
}

/// How many of a file's lines leave the board as it is, both above and below it.
std::pair<int, int> linesPassedIn(const QString &file)
{
    const QByteArrayList lines = contentsOf(dataPath(file)).trimmed().split('\n');
    const auto passes = [](const QByteArray &line) {
        const QString plain = puzzleOrError(someRows);
        return puzzleOrError(line + '\n' + someRows) == plain
               || puzzleOrError(someRows + line) == plain;
    };
    return {int(std::ranges::count_if(lines, passes)), int(lines.size())};
}

} // namespace

/// No answer may rest on input that was not read.
class TestUnread : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    /// Both files are model-written.
    void titlesPassAndRulesDoNot()
    {
        const auto [titles, allTitles] = linesPassedIn("lines/titles.txt");
        QCOMPARE_GE(titles, allTitles - 2);
        const auto [rules, allRules] = linesPassedIn("lines/rules.txt");
        QCOMPARE_GE(allRules, 150);
        QCOMPARE(rules, 0);
        for (const char *title :
             {"Level 12", "Lights Out", "The Water Temple", "Level: 3", "Elden Ring"})
            QCOMPARE(readingOf(title + ('\n' + someRows)), "110/110/000");
    }

    /// The manual's figures. The table of words was not tuned on these model-written lines.
    void nineInTenUnseenLinesAreSortedRightly()
    {
        QCOMPARE(linesPassedIn("lines/unseen-titles.txt"), std::pair(140, 150));
        QCOMPARE(linesPassedIn("lines/unseen-rules.txt"), std::pair(2, 150));
    }

    void aCommentOnTheRulesOfABareBoardIsUnread()
    {
        for (const char *comment :
             {"# goal: all lights on", "// edges wrap around", "% wrap: yes"}) {
            QCOMPARE(readGame(comment + ('\n' + someRows)).error().kind, Error::Kind::Unread);
            QVERIFY2(readGame(comment + ("\ngoal: off\n" + someRows)), comment);
        }
    }

    void aRowWithARemarkCannotBeIgnored()
    {
        for (const char *text : {"101\n000\n011 (edges wrap)", "X . X\n. X X and it wraps around"})
            QVERIFY2(puzzleOrError(text, {.ignoresUnread = true}).contains("begins with a row"),
                     text);
    }

    void aFaultyFirstCellMakesNoHeader()
    {
        for (const char *text : {"[[null,0,1],[0,1,1]]", R"({"board": [["n/a",0,1],[0,1,1]]})",
                                 "NaN,0,1\n0,1,1\n1,0,0", "? 0 1\n0 1 1\n1 0 0"})
            QVERIFY2(!readGame(text), text);
    }

    void reads_data()
    {
        const auto *withGoal = "start:; 10; 01; goal:; 11; 00";
        addUnreadRows({
            {"Before; 10; 01; After; 11; 00", withGoal},
            {"Start,,; 1,0; 0,1; Goal,,; 1,1; 0,0", withGoal},
            {"int start[2][2] = {{1,0},{0,1}};\nint goal[2][2] = {{1,1},{0,0}};", withGoal},
            {R"({"GRID": "10/01", "Target": "11\n00", "Title": "x", "id": 3})", withGoal},
            {R"({"board": [1, 0, 1], "Wrap": true})", "wrap: yes; start: 101; goal: off"},
            {"Goal: turn on all the lights; 10", "start: 10; goal: 11"},
            {"- states: 3; - start: 12", "states: 3; start: 12; goal: off"},
            // No row vanishes.
            {"+ - +; - - -", "start:; 101; 000; goal: off"},
            {"|+-+|; |+--|", "start:; 101; 100; goal: off"},
            {"|X-X|; |---|; |-X-|", "start:; 101; 000; 010; goal: off"},
            {"+---+; |X-X|; +---+", "start: 101; goal: off"},
            {"X|.|X; -+-+-; .|X|.", "start:; 101; 010; goal: off"},
            // What Export wrote in the last release.
            {"shape: levers; lights: 1 2; start: 10; goal: off; room: 1; time: 2",
             R"(shape: levers; lights: 1 2; start: 10; goal: off; "room": 1; "time": 2)"},
            {"wrap: yes; start: 10; goal: off; self: no; r1c1: r1c2; r1c2: nothing",
             "wrap: yes; start: 10; goal: off; self: no; r1c1: r1c2; r1c2: nothing"},
        });
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        QTEST(puzzleOrError(text), "expected");
    }

    void refuses_data()
    {
        const auto *first = "line 1: This line was not understood";
        addUnreadRows({
            {"A press flips the diagonals: [[1,0],[0,1]]", first},
            {R"(\begin{bmatrix} 1 & 0 \end{bmatrix} \pmod{3})", first},
            {"$ diagonals too; 10; 01", first},
            {"buttons = [[0,1],[1,1]]", first},
            {"Buttons:; 1 0 1; 0 1 1", first},
            {"Colors: 3; 101; 010", first},
            {"Door: 3; 101; 010", first},
            {"Level: 3; start: 101; A: 1 2", first},
            {"first 110; 100", first},
            {"101; A press also flips 1 and 3", "line 2: This line was not understood"},
            {"start: 101; A: 1 2; B: first second", "line 3: This line was not understood"},
            {"[.#] (0) (1); They can be pulled once", "line 2: This line was not understood"},
            {"Diagonals flip too; LO1-55037A401EJ6", first},
            {"LO1-55037A401EJ6; 10; 01", "line 2: This line was not understood"},
            {"P1 2 1 1 0; The edges wrap", "This line was not understood"},
            {"###; ===; ###", "line 3: From here on"},
            {"0 = on; 000", "Either “0” or “1”"},
            {"Goal; 10; 01", "no start"},
            {R"({"board": [1, 0, 1, 0], "width": 2})", "“width” is unknown"},
            {R"({"board": [1, 0], "notes": "they wrap"})", "“notes” is unknown"},
            {R"({"board": [1, 0], "presses": "lit"})", "“presses” is unknown"},
            {R"({"board": "wraps round\n10"})", "“board”: This line was not understood"},
            // Settings without an effect.
            {"edges: a-b; wrap: no", "line 2: “wrap” has no effect"},
            {"11; 010; 01; wrap: no", "line 4: “wrap” has no effect"},
            {"start: 10; A: A B; wrap: yes", "line 3: “wrap” has no effect"},
            {"start: 10; red: 1 2; blue: 2; self: no", "line 4: “self” has no effect"},
            {"start: 10; self: yes", "line 2: “self” has no effect"},
            {"start: 10; locked:", "line 2: “locked” has no value"},
            {"lights: 5; edges: a-b", "line 1: The start has 2 values, but there are 5"},
            // Other encodings.
            {"\xa1\xf1\xa1\xf0; \xa1\xf0\xa1\xf1",
             "line 1, column 1: This is not valid UTF-8. Save"},
            {".\xfe.; \xfe..", "line 1, column 2: This is not valid UTF-8"},
            {"lights: T\xfcr b; start: 10; x: b", "line 1, column 10: This is not valid UTF-8"},
            {"{\"board\": [\"X\xb7\"]}", "not valid UTF-8"},
        });
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QVERIFY2(!readGame(text) && puzzleOrError(text).contains(expected),
                 qPrintable(puzzleOrError(text)));
    }

    void theUserCanLetEachUnreadLinePass()
    {
        const QByteArray text = "Shape: heart\nIt wraps\n10\n01";
        const Question question = *readGame(text).question();
        QCOMPARE(question.unread.size(), 2U);
        QCOMPARE(readGame(text, {.titles = {"Shape: heart"}}).error().line, 2);
        QCOMPARE(passedOverText(readGame(text, {.ignoresUnread = true})->passedOver),
                 "Passed over: “Shape: heart” in line 1, “It wraps” in line 2.");
    }

    void anUnknownFieldOfASavedGameIsUnread()
    {
        const QByteArray saved = contentsOf(dataPath("version-1.lightsout"))
                                     .replace("\"assisted\"", R"("goal": "on", "assisted")");
        QVERIFY(readingOf(saved).startsWith("At line 2: The field “goal”"));
        QVERIFY(readGame(saved, {.ignoresUnread = true}));
    }

    void twoBoardsAreNotAdvisedToBeJoined()
    {
        const QByteArray text = "10\n01\n\n11\n00";
        const Question question = *readGame(text).question();
        QVERIFY(question.advice.contains("“goal:”") && !question.advice.contains("--size"));
        QCOMPARE(puzzleOrError(text, question.choices.front().options),
                 "start:; 10; 01; goal:; 11; 00");
    }

    void aRuleAmongManyBoardsStopsThemAll()
    {
        const auto each = [](const QByteArray &text) {
            return readEachGame(text, {}, [](const LoadedGame &) { return true; });
        };
        QCOMPARE(each("110/100\n\nThese ones wrap around\n\n010/111").error().line, 3);
        QVERIFY(each("Can you do these?\nLO1-55037A401EJ6\nLO1-55037A401EJ6"));
    }

    void aDescriptionHasASizeLimitOfItsOwn()
    {
        const QByteArray rows = (QByteArray(5000, '1') + '\n').repeated(3400);
        const ReadOptions large{.longestSide = longestSideOnCommandLine};
        QVERIFY(readGame("Board:\n" + rows, large));
        for (const QByteArray &text :
             {"goal: on\n" + rows, rows + "goal: on\n", "graph {\n" + rows})
            QCOMPARE(readingOf(text, large),
                     "As a description, it is larger than the limit of 16 MB.");
        QVERIFY(refusalOf(formatNamed("description"), Design(Rules::classic({5000, 3400}))));
    }
};

LIGHTSOUT_TEST(TestUnread)
#include "tst_unread.moc"
