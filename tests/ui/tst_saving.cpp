#include "core/formats/reader.h"
#include "core/formats/saved_game.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Without the characters that this system forbids in a file's name.
QString allowedName(QString name)
{
#ifdef Q_OS_WIN
    name.remove(u'<').remove(u'>').remove(u'*');
#endif
    return name;
}

} // namespace

class TestSaving : public QObject
{
    Q_OBJECT

private slots:
    void aSavedGameComesBackWithItsMovesAndUndoPosition()
    {
        const Player player("110/011/101");
        player.click({0, 0});
        player.click({1, 2});
        const Board afterTwo = player.lights();
        player.key(Qt::Key_Z, Qt::ControlModifier);
        const Game saved = player.game();

        // An imported file is never written to: Save asks for a name.
        player.key(Qt::Key_S, Qt::ControlModifier);
        player.answerFileDialog(player.path("mine"));
        QCOMPARE(contentsOf(player.path("puzzle.txt")), "110/011/101");
        QCOMPARE(player.text("title"), "mine");

        player.dealNext();
        player.key(Qt::Key_O, Qt::ControlModifier);
        player.answerFileDialog(player.path("mine.lightsout"));
        QVERIFY(player.game().hasSamePlay(saved));
        player.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player.lights(), afterTwo);
        QVERIFY(player.window().isWindowModified());

        player.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!QApplication::activeModalWidget() && !player.window().isWindowModified());
        QCOMPARE(readGame(contentsOf(player.path("mine.lightsout")))->game.lights(), afterTwo);

        player.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        player.answerFileDialog(player.path("copy.lightsout"));
        QCOMPARE(readGame(contentsOf(player.path("copy.lightsout")))->game.lights(), afterTwo);
    }

    void recentFilesOutliveTheWindowAndNamesStayText()
    {
        Player player;
        const QString name = allowedName("R&D <b>[*], 100%1.lightsout");
        player.openText(writeSavedGame(Game(puzzle("110/100"))), name);
        player.openText("11");
        player.relaunch();

        auto *menu = player.find<QMenu>("recentMenu");
        QVERIFY(menu->actions()[1]->text().endsWith(allowedName("R&&D <b>[*], 100%1.lightsout")));
        player.clickIn(menu, menu->actions()[1]);
        QCOMPARE(player.lights(), board("110/100"));
        QCOMPARE(player.text("title"), name.chopped(10));
        QCOMPARE(player.find<QLabel>("title")->textFormat(), Qt::PlainText);
        QVERIFY(player.window().windowHandle()->title().startsWith(name));
    }

    void aDamagedFileLeavesTheGameAlone()
    {
        const Player player("110/011/101");
        player.click({0, 0});
        const Game before = player.game();
        player.openText("010\n01\n", allowedName("<i>bad.txt"));
        const QString message = player.dismissRefusedText();
        QVERIFY2(message.contains(allowedName("“<i>bad.txt”")) && message.contains("line 2"),
                 qPrintable(message));
        QVERIFY(player.game().hasSamePlay(before));
    }

    void replacingAFileAsksAboutTheNameThatIsWritten()
    {
        const Player player("110/100");
        for (const QString name : {"notes.lightsout", "notes.png"}) {
            createFile(player.path(name), "mine");
            if (name.endsWith("png")) {
                player.key(Qt::Key_E, Qt::ControlModifier);
                player.clickButton("exportSave");
            } else {
                player.key(Qt::Key_S, Qt::ControlModifier);
            }
            player.answerFileDialog(player.path("notes"));
            // Enter takes the safe choice, which leads back to the file dialog.
            player.key(Qt::Key_Return);
            player.answerFileDialog(player.path("notes"));
            QCOMPARE(contentsOf(player.path(name)), "mine");
            QVERIFY(player.answerMessage("&Replace").contains("“" + name + "” exists"));
            QVERIFY(contentsOf(player.path(name)).size() > 100);
        }
    }

    void saveAsksBeforeItReplacesWhatAnotherWindowSaved()
    {
        const Player player;
        Game theirs(puzzle("110/011"));
        player.openText(writeSavedGame(theirs), "a.lightsout");
        theirs.press({0, 0});
        createFile(player.path("a.lightsout"), writeSavedGame(theirs));
        player.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(player.dismissMessage().contains("changed by another window"));
        QCOMPARE(contentsOf(player.path("a.lightsout")), writeSavedGame(theirs));
    }

    void opensAFileThatTheSystemHandsOver()
    {
        const Player player;
        createFile(player.path("谜题.lightsout"), writeSavedGame(Game(puzzle("110/011"))));
        QFileOpenEvent event(player.path("谜题.lightsout"));
        QApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(player.game().lights(), board("110/011"));
    }

    void aFailedSaveSaysWhy()
    {
        const Player player;
        QVERIFY(QDir().mkdir(player.path("gone")));
        player.openText(writeSavedGame(Game(puzzle("110/011"))), "gone/a.lightsout");
        QVERIFY(QDir(player.path("gone")).removeRecursively());
        player.click({0, 0});
        player.key(Qt::Key_S, Qt::ControlModifier);
        QFile probe(player.path("gone/b"));
        QVERIFY(!probe.open(QIODevice::WriteOnly));
        QVERIFY(player.dismissMessage().contains(probe.errorString()));
        QVERIFY(player.window().isWindowModified());
    }

    void settingsOfVersionOneAreStillRead()
    {
        const QTemporaryDir folder;
        createFile(folder.filePath("a.ini"), contentsOf(dataPath("settings-1.ini")));
        const Preferences preferences(folder.filePath("a.ini"));
        QCOMPARE(preferences.get(setting::theme), "light");
        QCOMPARE(preferences.get(setting::animation), false);
        QCOMPARE(preferences.get(setting::sidePanel), false);
        QCOMPARE(preferences.get(setting::timer), false);
        QCOMPARE(preferences.get(setting::newWidth), 7);
        QCOMPARE(preferences.get(setting::newHeight), 4);
        QCOMPARE(preferences.get(setting::grade), "hard");
        QCOMPARE(preferences.get(setting::exactPar), true);
        QCOMPARE(preferences.get(setting::par), 9);
        QCOMPARE(preferences.get(setting::allowance), 2);
        QCOMPARE(preferences.get(setting::speed), 10'000);
        QCOMPARE(preferences.get(setting::chasedRows), true);
        QCOMPARE(preferences.get(setting::idleSeconds), 60);
        QCOMPARE(preferences.get(setting::recentFiles), QStringList{"/games/first.lightsout"});

        createFile(folder.filePath("b.ini"), contentsOf(dataPath("settings-1-language.ini")));
        const Preferences later(folder.filePath("b.ini"));
        QCOMPARE(later.get(setting::language), "zh_CN");
        QCOMPARE(later.get(setting::page), "learn");
        QCOMPARE(later.get(setting::lesson), 1);

        createFile(folder.filePath("c.ini"), contentsOf(dataPath("settings-1-last-level.ini")));
        QCOMPARE(Preferences(folder.filePath("c.ini")).get(setting::lastLevel), "first-light-04");
    }

    void aSettingOutOfRangeIsIgnored()
    {
        const QTemporaryDir folder;
        createFile(folder.filePath("a.ini"), "[solver]\nspeed=-5\nidleSeconds=soon\n");
        const Preferences preferences(folder.filePath("a.ini"));
        QCOMPARE(preferences.get(setting::speed), setting::speed.fallback);
        QCOMPARE(preferences.get(setting::idleSeconds), 180);
    }
};

LIGHTSOUT_TEST(TestSaving)
#include "tst_saving.moc"
