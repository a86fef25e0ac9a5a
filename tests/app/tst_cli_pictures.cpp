#include "core/board/rules.h"
#include "core/picture/picture_marks.h"
#include "tests/support/command_line.h"
#include "tests/support/drawn_boards.h"
#include "tests/support/test_program.h"

#include <QJsonArray>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const char *const twoLooks = "1100/1010/0111/0010";
const char *const threeLooks = "1200/1020/0112/2010";

Outcome runOn(const QImage &image, const QString &command)
{
    return run(QProcess::splitCommand(command), encoded(image));
}

} // namespace

class TestCliPictures : public QObject
{
    Q_OBJECT

private slots:
    void solvesAndConvertsAPicture()
    {
        const Board lights = Rules::classic({5, 5}).afterPresses(
            Board({5, 5}), board("01000/00000/00010/10000/00001"));
        const QImage image = plainScreenshot(lights);
        const Outcome json = runOn(image, "solve --json");
        QCOMPARE(json.code, 0);
        QCOMPARE(json.board("board"), lights);
        QCOMPARE(json.rows("presses"), "01000/00000/00010/10000/00001");
        const QJsonObject picture = json.json()["picture"].toObject();
        QCOMPARE(picture["sure"], true);
        QCOMPARE(picture["colours"], (QJsonArray{"#b8b0cc", "#e0457b"}));
        QCOMPARE(picture["corners"], (QJsonArray{100, 60, 350, 60, 350, 310, 100, 310}));

        const QByteArray plain = runOn(image, "solve").out;
        QVERIFY(plain.contains("grey (#b8b0cc) was taken as off"));
        const Outcome text = runOn(image, "convert --to text");
        QCOMPARE(board(QString(text.out).trimmed().replace(u'\n', u'/')), lights);
        QVERIFY(plain.contains(text.out));
    }

    void marksThePressesOnThePicture()
    {
        const QTemporaryDir folder;
        const QImage image = plainScreenshot(board("110/101/011"));
        const Outcome outcome =
            runOn(image, "solve --json --target off --output " + folder.filePath("a.png"));
        QCOMPARE(outcome.rows("presses"), "100/000/001");
        const QImage marked(folder.filePath("a.png"));
        QCOMPARE(marked.size(), image.size());
        QCOMPARE(run({"solve", folder.filePath("a.png"), "--guess", "--output",
                      folder.filePath("./a.png")})
                     .code,
                 2);
        QCOMPARE(QImage(folder.filePath("a.png")), marked);
        for (const Cell cell : Size{3, 3}.cells()) {
            const QColor onRing = marked.pixelColor(135 + (50 * cell.column), 85 + (50 * cell.row));
            QCOMPARE(onRing == pressColour, outcome.board("presses").at(cell) == 1);
        }
    }

    void aSceneWithoutABoardIsGivenNoSize()
    {
        // A wall of bricks in many shades is a lattice, but no board.
        QImage wall(640, 360, QImage::Format_RGB32);
        wall.fill(Qt::darkGray);
        QPainter painter(&wall);
        Random random(1);
        for (const Cell brick : Size{15, 6}.cells())
            painter.fillRect(20 + (40 * brick.column), 60 + (40 * brick.row), 36, 36,
                             QColor(0xA07050).darker(100 + random.below(30)));
        painter.end();
        const Outcome outcome = runOn(wall, "solve");
        QCOMPARE(outcome.code, 2);
        QVERIFY2(outcome.err.contains("plainly a board") && !outcome.err.contains(u'×'),
                 qPrintable(outcome.err));
    }

    void anAssumedPuzzleFromSolveIsRefused()
    {
        const QString saved = dataPath("version-4.lightsout");
        QVERIFY(run({"solve", saved}).err.contains("only assumed"));
        QVERIFY(run({"solve", saved, "--ignore-unread"}).code != 2);
    }

    void answersForEachColourUnlessOneIsChosen()
    {
        const QTemporaryDir folder;
        const Board lights = board("110/101/011");
        const QImage image = plainScreenshot(lights);
        const Outcome both = runOn(image, "solve --json --output " + folder.filePath("a.png"));
        const QJsonObject other = both.json()["other_colour"].toObject();
        const Board presses = board(other["presses"].toVariant().toStringList().join(u'/'));
        const Rules rules = Rules::classic({3, 3});
        QCOMPARE(rules.afterPresses(lights, both.board("presses")), rules.darkBoard());
        QCOMPARE(rules.afterPresses(lights, presses), rules.litBoard());
        QCOMPARE(other["count"], qint64(presses.total()));

        const QImage marked(folder.filePath("a.png"));
        const QPoint right(marked.width() - image.width(), marked.height() - image.height());
        for (const Cell cell : rules.size.cells()) {
            const QPoint onRing(135 + (50 * cell.column), 85 + (50 * cell.row));
            QCOMPARE(marked.pixelColor(onRing + QPoint(0, right.y())) == pressColour,
                     both.board("presses").at(cell) == 1);
            QCOMPARE(marked.pixelColor(onRing + right) == pressColour, presses.at(cell) == 1);
        }

        const QByteArray plain = runOn(image, "solve").out;
        QVERIFY(plain.contains("If the goal is all grey")
                && plain.contains("If the goal is all pink"));
        QVERIFY(!plain.contains("The goal is all off"));
        for (const QString option : {"--order r1c1", "--target on", "--states grey,pink"})
            QVERIFY(!runOn(image, "solve --json " + option).json().contains("other_colour"));
        QVERIFY(
            runOn(image, "solve --output " + folder.filePath("a.gif")).err.contains("Use .png"));
    }

