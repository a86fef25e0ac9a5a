#include "core/formats/pack_file.h"
#include "core/formats/share_code.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/files/pack_actions.h"
#include "ui/files/pack_dialog.h"
#include "ui/files/print_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QTextDocument>

using namespace lightsout;
using namespace lightsout::test;

namespace {

QByteArray packOf(const QByteArray &title, const QByteArray &levels)
{
    return R"({"format": "lightsout-pack", "version": 1, "chapters": [{"id": "rings", "title": ")"
           + title + R"(", "levels": [)" + levels + "]}]}";
}

void openPack(const Player &player, const QByteArray &contents)
{
    player.openText(contents, "friend.lightsoutpack");
    QTRY_VERIFY(!player.window().findChild<PackActions *>()->isBusy());
}

QStringList rowsInEditor(const Player &player)
{
    QStringList rows;
    if (!QTest::qWaitFor(
            [&] { return !player.window().findChildren<PackDialog *>().back()->isBusy(); }))
        return rows;
    const auto *list = player.find<QListWidget>("packLevels");
    for (int row = 0; row < list->count(); ++row)
        rows << list->item(row)->text().simplified();
    return rows;
}

void closeEditor(const Player &player)
{
    player.key(Qt::Key_Escape);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

std::vector<Level> levelsOfPack(const Player &player, const QString &title)
{
    return player.session().packs.find(title).value_or(Pack()).levels;
}

} // namespace

