#include "core/board/presets.h"
#include "core/game/generator.h"
#include "tests/support/drawn_boards.h"
#include "tests/support/drawn_desktop.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/solve/desktop_screens.h"

#include <QAbstractButton>
#include <QClipboard>

using namespace lightsout;
using namespace lightsout::test;

namespace {

std::shared_ptr<DrawnDesktop> desktopFor(const Player &player)
{
    Random random(1);
    const Rules rules = Rules::classic({4, 4});
    auto desktop = std::make_shared<DrawnDesktop>(randomPuzzle(rules, rules.litBoard(), random));
    player.session().screen = desktop;
    return desktop;
}

QWidget *shownWindow(const QString &name)
{
    for (QWidget *window : QApplication::topLevelWidgets()) {
        if (window->objectName() == name && window->isVisible())
            return window;
    }
    return nullptr;
}

QString stripTitle()
{
    const QWidget *strip = shownWindow("followStrip");
    return strip ? strip->windowTitle() : QString();
}

void clickInStrip(const QString &name)
{
    auto *button = shownWindow("followStrip")->findChild<QAbstractButton *>(name);
    QVERIFY(button->isVisible());
    QTest::mouseClick(button, Qt::LeftButton);
}

/// Clicks where the strip's title says, and checks that a ring is there.
void pressAsAsked(DrawnDesktop &desktop)
{
    QTRY_VERIFY(stripTitle().startsWith("Press row"));
    const QString title = stripTitle();
    const QRegularExpressionMatch place = QRegularExpression(R"((\d), column (\d))").match(title);
    const Cell cell{place.captured(1).toInt() - 1, place.captured(2).toInt() - 1};
    const QWidget *rings = shownWindow("rings");
    QVERIFY(rings);
    const QPoint centre = desktop.centreOf(cell) - rings->geometry().topLeft();
    QVERIFY(rings->mask().contains(centre + QPoint(14, 0)) && !rings->mask().contains(centre));
    desktop.click(cell);
    QTRY_VERIFY(stripTitle() != title);
}

} // namespace

class TestFollowingInWindow : public QObject
{
    Q_OBJECT

private slots:
    void aGameIsFollowedFromTheButtonToStop()
    {
        const Player player;
        const std::shared_ptr<DrawnDesktop> desktop = desktopFor(player);
        player.goTo("solve");
        player.clickButton("followButton");
        QVERIFY(player.window().isHidden());
        QTRY_VERIFY(player.isInSight("whichWins"));
        QCOMPARE(player.text("goalLook1"), "All pink");
        player.clickButton("goalLook1");

        QTRY_VERIFY(shownWindow("followStrip"));
        QVERIFY(player.window().isHidden());
        QVERIFY(!shownWindow("followStrip")
                     ->frameGeometry()
                     .intersects(desktop->boardCorners().boundingRect().toRect()));
        while (!desktop->game.isGoal(desktop->game.initial) && !QTest::currentTestFailed())
            pressAsAsked(*desktop);
        QTRY_COMPARE(stripTitle(), "Solved");
        QVERIFY(!shownWindow("rings"));

        clickInStrip("notWon");
        QTRY_VERIFY(shownWindow("rings"));
        desktop->dialog = {0, 0, 800, 600};
        QTRY_COMPARE(stripTitle(), "Lost sight of the board");
        QVERIFY(!shownWindow("rings"));
        desktop->dialog = {};
        pressAsAsked(*desktop);

        clickInStrip("stripLeave");
        // The last frame has our rings in it.
        QVERIFY(player.isInSight("board") && !player.isInSight("picture"));
        QVERIFY(!shownWindow("rings") && !shownWindow("followStrip"));
        const int grabs = desktop->grabs;
        QTest::qWait(250);
        QCOMPARE(desktop->grabs, grabs);
    }

    void aRememberedGameNeedsOnlyEnter()
    {
        const Player player;
        const std::shared_ptr<DrawnDesktop> desktop = desktopFor(player);
        player.paste(plainScreenshot(desktop->game.initial));
        player.clickButton("goalLook1");
        player.key(Qt::Key_F, Qt::ControlModifier);
        QTRY_COMPARE(player.text("goOn"), "Follow this board");
        player.key(Qt::Key_Return);
        pressAsAsked(*desktop);
    }

    void cornersAndAnOrderSkipTheQuestions()
    {
        const Player player;
        const std::shared_ptr<DrawnDesktop> desktop = desktopFor(player);
        player.window().follow(desktop->boardCorners(), {"r9c9"});
        QVERIFY(player.awaitMessage().contains("r9c9"));
        player.window().follow(desktop->boardCorners().translated(700, 0), {"pink"});
        QVERIFY(player.awaitMessage().contains("on one screen"));

        player.window().follow(desktop->boardCorners(), {"pink"});
        while (!desktop->game.isGoal(desktop->game.initial) && !QTest::currentTestFailed())
            pressAsAsked(*desktop);
        QTRY_COMPARE(stripTitle(), "Solved");
    }

    void withoutAScreenItLeadsToPasting()
    {
        const Player player;
        QGuiApplication::clipboard()->setImage(plainScreenshot(board("0110/1001/0010/1100")));
        player.goTo("solve");
        player.clickButton("followButton");
        QVERIFY(player.answerMessage("&Paste a screenshot").contains("watch the screen"));
        QTRY_VERIFY(player.isInSight("whichWins"));
    }

    void aScaledScreenKeepsItsCorner()
    {
        const ScreenScale second{{1920, 0, 1280, 720}, 1.5};
        QCOMPARE(second.area(), QRect(1920, 0, 1920, 1080));
        QCOMPARE(second.toLogical(QRectF(2220, 151, 300, 300)), QRect(2120, 100, 200, 201));
    }
};

LIGHTSOUT_TEST(TestFollowingInWindow)
#include "tst_following_in_window.moc"
