#include "core/formats/board_text.h"
#include "core/formats/many_boards.h"
#include "core/text/language.h"
#include "core/text/wording.h"
#include "tests/support/boards.h"
#include "tests/support/reader_checks.h"
#include "tests/support/test_program.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QString eachReadingOf(const QByteArray &bytes, const ReadOptions &options = {})
{
    QStringList boards;
    const auto each = readEachGame(bytes, options, [&](const LoadedGame &loaded) {
        boards << boardRows(loaded.game.lights()).join(u'/');
        return true;
    });
    return each ? boards.join(u' ') : describe(each.error());
}

bool hasDarkEdge(const Board &lights)
{
    const std::vector<Cell> lit = lights.litCells();
    const auto [left, right] = std::ranges::minmax(lit, {}, &Cell::column);
    return Size{right.column - left.column + 1, lit.back().row - lit.front().row + 1}
           != lights.size();
}

/// Writes a board in a random mixture of the ways that people do.
class Speller
{
public:
    explicit Speller(std::uint64_t seed) : m_random(seed) {}

    QByteArray spell(const Board &lights)
    {
        QString text = m_random.below(3) == 0 ? asCode(lights) : asRows(lights);
        if (m_random.below(4) == 0)
            text = "```" + any({"", "text"}) + '\n' + text + "\n```";
        text = any({"", "", "\n\n", "Énigme du phare\n", "# level 3\n", "Room 12, hard\n\n",
                    "// saved 2026-12-25\n", "Puzzle\n======\n"})
               + text + any({"", "\n", "\n\n", "\n\nGood luck!\n", "\n% the end\n"});
        text.replace('\n', any({"\n", "\r\n", "\r"}));
        const int encoding = m_random.below(5);
        return encoding < 2
                   ? text.toUtf8()
                   : QStringEncoder(std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE,
                                               QStringEncoder::Utf16BE}[encoding - 2],
                                    QStringEncoder::Flag::WriteBom)(text);
    }

private:
    QString any(const QStringList &choices) { return choices[m_random.below(int(choices.size()))]; }

    static QStringList joined(const Board &lights, const QString &on, const QString &off,
                              const QString &between)
    {
        QStringList rows(lights.size().height);
        for (const Cell cell : lights.size().cells())
            rows[cell.row] += (cell.column > 0 ? between : "") + (lights.at(cell) != 0 ? on : off);
        return rows;
    }

    QString asCode(const Board &lights)
    {
        const QStringList pair = any({"1 0", "True False", "1.0 0.0", "'X' '.'"}).split(' ');
        const auto rows = [&](const char *between) {
            return joined(lights, pair[0], pair[1], between);
        };
        return any(
            {"[[" + rows(", ").join("], [") + "]]",
             "grid = [\n    [" + rows(", ").join("],  # a row\n    [") + "],\n]",
             "[\n  [\n    " + rows(",\n    ").join("\n  ],\n  [\n    ") + "\n  ]\n]",
             "b = np.array([[" + rows(", ").join("],\n   [") + "]], dtype=int)",
             "[[" + joined(lights, "1.", "0.", " ").join("]\n [") + "]]",
             "((" + rows(", ").join("), (") + "))", "[" + rows(", ").join("]\n[") + "]",
             "A = [" + rows(" ").join(any({"; ", ";\n", "\n"})) + "];",
             "{{" + rows(", ").join("}, {") + "}}",
             "int b[5][5] = {\n{" + rows(",").join("},\n{") + "}\n};",
             "[\"" + joined(lights, "1", "0", "").join(any({"\", \"", "\",\n\""})) + "\"]",
             "\\[\nA = \\begin{pmatrix}\n" + rows(" & ").join(" \\\\\n") + "\n\\end{pmatrix}\n\\]",
             "$\\begin{array}{|c|c|} \\hline " + rows("&").join(R"(\\ \hline )")
                 + R"(\\ \hline\end{array}$)"});
    }

    QString asRows(const Board &lights)
    {
        const Size size = lights.size();
        QString on =
            any({"1", "1", "1", "X", "x", "*", "#", "O", "o", "●", "🟨", "💡", "on", "TRUE"});
        QString off = any({".", "-", "_", "~", "○", "⬛", "⬛\ufe0f", "off", "False", ""});
        off = on == "1" && !off.isEmpty() ? "0" : off;
        QStringList separators{"\t", ",", ", ", ";", "&"};
        if (!off.isEmpty())
            separators << " " << "  " << "\u00a0" << "|" << " | ";
        if (!off.isEmpty() && !off.front().isLetter() && (on.size() == 1 || !on.front().isLetter()))
            separators << "" << "";
        const QString between = any(separators);
        if (!between.isEmpty() && m_random.below(5) == 0) {
            on = '"' + on + '"';
            off = '"' + off + '"';
        }
        QStringList rows = joined(lights, on, off, between);

        switch (m_random.below(7)) {
        case 0:
            return rows.join(between.trimmed().isEmpty() && between != "\t"
                                 ? any({"/", "|", ";", ", ", "\\\\"})
                                 : any({"/", " \\\\ "}));
        case 1:
            return any({"%1 %2\n", "%2x%1\n\n", "%2 × %1\n"}).arg(size.width).arg(size.height)
                   + rows.join('\n');
        case 2: {
            const QString gap = between.isEmpty() ? " " : between;
            QString header;
            for (int column = 0; column < size.width; ++column)
                header += gap + QChar('A' + column);
            for (int row = 0; row < size.height; ++row)
                header += '\n' + QString::number(row + 1) + gap + rows[row];
            return header;
        }
        case 3:
            return off.isEmpty() || off == "\"\""
                       ? rows.join('\n')
                       : "+---+---+\n| " + rows.join(any({" |\n| ", " |\n+---+---+\n| "}))
                             + " |\n+---+---+";
        case 4:
            return "  " + rows.join("\n\n  ");
        default:
            return rows.join('\n');
        }
    }

    Random m_random;
};

} // namespace