class TestPacks : public QObject
{
    Q_OBJECT

private slots:
    void aPackIsMadeSavedAndPlayedByAFriend()
    {
        Player maker("110/101/011");
        maker.key(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(rowsInEditor(maker), QStringList{"1. 3 × 3 · par 2"});
        maker.type("Two ends");
        maker.key(Qt::Key_Return);
        maker.clickButton("addOnScreen");
        QCOMPARE(rowsInEditor(maker).size(), 1);
        QVERIFY(maker.text("packNote").contains("repeats level 1"));
        closeEditor(maker);

        maker.relaunch();
        maker.pickLevel("dials-05");
        maker.key(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(rowsInEditor(maker).size(), 2);
        maker.clickButton("levelUp");
        maker.key(Qt::Key_Space);
        maker.key(Qt::Key_Space);
        QCOMPARE(rowsInEditor(maker),
                 (QStringList{"1. 5 × 1 · par 2", "2. Two ends · 3 × 3 · par 2"}));
        maker.clickButton("savePack");
        maker.answerFileDialog(maker.path("gift"));
        QTRY_COMPARE(levelsOfPack(maker, "My pack").size(), 2);

        for (const QString &file :
             {maker.path("gift.lightsoutpack"), dataPath("pack-1.lightsoutpack")}) {
            Player other;
            openPack(other, contentsOf(file));
            QCOMPARE(other.place(), "levels");
            other.clickButton(levelsOfPack(other, "My pack").at(0).id);
            QCOMPARE(other.game().puzzle(), findLevel("dials-05")->puzzle);
            other.clickShortest();
            other.key(Qt::Key_Return);
            other.click({0, 0});
            other.relaunch();
            QCOMPARE(other.game().origin().title, "Two ends");
            other.click({2, 2});
            QCOMPARE(other.session().scores.progress().starsIn(levelsOfPack(other, "My pack")), 6);
        }
    }

    void pastedCodesBecomeAPack()
    {
        const Player player;
        QGuiApplication::clipboard()->setText("Try these: "
                                              + writeShareCode(findLevel("cube-02")->puzzle)
                                              + " and " + writeShareCode(puzzle("110/101/011")));
        player.key(Qt::Key_V, Qt::ControlModifier);
        player.clickButton("otherReading");
        QCOMPARE(rowsInEditor(player),
                 (QStringList{"1. cube of side 3 · par 1", "2. 3 × 3 · par 2"}));
    }

    void aStrangersPackIsChecked()
    {
        const Player player;
        openPack(player, packOf("<b>Rings</b> %1", R"(
            {"id": "../../x", "title": "<i>Liar</i>", "par": 1, "initial": ["110", "101", "011"], "author": "?"},
            {"title": "Lone", "par": 1, "initial": ["10000", "00000", "00000", "00000", "00000"]},
            {"initial": ["110", "101", "011"]}, {"initial": ["00"]}, {"id": "rings-01", "initial": ["110"]})"));
        const QString notes = player.dismissMessage();
        for (const char *note :
             {"Level 1, “<i>Liar</i>”, has par 2, and not 1", "Level 2, “Lone”, is impossible",
              "Level 3 repeats level 1", "Level 4 is solved from the start", "author"})
            QVERIFY2(notes.contains(note), note);
        const std::vector<Level> levels = levelsOfPack(player, "<b>Rings</b> %1");
        QCOMPARE(levels.size(), 2);
        QCOMPARE(levels[0].par, 2);
        QTextDocument toolTip;
        toolTip.setHtml(player.find<QWidget>(levels[0].id)->toolTip());
        QVERIFY(toolTip.toPlainText().contains("<i>Liar</i>"));

        player.clickButton(levels[0].id);
        player.click({1, 1});
        QCOMPARE(player.session().autosaver.begunLevels(), QSet{levels[0].id});
        QVERIFY(isFromAddedPack(levels[0].id) && !levels[0].id.contains(u'/')
                && levels[1].id != "rings-01");
    }

    void aPackThatCannotBeReadSaysWhy()
    {
        const Player player("110/100");
        const QByteArray good = packOf("A", R"({"initial": ["110"]})");
        for (const auto &[file, cause] :
             {std::pair{good.chopped(9), "line 1"},
              {QByteArray(good).replace(": 1", ": 99"), "newer"},
              {packOf("A", R"({"initial": ["110"]}, {"initial": ["1x0"]})"), "Level 2"},
              {packOf("A", R"({"initial": ["10"]})"), "None of its levels"}}) {
            openPack(player, file);
            QVERIFY2(player.dismissMessage().contains(cause), cause);
        }
        QCOMPARE(player.session().packs.catalogue()->levels().size(), allLevels().size());
        QCOMPARE(player.lights(), board("110/100"));
    }

    void starsOutlastRemovalANewEditionAndADamagedNeighbour()
    {
        Player player;
        openPack(player, packOf("Other", R"({"initial": ["011"]})"));
        const QString otherFile = player.path(
            "data/packs/" + levelsOfPack(player, "Other").at(0).chapterId + ".lightsoutpack");
        const QByteArray pack = packOf("Mine", R"({"initial": ["110"]})");
        openPack(player, pack);
        const Level level = levelsOfPack(player, "Mine").at(0);
        player.clickButton(level.id);
        player.click({0, 0});

        player.goTo("levels");
        player.clickButton("removePack");
        player.answerMessage("&Remove");
        QVERIFY(levelsOfPack(player, "Mine").empty() && !player.isInSight(level.chapterId));
        openPack(player, pack);
        openPack(player, packOf("Mine", R"({"initial": ["111"]}, {"initial": ["110"]})"));
        player.answerMessage("&Replace");

        createFile(otherFile, "{");
        player.relaunch();
        QVERIFY(player.dismissMessage().contains("all other levels are safe"));
        QCOMPARE(levelsOfPack(player, "Mine").size(), 2);
        QCOMPARE(player.session().scores.progress().starsIn(levelsOfPack(player, "Mine")), 3);
    }

    void thePaperIsThePrintersOrElseTheCountrys()
    {
        QCOMPARE(usualPaper(QPageSize(QPageSize::Legal), QLocale("de_DE")).id(), QPageSize::Legal);
        QCOMPARE(usualPaper({}, QLocale("fr_CA")).id(), QPageSize::Letter);
        QCOMPARE(usualPaper({}, QLocale("en_GB")).id(), QPageSize::A4);
    }

    void sixPuzzlesGoOnAPageAndTheAnswersOnOthers()
    {
        const Player player("110/101/011");
        const auto printed = [&player](int subject, const QString &name, bool onLetter = false) {
            player.key(Qt::Key_P, Qt::ControlModifier);
            player.find<QComboBox>("printSubject")->setCurrentIndex(subject);
            player.find<QComboBox>("printPaper")->setCurrentIndex(int(onLetter));
            player.clickButton("savePdf");
            player.answerFileDialog(player.path(name));
            const bool isSaved =
                QTest::qWaitFor([&] { return QFile::exists(player.path(name + ".pdf")); }, 60'000);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return isSaved ? contentsOf(player.path(name + ".pdf")) : QByteArray();
        };
        QCOMPARE(printed(0, "one", true).count("/MediaBox [0 0 612"), 2);
        QCOMPARE(printed(1, "twelve").count("/MediaBox [0 0 595"), 4);
        const QByteArray chapter = printed(3, "eight");
        QCOMPARE(chapter.count("/MediaBox"), 4);
        QCOMPARE(chapter.count("/Subtype /Image"), 16);
    }
};

LIGHTSOUT_TEST(TestPacks)
#include "tst_packs.moc"
