#include "tests/support/drawn_boards.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/solve/picture_editor.h"
#include "ui/solve/picture_view.h"

#include <QClipboard>
#include <QDirIterator>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const char *const pressesInShot = "01000/00000/00010/10000/00001";

Board lightsInShot()
{
    return Rules::classic({5, 5}).afterPresses(Board({5, 5}), board(pressesInShot));
}

QPoint onScreen(const Player &player, QPointF inPicture)
{
    return player.find<PictureView>("picture")->toWidget().map(inPicture).toPoint();
}

void waitForReading(const Player &player)
{
    QTRY_VERIFY(!player.window().findChild<PictureEditor *>()->isBusy());
}

void dragOn(const Player &player, QWidget *widget, QPoint from, QPoint to)
{
    // A handle moves along with the pointer.
    const QPoint target = widget->mapToGlobal(to);
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, (from + to) / 2);
    QTest::mouseMove(widget, widget->mapFromGlobal(target));
    QTest::mouseRelease(widget, Qt::LeftButton, {}, widget->mapFromGlobal(target));
    waitForReading(player);
}

void dragBox(const Player &player, const QRectF &box)
{
    dragOn(player, player.view("picture"), onScreen(player, box.topLeft()),
           onScreen(player, box.bottomRight()));
}

void stepUp(const Player &player, const QString &name, Qt::Key key = Qt::Key_Up)
{
    player.find<QWidget>(name)->setFocus();
    player.key(key);
    waitForReading(player);
}

void chooseInMenuOf(const Player &player, const QString &button, int entry)
{
    QMenu *menu = player.find<QPushButton>(button)->menu();
    player.openMenu(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->actions().at(entry)).center());
    waitForReading(player);
}

} // namespace

class TestScreenshots : public QObject
{
    Q_OBJECT

private slots:
    void aPasteInAnyPlaceShowsTheAnswerOnThePicture()
    {
        const Player player("110/100/000");
        for (const char *place : {"play", "levels", "solve", "watch", "learn"}) {
            player.goTo(place);
            player.paste(plainScreenshot(lightsInShot()));
            QCOMPARE(player.place(), "solve");
            QVERIFY(player.isInSight("picture"));
            QCOMPARE(player.lights("picture"), lightsInShot());
            if (player.isInSight("whichWins"))
                player.clickButton("goalLook0");
            QTRY_COMPARE(player.marks("picture").presses, board(pressesInShot));
        }
        QVERIFY(player.text("answerNote").startsWith("Goal: All "));
        QVERIFY(
            (player.centreOf({1, 2}, "picture") - onScreen(player, {225, 135})).manhattanLength()
            < 3);
        player.goTo("play");
        QCOMPARE(player.lights(), board("110/100/000"));
    }