class TestSpellings : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    void mixturesReadAsTheSameBoard()
    {
        Random random(1);
        Speller speller(2);
        for (int round = 0; round < 3000; ++round) {
            Board lights = randomBoard({3 + random.below(5), 2 + random.below(5)}, random);
            // Both symbols appear. A whole row or column may still be dark.
            const int mixed = random.below(lights.size().height);
            lights.set({mixed, 0}, 1);
            lights.set({mixed, 1}, 0);
            const QByteArray text = speller.spell(lights);
            // Where dark lights are empty cells, a dark edge could be padding, and the reader asks.
            const auto loaded = readGame(text);
            const bool asks = loaded.question() && loaded.error().message.contains("padding");
            QVERIFY(!asks || hasDarkEdge(lights));
            const ReadOptions options{asks ? std::optional(lights.size()) : std::nullopt};
            QVERIFY2(readingOf(text, options) == boardRows(lights).join(u'/'),
                     qPrintable(QString::number(round) + ' ' + readingOf(text) + '\n'
                                + QString(QByteArray(text).replace('\0', "").replace('\r', '\n'))));
        }
    }

    void aRowOfTheWrongLengthIsNeverExplainedAway()
    {
        Random random(3);
        for (int round = 0; round < 4000; ++round) {
            const Board lights = randomBoard({2 + random.below(3), 2 + random.below(3)}, random);
            QStringList rows = boardRows(lights);
            QString &row = rows[random.below(int(rows.size()))];
            row = random.below(2) == 0 ? row.chopped(1) : row + QString::number(random.below(2));
            const QString text = rows.join(u'\n').replace(QRegularExpression("(?<=\\d)(?=\\d)"),
                                                          round % 2 == 0 ? " " : "");
            // Rows of 2, 3 and 2 lights are a hexagon.
            const auto loaded = readGame(text.toUtf8());
            QVERIFY2(!loaded || loaded->game.rules().shape == Shape::Hexagon, qPrintable(text));
        }
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char *name, const QByteArray &text, const QString &rows) {
            QTest::newRow(name) << text << rows;
        };
        row("a rectangle beats a header", "1 1\n1 0", "11/10");
        row("a rectangle beats labels", "0 1 1\n1 0 1", "011/101");
        row("a row that starts with #", "#.#\n...", "101/000");
        row("spaced row that starts with #", "# . #\n. . .", "101/000");
        row("dark first row of dashes", "---\nX-X", "000/101");
        row("dark row among lit ones", "XXX\n___\nXXX", "111/000/111");
        row("dark row in a table", "|X|X|\n|-|-|\n|X|-|", "11/00/10");
        row("dark row of empty cells", "1,,1\n,,\n,1,", "101/000/010");
        row("dark column of empty cells", ",1,\n,1,", "010/010");
        row("title in a spreadsheet", "My puzzle,,\n1,,1\n,1,", "101/010");
        row("underlined title", "Puzzle\n------\n101\n010", "101/010");
        row("commas at the ends", "1,0,1,\n0,1,0,\n1,1,1", "101/010/111");
        row("indented by tabs", "\t1\t0\n\t0\t1", "10/01");
        row("Markdown without a head", "| | |\n|--|--|\n|1|0|\n|0|1|", "10/01");
        row("Markdown with a row for a head", "|1|0|\n|:-:|:-:|\n|0|1|", "10/01");
        row("Markdown with single dashes", "|A|B|\n|-|-|\n|1|0|\n|0|1|", "10/01");
        row("Markdown with numbers", "| 1 | 2 | 3 |\n|---|---|---|\n| 1 | 0 | 0 |\n| 0 | 1 | 1 |",
            "100/011");
        row("Markdown with both labels",
            "|   | 1 | 2 |\n|---|---|---|\n| **1** | 1 | 0 |\n| **2** | 0 | 1 |", "10/01");
        row("pandas", "   0  1  2\n0  1  0  0\n1  0  1  1", "100/011");
        row("pandas as CSV", ",0,1,2\n0,1,0,0\n1,0,1,1", "100/011");
        row("named rows", "Row 1: 110\nRow 2: 100", "110/100");
        row("lettered rows", "A 1 1 0\nB 1 0 0", "110/100");
        row("labels in a box", "    1 2 3\n  ┌───────┐\n1 │ X X . │\n2 │ X . . │\n  └───────┘",
            "110/100");
        row("packed labels", "  123\n1 XX.\n2 X..", "110/100");
        row("size of a square", "3\n110\n100\n001", "110/100/001");
        row("size of a strip", "9 1\n010111010", "010111010");
        row("comments after rows", "110  # top row\n# the middle\n100 // bottom row", "110/100");
        row("JSON with a board", "```json\n{\"board\": [[true, false]]}\n```", "10");
        row("Markdown with blanks", "|X|X| |\n|-|-|-|\n| | |X|", "110/001");
        row("Markdown with nothing in its head", "| | |\n|-|-|\n|X|.|\n|.|X|", "10/01");
        row("numbered comments", "[[1,1,0], # row 0\n [0,0,1]]", "110/001");
        row("legend", "# 0 = off, 1 = on\nLegend: X = on, . = off\n// 3x2\n% foo\n第1关\n110\n100",
            "110/100");
        row("a title as long as a row", "Level\n11011\n10001", "11011/10001");
        row("chessboard", "3 1 1 0\n2 0 0 1\n1 1 0 0\n  a b c", "110/001/100");
        row("bulbs and discs", "💡⚫\n⚫⚫", "10/00");
        row("JSON with a size", R"({"width": 3, "height": 2, "board": [1, 0, 1, 0, 1, 1]})",
            "101/011");
        row("tabs among spaces", "1 1\t0 0\n\t0 1\t1 0", "1100/0110");
        row("caption", "Board: 110/100", "110/100");
        row("quoted in a mail", "> 110\n> 100", "110/100");
        row("inline code", "`110/100`", "110/100");
        row("MATLAB printout", "A =\n\n     1     1     0\n     1     0     0\n", "110/100");
        row("numpy.savetxt", "1.000000000000000000e+00 0.000000000000000000e+00", "10");
        row("exponents", "1E+00,0E+00", "10");
        row("1 and a full stop", "1.\n.1", "10/01");
        row("holes in LaTeX", R"(\begin{bmatrix} \# & 1 \\ 0 & 1 \end{bmatrix})", "#1/01");
        row("holes that look like a seed", "1#1", "1#1");
        row("PBM with comments", "P1 # a board\n# 9 9\n3 2\n1 1 0 1\n0 0", "110/100");
    }

    void reads()
    {
        QFETCH(QByteArray, text);
        QTEST(readingOf(text), "rows");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &text, const QString &cause) {
            QTest::newRow(name) << text << cause;
        };
        row("O among digits", "101\n1O1", "line 2: “O” does not belong");
        row("O among ones", "111\n111\n1o1", "line 3: “O” does not belong");
        row("two on symbols", "X.X\n.*.", "line 2: “*” does not belong");
        row("two off symbols", "101\n---\n010", "line 2: “-” does not belong");
        row("typo in the first row", "XXqXX\nX.X.X\nX...X", "line 1, column 3: “q”");
        row("typo in the last row", "101\n010\n1l1", "line 3, column 2: “l”");
        row("short first row", "10\n101\n010", "line 1: This row has 2 lights");
        row("short row of dashes", "X-X-\n---\nXX--", "line 2: This row has 3 lights");
        row("words between rows", "101\nhello\n010", "line 3: From here on");
        row("a row with words", "11011 is the first row\n10001\n01110", "begins with a row");
        row("a row as a comment", "// 110\n100", "line 1");
        row("header that disagrees", "5 5\n110\n100",
            "size 5 × 5, but the rows below it make 3 × 2");
        row("too few column labels", "A B\n1 0 1\n0 1 0", "line 2");
        row("mistyped words", "of on of\non on on\noff on off", "line 1");
        row("letters for digits", "IOI\n010\n111", "line 1");
        row("mistyped last row", "X.X\n.X.\nxcc", "line 3");
        row("corrected dashes", "X--\n—-\n--X", "line 2");
        row("doubled comma", "[[1,,0,1],[0,1,1,1]]", "column 5");
        row("full stop for a comma", "1,1,0\n0,0.1\n1,0,0", "line 2: This row");
        row("empty head or dark row", "| | |\n|--|--|\n|X| |", "empty head");
        row("only words", "Hello world\nGood luck", "only words");
        row("cut list", "[[1, 0], [0, 1]", "never closed");
        row("cut LaTeX", R"(\begin{bmatrix} 1 & 0 \\ 0 & 1)", "never closed");
        row("wrong bracket", "[[1, 0), [0, 1]]", "column 7");
        row("empty row", "[[1], [], [1]]", "no lights");
        row("deep", QByteArray(100'000, '['), "deeply nested");
        row("code after the list", "np.array([1, 0, 1, 0]).reshape(2, 2)", "column 23");
        row("fraction", "1 0.5\n0 1", "line 1");
        row("negative", "1,-1\n0,1", "line 1");
        row("decimal commas", R"("1,0","0,0")", "line 1");
        row("flattened over lines", "[\n1,\n0,\n1,\n0,\n1,\n0,\n1,\n0,\n1\n]",
            "a strip, or a 3 × 3 square");
        row("a board a line", "110/100\n010/111", "second puzzle");
        row("a list of boards", "[[[1,0],[0,1]],[[1,1],[0,0]]]", "second puzzle");
        row("two matrices", "a = [1 0; 0 1]\nb = [1 1; 0 0]", "second puzzle");
        row("squares", "■□\n□■", "Either “■” or “□”");
        row("black and white", "bwb\nwbw", "Either “b” or “w”");
        row("PBM without pixels", "P1 1 1 #", "damaged");
        row("cut PBM", "P4\n8 2\n\xff", "cut short");
        row("long PBM", "P1\n2 1\n101", "does not match");
        row("huge PBM", "P4\n2000000000 2000000000\n", "limit");
        row("Flip's seed", "5x5c#12345", "Game → Specific");
        row("cut Flip ID", "3x3:d074191345d164", "MATRIX");
    }

    void refuses()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        QVERIFY2(!readGame(text) && readingOf(text).contains(cause), qPrintable(readingOf(text)));
    }

    void optionsSettleWhatIsAmbiguous()
    {
        QCOMPARE(readingOf("■□\n□□", {.on = "□"}), "01/11");
        QCOMPARE(readingOf("| | |\n|-|-|\n|X| |\n| |X|", {Size{2, 2}}), "10/01");
        QCOMPARE(readingOf("| | |\n|--|--|\n|X| |", {Size{2, 2}}), "00/10");
        QCOMPARE(readingOf("oxx\nxox", {.on = "X"}), "011/101");
        QCOMPARE(readingOf("XX\nXX", {.on = "O"}), "00/00");
        QVERIFY(readingOf("X.\n.X", {.on = "O"}).contains("not one of"));
        QCOMPARE(readingOf("2 2\n1 0\n0 1", {.rules = {.states = 3}}), "22/10/01");
        QCOMPARE(readingOf("2 2\n1 0\n0 1", {.rules = {.states = 2}}), "10/01");
        QCOMPARE(readingOf("2.#\n.12", {.rules = {.states = 3}}), "20#/012");
        QVERIFY(readingOf("130\n201", {.rules = {.states = 3}}).contains("cannot be 3"));
        QCOMPARE(readingOf("10\n01\n\n11\n00", {.board = 1}), "11/00");
        QCOMPARE(readingOf("010111010",
                           {.rules = {.preset = presetOf(Design({.size = {8, 1}, .wrap = true}))}}),
                 "010111010");
    }

    void readsManyBoards()
    {
        QCOMPARE(eachReadingOf("110/100\n10\n\n1,1;0,0\n"), "110/100 10 11/00");
        QCOMPARE(eachReadingOf("My boards\n\nFirst\n110\n100\n\n\n# second\nX.\n.X\n..\n"),
                 "110/100 10/01/00");
        QCOMPARE(eachReadingOf("1001\n0110\n", {Size{2, 2}}), "10/01 01/10");
        QCOMPARE(eachReadingOf("10\n01\n"), "10/01");
        QCOMPARE(eachReadingOf("{\"board\":[\"10\",\"00\"]}\n{\"board\":[\"111\"]}\n"),
                 "10/00 111");
        QCOMPARE(eachReadingOf("[[[1,0],[0,1]],\n[[1,1],[0,0]]]"), "10/01 11/00");
        QVERIFY(eachReadingOf("110\n100\n").contains("a board each"));
        QVERIFY(eachReadingOf("110/100\n110/100\n110/1q0").contains("line 3, column 6"));
        QVERIFY(eachReadingOf("110/100\nOX/XO").contains("line 2"));
    }
};

LIGHTSOUT_TEST(TestSpellings)
#include "tst_spellings.moc"
