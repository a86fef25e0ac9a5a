#include "core/formats/pack_file.h"
#include "core/formats/share_code.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/files/pack_actions.h"
#include "ui/files/pack_dialog.h"

#include <QClipboard>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const QByteArray darkLevers = "start: 000\nred: 1 2\nblue: 2 3";

void addToDraft(const Player &player, const QByteArray &rows)
{
    player.openText(rows);
    player.key(Qt::Key_K, Qt::ControlModifier);
    QTRY_VERIFY(!player.window().findChildren<PackDialog *>().back()->isBusy());
    player.key(Qt::Key_Escape);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

std::size_t levelsInFile(const Player &player, const QString &name = "draft")
{
    const Result<Pack> pack = readPack(contentsOf(player.path("data/" + name + ".lightsoutpack")));
    return pack ? pack->levels.size() : 0;
}

void openPackOf(const Player &player, const QByteArray &levels)
{
    player.openText(
        R"({"format": "lightsout-pack", "version": 1, "chapters": [{"title": "Mine", "levels": [)"
        + levels + "]}]}");
    QTRY_VERIFY(!player.window().findChild<PackActions *>()->isBusy());
}

bool isStored(const Player &player, const Puzzle &puzzle)
{
    return std::ranges::any_of(
        player.session().savedGames.unfinished(100),
        [&](const SavedGameStore::Entry &entry) { return entry.game.puzzle() == puzzle; });
}

} // namespace

class TestKeepingWork : public QObject
{
    Q_OBJECT

private slots:
    void twoCopiesShareTheDraft()
    {
        const Player first;
        addToDraft(first, "110/100");
        {
            const Player second(first.home());
            addToDraft(second, "111/010");
            addToDraft(second, "011/001");
            second.window().close();
        }
        addToDraft(first, "110/100");
        QCOMPARE(levelsInFile(first), 3U);

        // The first removes a level in a dialog that has not seen the other's latest.
        const Player third(first.home());
        first.choose("makePack");
        const Pack before = third.session().packs.draft();
        Pack after = before;
        after.levels.push_back(
            {.chapterId = before.chapters[0].id, .puzzle = puzzle("110/101/011"), .par = 2});
        third.session().packs.editDraft(before, after);
        first.clickButton("removeLevel");
        const Pack merged = third.session().packs.draft();
        QCOMPARE(merged.levels.size(), 3U);
        QVERIFY(merged.levels[0].puzzle == puzzle("111/010")
                && merged.levels[2].puzzle == puzzle("110/101/011"));
    }

