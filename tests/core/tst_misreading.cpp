#include "core/formats/share_code.h"
#include "core/text/language.h"
#include "core/text/wording.h"
#include "tests/support/boards.h"
#include "tests/support/reader_checks.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// What each choice of the input's question reads as, with spaces between them.
QString choicesOf(const QByteArray &bytes)
{
    QStringList readings;
    const Question question = readGame(bytes).question().value_or(Question());
    for (const Question::Choice &choice : question.choices)
        readings << readingOf(bytes, choice.options);
    return readings.join(u' ');
}

QString noteOn(const QByteArray &bytes)
{
    const auto loaded = readGame(bytes);
    return loaded ? passedOverText(loaded->passedOver) : describe(loaded.error());
}

void addTextRows(const QList<std::pair<QByteArray, QString>> &rows)
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    for (const auto &[text, expected] : rows)
        QTest::newRow(text.toPercentEncoding(" ,;:[]{}\"|#=").constData()) << text << expected;
}

} // namespace

/// Input that is easily taken for another board than the one that it holds.
class TestMisreading : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    void reads_data()
    {
        addTextRows({
            {"\t\t\n\t1\t0\n\t0\t1\n\t\t\n", "10/01"},
            {",,\n,X,.\n,.,X\n,,", "10/01"},
            {"Title,,\n,,\n,A,B\n1,1,0\n2,0,1\n,,", "10/01"},
            {",A,B,C\n1,,,\n2,1,,1", "000/101"},
            {"3 2\n,,\n1,,1", "000/101"},
            {"\n1\n0\n\n", "1/0"},
            {"1\n\n0\n\n1", "1/0/1"},
            {"1\n\"\"\n1", "1/0/1"},
            {"1\n\n1\n1", "1/0/1/1"},
            {"[X][.][X]", "101"},
            {",0,1\n0,1,0\n1,0,1", "10/01"},
            {"Board\n-----\n10101\n01010", "10101/01010"},
            {"[ ][ ]\n[x][ ]", "00/10"},
            {"[x]\n[ ]\n[x]", "1/0/1"},
            {"(1) (0)\n(0) (1)", "10/01"},
            {"1: [x] [ ]\n2: [ ] [x]", "10/01"},
            {"[[1],[0]]", "1/0"},
            {"1,00;0,00;1,00", "101"},
            {"1,0\t0,0\n0,0\t1,0", "10/01"},
            {"\"1,0\",\"0,0\"\n\"0,0\",\"1,0\"", "10/01"},
            {"1,0\n0,0", "10/00"},
            {"[1,0;0,0]", "10/00"},
            {"- 1 0\n- 0 1", "10/01"},
            {"- X\n- -", "01/00"},
            {"**.**\n*...*", "11011/10001"},
            {"No. 5\nyes no\nno yes", "10/01"},
            {"matrix(GF(2), [[1, 0], [0, 1]])", "10/01"},
            {"Goal: turn all lights off\nLevels 1 and 2\nDecember 25, 2026\n10\n01", "10/01"},
            {"# it was in the attic\n10\n01", "10/01"},
            {R"({"board": ["10"], "target": ["00"], "wrap": false})", "10"},
            {"P1 2 1 1 0\nmade by hand", "10"},
            {"T\xfcr\n\xc9nigme\n10\n01", "10/01"},

        });
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        QTEST(readingOf(text), "expected");
    }

    void asks_data()
    {
        addTextRows({
            {",,\n1,,1\n,,", "101 000/101/000"},
            {"\t\t\n1\t\t1", "101 000/101"},
            {",,\n,1,\n,,1", "10/01 000/010/001 010/001"},
            {",1,,\n,,1,\n,,,1", "100/010/001 0100/0010/0001"},
            {"1,1,1,1,\n1,,,1,\n,1,1,,", "1111/1001/0110 11110/10010/01100"},
            {"Title,,\n,,\n,,\n,1,\n1,1,", "01/11 000/010/110 010/110 000/000/010/110"},
            {"Top\n---\nx-x", "101 000/101"},
            {"1,0,,0,1\n0,1,,1,1", "10001/01011"},
            {"0 = on, 1 = off\n110\n100", "001/011 110/100"},
            {"\n1\n1", "1/1 0/1/1"},
            {"1\n\n1\n0", "1 1/0 1/1/0 1/0/1/0"},
            {"1,0\n0,1\n,\n1,1\n0,0", "10/01 10/01 11/00 10/01/11/00 10/01/00/11/00"},
            {"1,0;1,0;0,0", "110 10/10/00"},
            {"first\n10\nsecond\n01", "10 10 01 10/01"},
            {"P1 2 1 1 0\nP4 2 1\n\x40\nP1 1 1 1", "10 01 1"},
        });
    }

    void asks()
    {
        QFETCH(QByteArray, text);
        QTEST(choicesOf(text), "expected");
    }

    void refuses_data()
    {
        const QString rule = "This line was not understood";
        addTextRows({
            {"#REF!,,\n1,,1", "line 1, column 1: “#REF!”"},
            {"1,0,1\n0,1,#DIV/0!", "line 2, column 5: “#DIV/0!”"},
            {"1 0 #N/A\n0 1 #N/A", "“#N/A”"},
            {"1;0\n#¡VALOR!;1", "“#¡VALOR!”"},
            {"101\n01\n001", "line 2: This row has 2 lights"},
            {"NaN,1,0,1,1\n0,1,0,1,1", "column 1: “NaN” is not a light"},
            {"1,0,1\n0,None,1", "line 2, column 3: “None” is not a light"},
            {"#unknown,1,,1\n1,,1,1", "line 1, column 2"},
            {"// mine\n{\"board\": [[1, 0]]}", "cannot have comments"},
            {"{\n/* mine */ \"board\": [[1, 0]]}", "cannot have comments"},
            {"{\"board\": [[1, 0], // top\n[0, 1]]}", "cannot have comments"},
            {"{\"board\": [[1, 0]]} // mine", "cannot have comments"},

            {"1 0 1 1\nhitting the second stone also wakes 1 and 3", "line 2: " + rule},

            {R"({"board": ["10"], "goal": "on", "target": ["01"]})", "“target” is unknown"},
            {R"({"board": ["10"], "states": 37})", "“states”: There can be"},
            {R"({"board": ["10"], "Wrap": "both"})", "“Wrap” is unknown"},
            {"P1 2 1\n1 0\n0 1", "does not match"},
            {"X\xb7\n\xb7X", "line 1, column 2: This is not valid UTF-8"},
            {"P4 2 1\n\x80\x40", "does not match"},
        });
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QVERIFY2(!readGame(text) && readingOf(text).contains(expected),
                 qPrintable(readingOf(text)));
    }

    void statesThatTheInputNamesMustBeThoseChosen()
    {
        const QByteArray json = R"({"board": ["10"], "states": 3})";
        QCOMPARE(readGame(json)->game.rules().states, 3);
        QCOMPARE(readGame(json, {.rules = {.states = 4}}).error().kind, Error::Kind::HasOwnRules);
        QCOMPARE(readingOf("matrix(GF(3), [[2, 0]])", {.rules = {.states = 3}}), "20");
        QCOMPARE(readGame("matrix(GF(3), [[1, 0]])")->game.rules().states, 3);
    }

    void namesWhatItPassesOver_data()
    {
        addTextRows({
            {"110\n100", ""},
            {"Tower door,,\n,,\n1,1,0\n1,0,0 # last row",
             "Passed over: “Tower door” in line 1, “# last row” in line 4."},
            {"Red \x1b[31m alert\n\n1", "Passed over: “Red  [31m alert” in line 1."},
            {"[[1, 0],\n # the other row\n [0, 1]]", "Passed over: “# the other row” in line 2."},
            {R"({"board": ["10"], "name": "x"})", "Passed over: the field “name”."},
            {contentsOf(dataPath("version-1.lightsout"))
                 .replace("\"assisted\"", R"("id": 1, "assisted")"),
             "Passed over: the field “id”."},
            {"Hello\nTry LO1-55037A401EJ6\n\nBye",
             "Passed over: “Hello” in line 1, “Bye” in line 4."},
            {"P1 2 1 1 0\nmade by hand", "Passed over: “made by hand” at the end."},
        });
    }

    void namesWhatItPassesOver()
    {
        QFETCH(QByteArray, text);
        QTEST(noteOn(text), "expected");
    }

    void namesWhatItPassesOverAmongManyBoards()
    {
        int boards = 0;
        const auto read = readEachGame("My boards\n\ncellar\n10\n01\nattic\n11\n00\n\nThe end", {},
                                       [&](const LoadedGame &) { return ++boards > 0; });
        QCOMPARE(boards, 2);
        QCOMPARE(passedOverText(*read), "Passed over: “My boards” in line 1, “cellar” in line 3, "
                                        "“attic” in line 6, “The end” in line 10.");
    }

    void aShareCodeIsReadAsItWasHeard()
    {
        for (const char *code :
             {"LO155037A401EJ6", "l0i-55o3-7a4o-lej6", "1O1-55037A401EJ6", "L-O-1-55037A401EJ6",
              "LO1-55037A401EJ6🎉", "code-LO1-55037A401EJ6-try-it", "lol, LO1-55037A401EJ6"})
            QCOMPARE(readingOf(code), impossibleRows);
        QVERIFY(readingOf("LO155037A401EJ7").contains("typo"));
        QVERIFY(readingOf("L09-55037A401EJ6").contains("version 9"));
        QCOMPARE(readingOf("Lollipop\n101\n010"), "101/010");
    }

    void everyOneOfManyCodesIsOffered()
    {
        Random random(1);
        QByteArray text;
        QStringList expected;
        for (int i = 0; i < 30; ++i) {
            const Board lights = randomBoard({40, 40}, random);
            text += writeShareCode(Puzzle::classic(lights)) + '\n';
            expected << boardRows(lights).join(u'/');
        }
        QCOMPARE(choicesOf(text), expected.join(u' '));
    }
};

LIGHTSOUT_TEST(TestMisreading)
#include "tst_misreading.moc"
