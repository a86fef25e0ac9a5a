#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/formats/formats.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QMimeData>

using namespace lightsout;
using namespace lightsout::test;

namespace {

void paste(const Player &player, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    player.key(Qt::Key_V, Qt::ControlModifier);
}

void dropOn(const Player &player, const QMimeData &data)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF place(200, 300);
#else
    const QPoint place(200, 300);
#endif
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(player.window().windowHandle(), &enter);
    QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(player.window().windowHandle(), &drop);
    QCOMPARE(drop.dropAction(), Qt::CopyAction);
}

void chooseReading(const Player &player, int index)
{
    player.clickButton("reading" + QString::number(index));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void chooseFormat(const Player &player, const Format &format)
{
    auto *box = player.find<QComboBox>("exportFormat");
    while (box->currentData() != QString(format.key))
        QTest::keyClick(box, Qt::Key_Down);
}

} // namespace

class TestExchange : public QObject
{
    Q_OBJECT

private slots:
    void pastesAndDrops()
    {
        const Player player;
        paste(player, "My puzzle\nX X .\nX . .\n");
        QCOMPARE(player.lights(), board("110/100"));

        QMimeData text;
        text.setText("[[1, 0], [1, 1]]");
        dropOn(player, text);
        QCOMPARE(player.lights(), board("10/11"));

        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(dataPath("samples/flip/5x5c-moves-undo.sav"))});
        dropOn(player, file);
        QCOMPARE(player.lights(), board("11110/10001/00010/01000/10110"));
        QVERIFY(player.session().document.canRedo() && player.session().document.path().isEmpty());
    }

    void badTextLeavesTheGameAlone()
    {
        const Player player("110/100");
        const Game before = player.game();
        paste(player, "");
        QVERIFY(player.dismissMessage().contains("could not be read"));
        for (const QString &text :
             {QString("<b>101</b>\n1"), dataPath("version-1.lightsout"), QString(100'000, u'[')}) {
            paste(player, text);
            QVERIFY2(!player.dismissRefusedText().isEmpty(), qPrintable(text.left(80)));
            QVERIFY(player.game().hasSamePlay(before));
        }
    }

    void asksWithAPreviewOfEachReading()
    {
        const Player player("110/100");
        paste(player, "OXOXXXOXX");
        QCOMPARE(player.lights(), board("110/100"));
        QCOMPARE(player.text("reading1"), "“O” is on");
        QCOMPARE(player.lights("readingBoard1"), board("101/000/100"));
        chooseReading(player, 1);
        QCOMPARE(player.lights("readingBoard1"), board("101000100"));
        chooseReading(player, 0);
        QCOMPARE(player.lights(), board("101/000/100"));

        paste(player, "10\n01\n\n11\n00");
        QCOMPARE(player.text("reading0"), "A start and its goal");
        QCOMPARE(player.text("reading3"), "One 2 × 4 board");
        chooseReading(player, 2);
        QCOMPARE(player.lights(), board("11/00"));

        paste(player, "220/200/000");
        QCOMPARE(player.text("reading1"), "4 states");
        player.key(Qt::Key_Escape);
        QCOMPARE(player.lights(), board("11/00"));
    }

    void aPastedBoardCanTakeTheRulesOnScreen()
    {
        const Player player;
        const Rules &ring = presetOf(Design({.size = {8, 1}, .wrap = true}))->rules;
        paste(player,
              *writeGame(Game({ring, ring.litBoard(), ring.darkBoard()}), formatNamed("code")));
        paste(player, "110001");
        chooseReading(player, 0);
        QVERIFY(player.game().rules() == resized(ring, {6, 1}));
        player.key(Qt::Key_S);
        QTRY_COMPARE(player.marks().presses, board("100000"));
    }

    void whatWasSetUpHoldsForThePastedBoard()
    {
        const Player player("110/100");
        player.choose("finalOn");
        paste(player, "101/010");
        QVERIFY(player.game().puzzle()
                == (Puzzle{Rules::classic({3, 2}), board("101/010"), board("111/111")}));

        player.key(Qt::Key_U);
        QTest::keyClick(player.find<QWidget>("states"), Qt::Key_Up);
        player.clickButton("setUpBoard");
        QTRY_COMPARE(player.game().rules().states, 3);
        paste(player, "201/010");
        QCOMPARE(player.lights(), board("201/010", 3));
    }

    void saysWhatWasRead()
    {
        const Player player;
        paste(player, "110/100");
        QCOMPARE(player.text("notice"), "Read as 3 × 2, classic rules.");
        QCOMPARE(player.text("readingNote"), "");
        player.openText("Water Temple<br>\n\n11\n10");
        QCOMPARE(player.text("readingNote"), "Read as 2 × 2, classic rules. "
                                             "Passed over: “Water Temple<br>” in line 1.");
        player.clickButton("dismissNote");
        QCOMPARE(player.text("readingNote"), "");
    }

    void aBoardThatDoesNotFitTheRulesOnScreenAsks()
    {
        const Player player;
        const Rules holed{.size = {3, 2}, .wrap = true, .holes = {{0, 0}}};
        const Rules &merlin = std::ranges::find(presets(), QString("merlin"), &Preset::key)->rules;
        for (const Rules &rules : {merlin, holed}) {
            player.goTo("solve");
            paste(player, *writeGame(Game({rules, rules.litBoard(), rules.darkBoard()}),
                                     formatNamed("code")));
            paste(player, "110/100");
            QVERIFY(player.text("readingDetail").contains("does not fit"));
            player.key(Qt::Key_Escape);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVERIFY(player.game().rules() == rules);
        }
        paste(player, "110/100");
        QCOMPARE(player.text("reading1"), "All off, wrapped");
        chooseReading(player, 0);
        QVERIFY(player.game().rules() == holed);
        QCOMPARE(player.lights(), board("010/100"));
    }

    void theStatesOfPastedJsonBeatThoseOnScreen()
    {
        const Player player;
        paste(player, R"({"board": ["12"], "states": 4})");
        player.key(Qt::Key_E);
        paste(player, R"({"board": ["21"], "states": 3})");
        chooseReading(player, 0);
        QCOMPARE(player.lights(), board("21", 3));
    }

    void everyPastedCodeIsOffered()
    {
        const Player player;
        QString codes;
        for (int width = 1; width <= 12; ++width)
            codes += *writeGame(Game(puzzle(QString(width, u'1'))), formatNamed("code"));
        paste(player, codes);
        QCOMPARE(player.text("reading11"), "Board 12 of 12");
        chooseReading(player, 11);
        QCOMPARE(player.lights().size(), (Size{12, 1}));
    }

    void aShareCodeCarriesThePuzzleToAnotherWindow()
    {
        const Player sender;
        sender.pickLevel("tangles-02");
        sender.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const Player receiver;
        receiver.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(receiver.game().puzzle() == sender.game().puzzle());

        receiver.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(receiver.text("notice").contains("leaves out the rules and the goal"));
    }

    void exportsTheSolutionAsAPictureAndAsText()
    {
        const Player player("110/100/000");
        QTRY_VERIFY(player.session().adviser.hasSolution());
        player.choose("exportSolution");
        QVERIFY(player.game().isAssisted());
        player.clickButton("exportSave");
        player.answerFileDialog(player.path("out"));
        QTRY_VERIFY(QFile::exists(player.path("out.png")));
        const QImage picture(player.path("out.png"));
        const auto hasRing = [&](int column) {
            const int y = picture.height() / 6;
            for (int x = column * picture.width() / 3; x < (column + 1) * picture.width() / 3;
                 ++x) {
                if (picture.pixelColor(x, y) == QColor(0x4fd6c8))
                    return true;
            }
            return false;
        };
        QVERIFY(hasRing(0) && !hasRing(1));

        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        player.choose("exportSolution");
        chooseFormat(player, formatNamed("csv"));
        player.clickButton("exportCopy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "1,0,0\n0,0,0\n0,0,0\n");
    }

    void anExportSaysWhatItLosesOrIsRefused()
    {
        const Player player;
        player.pickLevel("third-state-01");
        player.key(Qt::Key_E, Qt::ControlModifier);
        chooseFormat(player, formatNamed("text"));
        QCOMPARE(player.text("exportNote"), "This format leaves out the rules.");
        chooseFormat(player, formatNamed("flip"));
        QVERIFY(player.text("exportNote").contains("only two states"));
        QVERIFY(!player.find<QWidget>("exportSave")->isEnabled() && !player.game().isAssisted());
    }
};

LIGHTSOUT_TEST(TestExchange)
#include "tst_exchange.moc"
