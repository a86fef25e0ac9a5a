#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QComboBox>

using namespace lightsout;
using namespace lightsout::test;

namespace {

void askForPar(const Player &player, const QString &par)
{
    player.key(Qt::Key_P, Qt::AltModifier);
    // A mnemonic clicks its button after a short animation.
    QTRY_VERIFY(player.find<QWidget>("exactPar")->property("checked").toBool());
    player.key(Qt::Key_Tab);
    player.type(par);
    player.key(Qt::Key_Return);
}

} // namespace

class TestNewGame : public QObject
{
    Q_OBJECT

private slots:
    void dealsAGradeAndRemembersIt()
    {
        Player player;
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.type("6\t3");
        player.clickButton("expert");
        player.key(Qt::Key_Return);
        QTRY_COMPARE(player.lights().size(), (Size{6, 3}));
        QTRY_COMPARE(player.text("par"), "9");

        player.relaunch();
        player.openText("11");
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.key(Qt::Key_Return);
        QTRY_COMPARE(player.lights().size(), (Size{6, 3}));
        QTRY_COMPARE(player.text("par"), "9");
    }

    void refusesAParThatCannotBeHadAndStaysOpen()
    {
        const Player player;
        const Board before = player.lights();
        player.key(Qt::Key_N, Qt::ControlModifier);
        askForPar(player, "16");
        QTRY_VERIFY(player.text("newGameStatus").contains("at most 15"));
        QCOMPARE(player.lights(), before);

        player.key(Qt::Key_Down);
        player.key(Qt::Key_Return);
        QTRY_COMPARE(player.text("par"), "15");
        QVERIFY(!QApplication::activeModalWidget());
        player.dealNext();
        QTRY_COMPARE(player.text("par"), "15");

        // That par does not exist on another size, so the size keys go by the grade.
        player.key(Qt::Key_3);
        QTRY_COMPARE(player.lights().size(), (Size{5, 3}));
    }

    void aLongSearchCanBeCancelled()
    {
        const Player player;
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.type("9\t9");
        askForPar(player, "41");
        QCOMPARE(player.text("newGameStatus"), "Searching…");
        player.key(Qt::Key_Escape);
        QVERIFY(!player.session().dealer.isBusy());
        player.dealNext();
        QCOMPARE(player.lights().size(), (Size{5, 5}));
    }

    void freePlayLimitsRepeatsOnlyIfAsked()
    {
        const Player player("1100/1000/0001/0011");
        player.click({1, 1});
        player.click({1, 1});
        QCOMPARE(player.text("repeats"), "");
        player.key(Qt::Key_N, Qt::ControlModifier);
        auto *allowance = player.find<QComboBox>("allowance");
        for (int steps = 0; steps < 10 && allowance->currentData() != 2; ++steps)
            QTest::keyClick(allowance, Qt::Key_Down);
        player.key(Qt::Key_Return);
        QTRY_COMPARE(player.text("repeats"), "0/2");
        QTRY_VERIFY(!QApplication::activeModalWidget());
        player.dealNext();
        QCOMPARE(player.text("repeats"), "0/2");
        player.pickLevel("hexagons-02");
        QCOMPARE(player.text("repeats"), "0/6");
    }
};

LIGHTSOUT_TEST(TestNewGame)
#include "tst_new_game.moc"
