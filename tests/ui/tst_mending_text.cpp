#include "tests/support/drawn_boards.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/files/text_dialog.h"

#include <QClipboard>
#include <QImageReader>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace lightsout;
using namespace lightsout::test;

namespace {

void pasteText(const Player &player, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    player.key(Qt::Key_V, Qt::ControlModifier);
}

void waitForFindings(const Player &player)
{
    const QPointer dialog = player.window().findChild<TextDialog *>();
    QTRY_VERIFY(!dialog || !dialog->isBusy());
    player.waitForBackgroundWork();
}

QStringList markedLines(const Player &player)
{
    QStringList lines;
    for (const auto &mark : player.find<QPlainTextEdit>("textEditor")->extraSelections())
        lines << mark.cursor.selectedText();
    return lines;
}

void retypeLine(const Player &player, const QString &text)
{
    player.key(Qt::Key_Home);
    player.key(Qt::Key_End, Qt::ShiftModifier);
    player.type(text);
    waitForFindings(player);
}

} // namespace

class TestMendingText : public QObject
{
    Q_OBJECT

private slots:
    void aRuleIsRewrittenAndATitleLetPass()
    {
        const Player player("10/01");
        pasteText(player, "A press also flips the diagonals\n110\n110\n000\nIt was in the attic");
        QCOMPARE(markedLines(player),
                 (QStringList{"A press also flips the diagonals", "It was in the attic"}));
        QCOMPARE(player.lights("textPreview"), board("110/110/000"));
        QVERIFY(!player.find<QWidget>("openText")->isEnabled());
        QCOMPARE(player.game().lights(), board("10/01"));

        retypeLine(player, "pattern: square");
        QCOMPARE(markedLines(player), QStringList{"It was in the attic"});
        QVERIFY(player.text("textMessage").startsWith("At line 5"));
        QVERIFY(player.view("textPreview")->scene().rules.reach == *reachFromText("square"));
        player.clickButton("onlyTitle");
        QTRY_COMPARE(player.game().lights(), board("110/110/000"));
        QVERIFY(player.game().rules().reach == *reachFromText("square"));
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(player.text("readingNote").contains("It was in the attic"));
    }

    void aDigitThatRaisesAQuestionCanBeCorrected()
    {
        const Player player;
        pasteText(player, "110\n120");
        player.clickButton("otherReading");
        player.key(Qt::Key_End, Qt::ControlModifier);
        retypeLine(player, "100");
        player.clickButton("openText");
        QTRY_COMPARE(player.game().lights(), board("110/100"));
    }

    void oneTitleDoesNotLetTheOtherLinesPass()
    {
        const Player player("10/01");
        pasteText(player, "It was in the attic\nThe edges wrap\n110\n100");
        player.key(Qt::Key_T, Qt::AltModifier);
        QTRY_COMPARE(markedLines(player), QStringList{"The edges wrap"});
        player.key(Qt::Key_Escape);
        QCOMPARE(player.game().lights(), board("10/01"));
    }

    void anUnknownFieldIsMarked()
    {
        const Player player;
        player.openText("{\n\"board\": [\"110\"],\n\"colors\": 3\n}");
        QCOMPARE(markedLines(player), QStringList{"\"colors\""});
        QCOMPARE(player.text("onlyTitle"), "Leave this &field out");
        retypeLine(player, "\"states\": 3");
        player.clickButton("openText");
        QTRY_COMPARE(player.game().lights(), board("110", 3));
    }

    void otherRefusedTextStaysEditableAlsoAfterAQuestion()
    {
        const Player player;
        pasteText(player, "XOX\nOX\nXXO");
        QCOMPARE(markedLines(player), QStringList{"OX"});
        QVERIFY(player.text("textMessage").contains("has 2 lights")
                && !player.isInSight("textPreview"));
        retypeLine(player, "OXX");
        player.clickButton("openText");
        QTRY_VERIFY(player.window().findChild<QWidget *>("reading0"));
        player.key(Qt::Key_Escape);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(player.find<QPlainTextEdit>("textEditor")->toPlainText(), "XOX\nOXX\nXXO");

        player.clickButton("openText");
        QTRY_VERIFY(player.window().findChild<QWidget *>("reading0"));
        player.clickButton("reading0");
        QCOMPARE(player.game().lights(), board("101/011/110"));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void twoBoardsCanBeAStartAndItsGoal()
    {
        const Player player;
        pasteText(player, "110\n010\n\n000\n110");
        QCOMPARE(player.text("reading0"), "A start and its goal");
        player.clickButton("reading0");
        QVERIFY(player.game().puzzle()
                == (Puzzle{Rules::classic({3, 2}), board("110/010"), board("000/110")}));
    }

    void aLinkAdvisesToCopyThePicture()
    {
        const Player player;
        pasteText(player, "https://example.org/shot.png");
        QVERIFY(player.dismissMessage().contains("“Copy image”"));
        pasteText(player, "https://example.org/?code=LO1-55037A401EJ6");
        QCOMPARE(player.game().lights(), board(impossibleRows));
    }

    void aPictureIsFoundUnderAnyTypeAndABrokenOneIsNamed()
    {
        const Player player;
        auto *dragged = new QMimeData;
        dragged->setText("https://example.org/shot.png");
        dragged->setData("application/octet-stream",
                         encoded(plainScreenshot(board("1100/1010/0111/0010"))));
        QGuiApplication::clipboard()->setMimeData(dragged);
        player.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(player.game().lights(), board("1100/1010/0111/0010"));
        QCOMPARE_GT(QImageReader::allocationLimit(), 0);

        auto *broken = new QMimeData;
        broken->setData("application/x-qt-image", "none");
        QGuiApplication::clipboard()->setMimeData(broken);
        player.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.dismissMessage().contains("cannot be decoded"));
    }
};

LIGHTSOUT_TEST(TestMendingText)
#include "tst_mending_text.moc"
