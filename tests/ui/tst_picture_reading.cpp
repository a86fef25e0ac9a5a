#include "core/picture/picture_file.h"
#include "core/picture/picture_reader.h"
#include "core/text/colour_names.h"
#include "tests/support/drawn_boards.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QPainter>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const char *const someLights = "11100/01010/10111/11010/10011";

PictureReading readingOf(const QImage &image, const PictureHints &hints = {})
{
    return readPicture(*checkedPicture(image), hints);
}

QString refusalOfPicture(const QByteArray &bytes)
{
    const Result<QImage> image = decodePicture(bytes);
    return image ? QString() : image.error().message;
}

} // namespace

class TestPictureReading : public QObject
{
    Q_OBJECT

private slots:
    void readsDrawnBoardsAndIsNeverSureOfAWrongOne()
    {
        constexpr int count = 60;
        int right = 0;
        int sure = 0;
        for (int seed = 0; seed < count; ++seed) {
            const DrawnBoard drawn = drawnBoard(seed);
            const PictureReading reading = readingOf(drawn.image);
            const bool isRight = groupsAlike(reading.lights(), drawn.lights);
            QVERIFY2(isRight || !reading.isSure(), qPrintable(QString::number(seed)));
            right += int(isRight);
            sure += int(reading.isSure());

            const PictureHints all{.corners = cornersOf(drawn.box),
                                   .size = drawn.lights.size(),
                                   .lookCount = drawn.lights.states()};
            QVERIFY2(groupsAlike(readingOf(drawn.image, all).lights(), drawn.lights),
                     qPrintable(QString::number(seed)));
        }
        QCOMPARE_GE(right, count - 2);
        QCOMPARE_GE(sure, count - 5);
    }

    void aBoardThatIsCutOffIsNotSureButAnExactCropIs()
    {
        const Board lights = board("10110/01001/11100/01011/10010");
        const QImage image = plainScreenshot(lights);
        const QRect box = plainBox(lights.size());
        for (const int hidden : {15, 25, 35, 50, 65}) {
            for (const QRect kept : {QRect(0, 0, image.width(), box.bottom() - hidden),
                                     image.rect().adjusted(box.left() + hidden, 0, 0, 0)})
                QVERIFY2(readingOf(image.copy(kept)).certainty == PictureReading::Grid::CutOff,
                         qPrintable(QString::number(hidden)));
        }
        for (const QRect kept : {box, box.adjusted(4, 4, -4, -4), box.adjusted(0, 0, 0, -50),
                                 box.adjusted(-9, -9, 9, 9)})
            QVERIFY(readingOf(image.copy(kept)).isSure());
    }

    void isNotSureOfAMenu()
    {
        for (int seed = 300; seed < 320; ++seed)
            QVERIFY2(!readingOf(drawnMenu(seed)).isSure(), qPrintable(QString::number(seed)));
    }

    void readsOurOwnWindowAndFlip()
    {
        const Player player(someLights);

        const auto readWindow = [&] { return readingOf(player.window().grab().toImage()); };
        // The lights fade in.
        QTRY_COMPARE(readWindow().lights(), board(someLights));
        QTRY_VERIFY(readWindow().isSure());

        const PictureReading flip =
            readPicture(*decodePicture(contentsOf(dataPath("pictures/flip.png"))));
        QVERIFY(groupsAlike(flip.lights(), board("01101/10010/00111/11000/01010")));
        QVERIFY(flip.isSure());
    }

    void keepsALastRowThatHasTheOnlyLights()
    {
        for (const char *rows : {"00000/00000/00000/00000/11011", "00000/00000/00000/00000/11111"})
            QCOMPARE(readingOf(plainScreenshot(board(rows))).lights(), board(rows));
    }

