#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/play/moves_panel.h"

#include <QTreeView>

using namespace lightsout;
using namespace lightsout::test;

namespace {

constexpr auto corner = "11000/10000/00000/00000/00000";

QStringList column(const Player &player, MoveListModel::Column which)
{
    const QAbstractItemModel *model = player.find<QTreeView>("moveList")->model();
    QStringList texts;
    for (int row = 1; row < model->rowCount(); ++row)
        texts << model->index(row, which).data().toString();
    return texts;
}

void clickRow(const Player &player, int row)
{
    const auto *list = player.find<QTreeView>("moveList");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 1)).center());
}

} // namespace

class TestMoves : public QObject
{
    Q_OBJECT

private slots:
    void listsPairsAndGoesBack()
    {
        const Player player(corner);
        player.showMoves();
        player.click({1, 2});
        const Board afterOne = player.lights();
        player.click({4, 4});
        player.click({1, 2});
        const Board afterThree = player.lights();
        QCOMPARE(column(player, MoveListModel::Press),
                 QStringList({"Row 2, column 3", "Row 5, column 5", "Row 2, column 3"}));
        QCOMPARE(column(player, MoveListModel::Cancellation),
                 QStringList({"cancelled by 3", "", "cancels 1"}));

        clickRow(player, 1);
        QCOMPARE(player.lights(), afterOne);
        QCOMPARE(column(player, MoveListModel::Cancellation),
                 QStringList({"", "undone", "undone"}));
        QVERIFY(player.view()->hasFocus());
        clickRow(player, 3);

        player.clickButton("removeRepeatsButton");
        QCOMPARE(column(player, MoveListModel::Press), QStringList{"Row 5, column 5"});
        QCOMPARE(player.lights(), afterThree);
    }

    void theReviewSeparatesRepeatsFromTheQuietPattern()
    {
        const Player player(corner);
        const Board quiet = board("01110/10101/11011/10101/01110");
        player.click({2, 2});
        player.click({2, 2});
        player.clickAll(quiet);
        player.click({0, 0});
        player.clickButton("reviewButton");
        QTRY_VERIFY(player.view("quietBoard")->isVisible());

        const Board shortest = board("10000/00000/00000/00000/00000");
        QCOMPARE(player.marks("shortestBoard").presses, shortest);
        QCOMPARE(player.marks("withoutRepeatsBoard").presses, shortest + quiet);
        QCOMPARE(player.marks("quietBoard").presses, quiet);
        QCOMPARE(player.marks("playedBoard").counts, (std::map<Cell, int>{{{2, 2}, 2}}));
        QCOMPARE(player.marks("playedBoard").flagged.at({2, 2}), 1);
        QCOMPARE(column(player, MoveListModel::Verdict).first(3),
                 QStringList({"◆ led away", "", "◆ led away"}));
        QVERIFY(player.text("reviewSummary").contains("Repeats cost you 2 moves"));
        QVERIFY(player.text("reviewSummary").endsWith("It cost you 16 moves."));

        player.clickButton("restartButton");
        QVERIFY(!player.view("shortestBoard")->isVisible());
        player.click({0, 0});
        QTRY_VERIFY(player.view("shortestBoard")->isVisible());
        QVERIFY(!player.view("quietBoard")->isVisible());
    }

    void pencilMarksChangeNoLight()
    {
        const Player player("110/100/001");
        QTest::mouseClick(player.view(), Qt::RightButton, {}, player.centreOf({0, 2}));
        player.key(Qt::Key_M);
        QCOMPARE(player.marks().pencil, board("001/010/000"));
        QCOMPARE(player.lights(), board("110/100/001"));
        player.click({1, 1});
        QCOMPARE(player.marks().pencil, board("001/000/000"));
        player.key(Qt::Key_M, Qt::ShiftModifier);
        QVERIFY(player.marks().pencil.isDark());
    }

    void theTimerPausesWhileAwayAndCanBeHidden()
    {
        const Player player(corner);
        player.click({2, 2});
        QWidget elsewhere;
        elsewhere.show();
        elsewhere.activateWindow();
        QTRY_VERIFY(!player.window().isActiveWindow());
        const auto whenLeft = player.game().timePlayed();
        QTest::qWait(30);
        player.click({2, 3});
        QCOMPARE(player.game().timePlayed(), whenLeft);

        QVERIFY(!player.text("time").isEmpty());
        player.choose("timer");
        QCOMPARE(player.text("time"), "");
        QTRY_VERIFY(player.game().timePlayed() > whenLeft);
    }
};

LIGHTSOUT_TEST(TestMoves)
#include "tst_moves.moc"