    void theOrderNamesTheStatesAndLeavesTheHoles()
    {
        QCOMPARE(runOn(plainScreenshot(board(twoLooks)), "solve --json --order r1c1").rows("board"),
                 "0011/0101/1000/1101");
        const QImage image = plainScreenshot(board(threeLooks, 3));
        QCOMPARE(runOn(image, "solve --json --order r1c3,r1c2,r1c1").rows("board"),
                 "2100/2010/0221/1020");
        QCOMPARE(runOn(image, "solve --json --order r1c3,r1c1").rows("board"),
                 "1#00/10#0/011#/#010");
        QVERIFY(runOn(image, "solve --order r1c3,r1c1").out.contains("green (#30a040) are holes"));
        for (const QString option : {"--order", "--states"})
            QCOMPARE(runOn(image, "solve --json " + option + " grey,green,pink").rows("board"),
                     "2100/2010/0221/1020");
        QVERIFY(
            groupsAlike(runOn(image, "solve --json --guess").board("board"), board(threeLooks, 3)));
    }

    void cornersLayAHexagon()
    {
        const Outcome outcome =
            runOn(hexagonScreenshot(board("10100/01100/10011/00100/11000")),
                  "solve --json --shape hexagon --size 3 --corners 100,60,350,310");
        QCOMPARE(outcome.rows("board"), "101/0110/10011/0010/110");
    }

    void anUnsureReadingNeedsGuess()
    {
        const QImage striped = plainScreenshot(board("111/000/111"));
        const Outcome refused = runOn(striped, "solve --json");
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.out.isEmpty());
        for (const char *option : {"--size", "--states", "--corners", "--order", "--guess"})
            QVERIFY2(refused.err.contains(option), option);
        const Outcome guessed = runOn(striped, "solve --json --guess");
        QCOMPARE(guessed.rows("board"), "111/000/111");
        QCOMPARE(guessed.json()["picture"].toObject()["sure"], false);
        QCOMPARE(runOn(striped, "solve --json --size 3x3").json()["picture"].toObject()["sure"],
                 true);
    }

    void badOptionsNameTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("solve") << "not the order";
        QTest::newRow("solve --corners 1,2,3") << "--corners takes";
        QTest::newRow("solve --corners 0,0,nan,9") << "--corners takes";
        QTest::newRow("solve --corners 0,0,0,99,99,99,99,0") << "clockwise";
        QTest::newRow("solve --corners 0,0,5000,99") << "outside the picture";
        QTest::newRow("solve --order r1c3,r1c4") << "look the same";
        QTest::newRow("solve --order r9c9") << "neither a light of the board";
        QTest::newRow("solve --order r1c1") << "a light of each state";
        QTest::newRow("solve --size 60x60") << "up to 50";
        QTest::newRow("solve --shape hexagon") << "needs both --corners";
        QTest::newRow("solve --shape cube") << "Only a grid or a hexagon";
        QTest::newRow("solve --on X") << "--on is for text";
        QTest::newRow("solve --states 2") << "--guess";
        QTest::newRow("solve --each") << "--each";
    }
    void badOptionsNameTheCause()
    {
        QFETCH(QString, cause);
        const Outcome outcome =
            runOn(plainScreenshot(board(threeLooks, 3)), QTest::currentDataTag());
        QCOMPARE(outcome.code, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
    }

    void aCutPictureGetsOneMessageAndTextTakesNoCorners()
    {
        for (const char *format : {"png", "jpeg"}) {
            const Outcome cut =
                run({"solve"}, encoded(plainScreenshot(board(twoLooks)), format).first(900));
            QCOMPARE(cut.code, 2);
            QVERIFY2(cut.err.contains("cut short") && cut.err.count(u'\n') == 1,
                     qPrintable(cut.err));
        }
        QVERIFY(run({"solve", "--corners", "0,0,9,9"}, "10/01").err.contains("is for pictures"));
    }
};

LIGHTSOUT_TEST(TestCliPictures)
#include "tst_cli_pictures.moc"