    void aLightHalfwayBetweenTheLooksIsDoubtful()
    {
        QImage image = plainScreenshot(board(someLights));
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xCC7AA3));
        painter.drawEllipse(QPoint(175, 135), 21, 21);
        painter.end();
        const PictureReading reading = readingOf(image);
        QVERIFY(reading.doubtfulCells() == (std::vector<Cell>{{1, 1}}));
        QVERIFY(!reading.isSure());
    }

    void fourCornersUndoAPerspective()
    {
        const QImage flat = plainScreenshot(board(someLights));
        const QPolygonF corners({{150, 40}, {380, 110}, {330, 350}, {40, 250}});
        QTransform transform;
        QVERIFY(QTransform::quadToQuad(cornersOf(plainBox({5, 5})), corners, transform));
        QImage photo(flat.size(), flat.format());
        photo.fill(Qt::darkGray);
        QPainter painter(&photo);
        painter.setTransform(transform);
        painter.drawImage(0, 0, flat);
        painter.end();

        const PictureReading reading = readingOf(photo, {.corners = corners});
        QCOMPARE(reading.lights(), board(someLights));
        QVERIFY(reading.isSure());
        for (const Cell cell : reading.grid.cells())
            QVERIFY(reading.grid.cellAt(reading.grid.centreOf(cell)) == cell);
    }

    void aCameraTagTurnsThePicture()
    {
        const QByteArray jpeg = encoded(plainScreenshot(board("1100/0100/0011")), "jpeg");
        // An Exif segment with one entry: orientation 6, a quarter turn clockwise.
        const QByteArray exif = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        QCOMPARE(readPicture(*decodePicture(jpeg.first(2) + exif + jpeg.sliced(2))).lights(),
                 board("001/011/100/100"));
    }

    void aLossyWebPReadsLikeThePng()
    {
        const auto lightsIn = [](const char *name) {
            return readPicture(*decodePicture(contentsOf(dataPath(name)))).lights();
        };
        QCOMPARE(refusalOfPicture(contentsOf(dataPath("pictures/flip.webp"))), "");
        QCOMPARE(lightsIn("pictures/flip.webp"), lightsIn("pictures/flip.png"));
    }

    void aCutFileIsRefusedAndTrailingBytesAreNot()
    {
        const QImage image = plainScreenshot(board(someLights));
        for (const QByteArray &file :
             {encoded(image), encoded(image, "jpeg"), encoded(image, "bmp"),
              contentsOf(dataPath("pictures/flip.gif")),
              contentsOf(dataPath("pictures/flip.webp"))}) {
            QVERIFY(isPicture(file));
            QCOMPARE(refusalOfPicture(file), "");
            QCOMPARE(refusalOfPicture(file + "\r\n"), "");
            for (const qsizetype kept : {qsizetype(20), file.size() / 2, file.size() - 40})
                QVERIFY2(refusalOfPicture(file.first(kept)).contains("cut short"),
                         file.first(4).toHex());
        }
    }

    void aPictureThatCannotHoldABoardSaysWhy()
    {
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(refusalOfPicture(encoded(image)).contains("only 1 × 1 pixels"));
        QVERIFY(refusalOfPicture(encoded(image.scaled(90, 90))).contains("blank"));
        // The header alone says 12,000 x 12,000.
        QByteArray huge = encoded(image, "bmp");
        huge.replace(18, 8, QByteArray::fromHex("e02e0000 e02e0000"));
        QVERIFY(refusalOfPicture(huge).contains("100 megapixels"));
        QVERIFY(!isPicture("BM: a title above a board\n101\n010"));
    }

    void anyShapeOfPictureGetsAReading()
    {
        Random random(1);
        for (const QSize size : {QSize(8, 8), QSize(8, 3000), QSize(100'000, 8), QSize(200, 150)}) {
            QImage noise(size, QImage::Format_RGB32);
            for (int index = 0; index < size.width() * size.height(); ++index)
                noise.setPixel(index % size.width(), index / size.width(), QRgb(random.next()));
            QVERIFY(!readingOf(noise).isSure());
            const PictureHints finest{.corners = cornersOf({0, 0, 8, 8}),
                                      .size = Size{9, 9},
                                      .lookCount = maxDigitStates};
            QCOMPARE(readingOf(noise, finest).lights().states(), maxDigitStates);
        }
    }

    void sevenTilesInALineAreNoHexagon()
    {
        for (const Size size : {Size{1, 7}, Size{7, 1}})
            QVERIFY(!hintsForHexagon(plainScreenshot(Board(size))));
    }

    void coloursGetNamesThatDiffer()
    {
        QCOMPARE(colourNames({0x101010, 0xFFFF00, 0xE0457B, 0xB8B0B8}).join(u'/'),
                 "black/yellow/pink/grey");
        QCOMPARE(colourNames({0x90FF90, 0x207020}).join(u'/'), "light green/dark green");
        QCOMPARE(colourNames({0x505050, 0xB0B0B0, 0x808080}).join(u'/'), "grey 1/grey 3/grey 2");
    }
};

LIGHTSOUT_TEST(TestPictureReading)
#include "tst_picture_reading.moc"
