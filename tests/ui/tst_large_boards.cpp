#include "core/formats/board_text.h"
#include "core/formats/formats.h"
#include "core/game/generator.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QScrollArea>
#include <QScrollBar>

using namespace lightsout;
using namespace lightsout::test;

namespace {

qreal pitchOf(const Player &player)
{
    return player.view()->boardGeometry().cellRect({}).width();
}

QWidget *viewportOf(const Player &player)
{
    return player.view()->parentWidget();
}

bool isInSight(const Player &player, Cell cell)
{
    return viewportOf(player)->rect().contains(player.view()->mapToParent(player.centreOf(cell)));
}

QByteArray allOnText(Size size)
{
    return boardText(Rules::classic(size).litBoard());
}

} // namespace

class TestLargeBoards : public QObject
{
    Q_OBJECT

private slots:
    void zoomsPansAndPresses()
    {
        Player player;
        player.openText(allOnText({1000, 1000}));
        QTRY_VERIFY(isInSight(player, {0, 0}) && isInSight(player, {999, 999}));

        // Lights that are too small to aim at are not pressed.
        player.click({700, 200});
        QVERIFY(player.game().moves().empty() && pitchOf(player) == 18);
        QVERIFY(isInSight(player, {700, 200}) && !isInSight(player, {0, 0}));
        player.click({700, 200});
        QCOMPARE(player.game().moves(), (std::vector<Press>{Cell{700, 200}}));

        for (const auto &[button, modifier] :
             {std::pair{Qt::MiddleButton, Qt::NoModifier}, {Qt::LeftButton, Qt::ShiftModifier}}) {
            const QPoint before = player.view()->pos();
            const QPoint grip = player.view()->mapTo(&player.window(), player.centreOf({700, 200}));
            QWindow *window = player.window().windowHandle();
            QTest::mousePress(window, button, modifier, grip);
            QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifier,
                              grip + QPoint(40, -25));
            QTest::mouseRelease(window, button, modifier, grip + QPoint(40, -25));
            QCOMPARE(player.view()->pos(), before + QPoint(40, -25));
        }
        QCOMPARE(player.game().moves().size(), 1);

        player.key(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(pitchOf(player), 26);
        player.key(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(pitchOf(player), 18);
        player.clickButton("zoomToFitButton");
        QTRY_VERIFY(isInSight(player, {0, 0}) && isInSight(player, {999, 999}));

        const Game played = player.game();
        player.relaunch();
        QVERIFY(player.game().hasSamePlay(played));
    }

    void aSidePastTheLimitIsRefused()
    {
        const Player player("11/10");
        player.openText(allOnText({1001, 3}));
        QVERIFY(player.dismissRefusedText().contains("1,000 a side"));
        player.openText(allOnText({2499, 1}));
        QCOMPARE(player.lights().size(), (Size{2499, 1}));
    }

    void newGameOffersFractals()
    {
        const Player player;
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.choose("fractal255");
        QTRY_VERIFY(
            solves(player.marks().presses, Puzzle::classic(Rules::classic({255, 255}).litBoard())));

        // What is on screen has the solution's colour just where it presses.
        player.key(Qt::Key_Plus, Qt::ControlModifier);
        const QImage picture = player.view()->grab().toImage();
        for (const Cell cell : Size{40, 40}.cells()) {
            const QPointF centre = player.view()->boardGeometry().cellRect(cell).center();
            QCOMPARE(picture.pixelColor(int(centre.x()), int(centre.y())) == QColor(0x4fd6c8),
                     player.marks().presses.at(cell) == 1);
        }
    }

    void aSearchGoesOnWhileThePlayerFollowsIt()
    {
        const Player player;
        const Rules torus{.size = {31, 31}, .wrap = true};
        Random random(1);
        player.openText(
            *writeGame(Game(randomPuzzle(torus, torus.darkBoard(), random)), formatNamed("code")));
        player.key(Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(player.session().adviser.searchDone(), 60'000);

        const std::int64_t announced = player.marks().presses.total();
        while (!player.game().isWon() && player.game().cursor() < announced) {
            player.key(Qt::Key_H);
            QVERIFY(player.marks().hint);
            player.key(Qt::Key_Return);
            QCoreApplication::processEvents();
        }
        QVERIFY(player.game().isWon());
    }

    void aSearchCanBeStoppedAndItsHintsStillWin()
    {
        const Player player;
        player.openText(allOnText({123, 123}));
        player.key(Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(player.text("verdict").contains("% done"), 60'000);
        player.key(Qt::Key_Escape);
        QVERIFY(player.text("verdict").contains("the best found"));
        QCOMPARE(player.text("par"), "–");

        const std::int64_t found = player.marks().presses.total();

        // Each hint leaves a solution that is one press shorter.
        for (int press = 0; press < 20; ++press) {
            const std::int64_t before = player.marks().presses.total();
            player.key(Qt::Key_H);
            player.key(Qt::Key_Return);
            QCOMPARE(player.marks().presses.total(), before - 1);
            QVERIFY(solves(player.marks().presses, player.game().remainingPuzzle()));
        }
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.text("verdict").contains("the best found"));

        player.key(Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(player.game().cursor() > 30, 60'000);
        QCOMPARE(player.game().cursor() + player.marks().presses.total(), found);
    }
};

LIGHTSOUT_TEST(TestLargeBoards)
#include "tst_large_boards.moc"