    void aFileOrADropIsReadAndNoPictureIsStored()
    {
        Player player;
        player.openText(encoded(plainScreenshot(lightsInShot()), "jpeg"), "shot.jpg");
        QCOMPARE(player.lights("picture"), lightsInShot());
        QVERIFY(player.session().document.path().isEmpty());

        // A browser gives the picture's address along with it.
        QMimeData data;
        data.setImageData(plainScreenshot(board("110/101/011")));
        data.setText("https://example.org/shot.png");
        QDragEnterEvent enter(QPoint{9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&player.window(), &enter);
        QApplication::sendEvent(&player.window(), &drop);
        QTRY_COMPARE(player.lights("picture"), board("110/101/011"));

        player.relaunch();
        QCOMPARE(player.lights(), board("110/101/011"));
        for (QDirIterator files(player.path("data"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            QCOMPARE_LT(files.nextFileInfo().size(), 2000);
    }

    void cellsFromASpreadsheetStayText()
    {
        const Player player;
        auto *data = new QMimeData;
        data->setImageData(plainScreenshot(lightsInShot()));
        data->setText("1\t0\n0\t1\n");
        QGuiApplication::clipboard()->setMimeData(data);
        player.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(player.lights(), board("10/01"));
    }

    void aBadPictureLeavesTheGameAsItWas()
    {
        const Player player("110/100/000");
        player.openText(encoded(plainScreenshot(lightsInShot())).first(500), "cut.png");
        QVERIFY(player.dismissMessage().contains("cut short"));
        player.paste(plainScreenshot(lightsInShot()).scaled(1, 1));
        QVERIFY(player.dismissMessage().contains("too small"));
        QCOMPARE(player.place(), "play");
        QCOMPARE(player.lights(), board("110/100/000"));
    }

    void aClickCorrectsALightAndOutlastsOtherCorrections()
    {
        const Player player;
        player.paste(plainScreenshot(lightsInShot()));
        player.click({2, 0}, "picture");
        const Board corrected = lightsInShot() + marksOn({5, 5}, {{2, 0}});
        QCOMPARE(player.lights("picture"), corrected);

        player.clickButton("fixGrid");
        const QPolygonF found = screenshotOf(player.session().document)->reading.grid.corners;
        stepUp(player, "corner0", Qt::Key_Left);
        stepUp(player, "corner1", Qt::Key_Right);
        QCOMPARE_LT(screenshotOf(player.session().document)->reading.grid.corners[0].x(),
                    found[0].x());
        QCOMPARE(player.lights("picture"), corrected);

        player.clickButton("goOn");
        player.clickButton("goalLook1");
        QVERIFY(player.game().puzzle().goalKind() == Goal::Kind::On);
        player.clickButton("stepBoard");
        player.clickButton("goalEither");
        QVERIFY(player.game().puzzle().goalKind() == Goal::Kind::Same);

        for (int step = 0; step < 5; ++step)
            player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.lights("picture"), lightsInShot());
        QCOMPARE(screenshotOf(player.session().document)->reading.grid.corners, found);
    }

    void aDragPicksOneOfTwoBoardsAndACornerTakesInMore()
    {
        QImage both(800, 380, QImage::Format_RGB32);
        QPainter painter(&both);
        painter.drawImage(0, 0, plainScreenshot(lightsInShot()));
        painter.drawImage(400, 0, plainScreenshot(board("11000/10100/01110/00101/00011")));
        painter.end();
        const Player player;
        player.paste(both);
        QVERIFY(player.text("message").contains("Is this the board?"));
        dragBox(player, {470, 30, 310, 320});
        QCOMPARE(player.lights("picture"), board("11000/10100/01110/00101/00011"));
        QVERIFY(screenshotOf(player.session().document)->reading.isSure());

        player.clickButton("fixGrid");
        for (const auto &[name, y] : {std::pair{"corner0", 60}, {"corner3", 310}}) {
            auto *handle = player.find<QWidget>(name);
            dragOn(player, handle, handle->rect().center(),
                   handle->mapFromParent(onScreen(player, {550, qreal(y)})));
        }
        stepUp(player, "pictureColumns", Qt::Key_Down);
        QCOMPARE(player.lights("picture"), board("1000/0100/1110/0101/0011"));

        // The number box has the keyboard.
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.game().rules().size.width, 5);
        player.find<QWidget>("pictureColumns")->setFocus();
        player.paste(plainScreenshot(board("110/101/011")));
        QCOMPARE(player.lights("picture"), board("110/101/011"));
    }

    void aClickOnARingIsAPressFromTheFirstOn()
    {
        const Player player;
        player.paste(plainScreenshot(lightsInShot()));
        player.clickButton("goalLook0");
        QTRY_COMPARE(player.text("answerTitle"), "Perhaps 4 presses");
        player.click({4, 4}, "picture");
        QCOMPARE(player.text("answerTitle"), "Perhaps 3 presses");
        player.click({0, 1}, "picture");
        QCOMPARE(player.text("answerTitle"), "Perhaps 2 presses");
    }

    void withoutABoardItOffersTheCardsAndKeepsThePicture()
    {
        QImage gradient(300, 200, QImage::Format_RGB32);
        for (int index = 0; index < 300 * 200; ++index)
            gradient.setPixel(index % 300, index / 300, qRgb(index / 300, 0, 0));
        const Player player;
        player.paste(gradient);
        QCOMPARE(player.text("title"), "No board was found in the picture");
        player.clickButton("kind_turning");
        QVERIFY(player.isInSight("keptPicture") && player.isInSight("board"));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.clickButton("markBoard");
        QVERIFY(player.text("message").contains("Drag a box") && player.isInSight("corner0"));
    }

    void aHexagonIsFoundEitherWayUp()
    {
        const Board lights = board("10100/01100/10011/00100/11000");
        for (const int angle : {0, 90}) {
            const Player player;
            const QImage image = hexagonScreenshot(lights).transformed(QTransform().rotate(angle));
            player.paste(image);
            QVERIFY(player.game().rules().shape == Shape::Hexagon);
            QCOMPARE(player.lights("picture"), lights);

            const QRectF box =
                screenshotOf(player.session().document)->reading.grid.corners.boundingRect();
            player.clickButton("fixGrid");
            dragBox(player, box.adjusted(-2, -2, 2, 2));
            QCOMPARE(player.lights("picture"), lights);
        }
    }

    void looksArePutInOrderOrMarkedAsHoles()
    {
        const Player player;
        player.paste(plainScreenshot(board("1200/1020/0112/2010", 3)));
        QCOMPARE(player.game().rules().states, 3);
        const Board before = player.lights("picture");
        player.clickButton("fixGrid");
        chooseInMenuOf(player, "look1", 1);
        QCOMPARE(player.lights("picture"), Board({4, 4}, 3) - before);

        const int green = player.lights("picture").at({0, 1});
        chooseInMenuOf(player, "look" + QString::number(green), 2);
        QCOMPARE(player.lights("picture"), board("1000/1000/0110/0010"));
        QVERIFY(player.game().rules().holes == (std::set<Cell>{{0, 1}, {1, 2}, {2, 3}, {3, 0}}));

        // The next level of that game keeps the rule and the holes' colour.
        player.clickButton("goOn");
        player.clickButton("goalLook0");
        player.clickButton("stepRule");
        player.clickButton("reachCross");
        const Reach cross = player.game().rules().reach;
        player.paste(plainScreenshot(board("2110/0100/1012/0011", 3)));
        QVERIFY(player.session().workbench.evidence().firstRule.reach == cross);
        QVERIFY(player.game().rules().holes == (std::set<Cell>{{0, 0}, {2, 3}}));
        QVERIFY(cross != Reach(Pattern::plus()));
    }

    void anImpossibleBoardPointsAtItsDoubtfulLight()
    {
        QImage image = plainScreenshot(lightsInShot());
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xD26896));
        painter.drawEllipse(QPoint(325, 85), 21, 21);
        painter.end();
        const Player player;
        player.paste(image);
        player.clickButton("goalLook0");
        QTRY_VERIFY(player.text("answerCaveat").contains("misread"));
        QCOMPARE(player.marks("picture").suspect, marksOn({5, 5}, {{0, 4}}));
        player.clickButton("stepBoard");
        player.click({0, 4}, "picture");
        player.clickButton("goOn");
        QTRY_COMPARE(player.text("answerTitle"), "Perhaps 4 presses");
        QVERIFY(player.marks("picture").suspect.isDark());
    }
};

LIGHTSOUT_TEST(TestScreenshots)
#include "tst_screenshots.moc"