    void aNewerDraftIsLeftAloneAndTheNewOneKept()
    {
        Player player;
        const QByteArray newer = contentsOf(dataPath("samples/packs/draft-version-2.lightsoutpack"))
                                     .replace(":2,", ":99,");
        QVERIFY(QDir().mkpath(player.path("data")));
        createFile(player.path("data/draft.lightsoutpack"), newer);
        player.openText("110/100");
        player.key(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(player.dismissMessage().contains("newer Lights Out"));
        QTRY_COMPARE(levelsInFile(player, "draft.2"), 1U);
        player.key(Qt::Key_Escape);
        player.relaunch();
        QCOMPARE(player.session().packs.draft().levels.size(), 1U);
        QCOMPARE(contentsOf(player.path("data/draft.lightsoutpack")), newer);
    }

    void enterNeverDestroys()
    {
        const Player player;
        addToDraft(player, "110/100");
        player.choose("makePack");
        player.clickButton("newPack");
        player.key(Qt::Key_Return);
        QCOMPARE(levelsInFile(player), 1U);
        player.key(Qt::Key_Escape);

        openPackOf(player, R"({"initial": ["110"], "title": "Porch"}, {"initial": ["011"]})");
        player.clickButton("removePack");
        player.key(Qt::Key_Return);
        QVERIFY(player.session().packs.find("Mine"));

        openPackOf(player, R"({"initial": ["011"]})");
        const QString question = player.dismissMessage();
        QVERIFY2(question.contains("you lose 1 level") && question.contains("Porch"),
                 qPrintable(question));
        openPackOf(player, R"({"initial": ["011"]})");
        player.key(Qt::Key_Return);
        QCOMPARE(player.session().packs.find("Mine")->levels.size(), 2U);
        QCOMPARE(player.session().packs.find("Mine (2)")->levels.size(), 1U);
    }

    void aWiringAtItsGoalOutlastsTheNextPuzzle()
    {
        Player player;
        player.goTo("solve");
        player.openText(darkLevers);
        player.openText("start: 11\ngoal: off");
        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        player.relaunch();
        auto *menu = player.find<QMenu>("unfinishedMenu");
        player.openMenu(menu);
        player.clickIn(menu, menu->actions().at(0));
        QCOMPARE(player.place(), "solve");
        QVERIFY(player.game().puzzle() == described(darkLevers));
    }

    void aWiringOutlastsItsAnswer()
    {
        const Player player;
        player.goTo("solve");
        const QByteArray levers = "start: 110\nred: 1 2\nblue: 2 3";
        player.openText(levers);
        player.session().autosaver.flush();
        player.session().document.press({1, 0});
        QVERIFY(player.game().isWon());
        player.openText("start: 11\ngoal: off");
        QVERIFY(isStored(player, described(levers)));
    }

    void everythingIsWrittenOnceTheFolderIsMended()
    {
        const QTemporaryDir home;
        createFile(home.filePath("data"), "in the way");
        Player player(Player::Home{home.path()});
        player.pickLevel("first-light-03");
        player.click({0, 0});
        QVERIFY(player.awaitMessage().contains("not being saved"));
        const Game left = player.game();
        addToDraft(player, "110/100");
        openPackOf(player, R"({"initial": ["011"]})");
        player.goTo("solve");
        player.openText(darkLevers);
        player.goTo("play");

        QVERIFY(QFile::remove(home.filePath("data")));
        player.relaunch();
        QCOMPARE(levelsInFile(player), 1U);
        QVERIFY(player.session().packs.find("Mine"));
        QVERIFY(player.session().savedGames.unfinishedLike(left)->hasSamePlay(left));
        QVERIFY(player.session().document.solveHistory().game()->puzzle() == described(darkLevers));
        QCOMPARE(player.session().scores.progress().gamesPlayed, 1);
    }

    void theOldestUnfinishedGameCanBeReached()
    {
        const Player player;
        Random random(1);
        std::vector<Game> games;
        DataFolder folder(player.path("data"));
        SavedGameStore store(folder, catalogue());
        while (games.size() < 100) {
            games.emplace_back(Puzzle::classic(randomBoard({6, 6}, random))).press({0, 0});
            store.store(games.back());
        }
        auto *menu = player.find<QMenu>("unfinishedMenu");
        player.openMenu(menu);
        QMenu *oldest = menu->actions().back()->menu();
        QCOMPARE(oldest->title(), "Older: 81 to 100");
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(oldest->menuAction()).center());
        QTRY_VERIFY(oldest->isVisible());
        QTest::keyClick(oldest, Qt::Key_End);
        QTest::keyClick(oldest, Qt::Key_Return);
        QVERIFY(player.game().hasSamePlay(games.front()));
    }

    void oneBadCodeLeavesTheOthersInThePack()
    {
        const Player player;
        QGuiApplication::clipboard()->setText(
            "Can you do these?\n" + writeShareCode(puzzle("110/100")) + "\nLO1-55037A401EJ7\n"
            + writeShareCode(puzzle("011/001")));
        player.key(Qt::Key_V, Qt::ControlModifier);
        player.clickButton("otherReading");
        QTRY_COMPARE(levelsInFile(player), 2U);
        QVERIFY(player.text("packNote").contains("Code 2 was left out"));
    }

    void aPackOfManyChaptersIsAddedInOneStepAndInOrder()
    {
        const Player player;
        int changes = 0;
        connect(&player.session().packs, &PackLibrary::changed, this, [&] { ++changes; });
        player.openText(contentsOf(dataPath("samples/packs/chapters-200.lightsoutpack")));
        QTRY_VERIFY_WITH_TIMEOUT(!player.window().findChild<PackActions *>()->isBusy(), 60'000);
        QCOMPARE(changes, 1);
        const std::span chapters =
            std::span(player.session().packs.catalogue()->chapters()).last(200);
        for (int number = 0; number < 200; ++number)
            QCOMPARE(chapters[number].title, "ch" + QString::number(number));

        player.openText(contentsOf(dataPath("samples/packs/level-51x51.lightsoutpack")));
        QVERIFY(player.awaitMessage().contains("Level 1: The board is larger than the limit"));
    }
};

LIGHTSOUT_TEST(TestKeepingWork)
#include "tst_keeping_work.moc"
