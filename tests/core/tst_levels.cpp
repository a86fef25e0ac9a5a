#include "core/levels/catalogue.h"
#include "core/solve/exact_solver.h"
#include "core/storage/pack_loader.h"
#include "core/storage/saved_game_store.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"
#include "tests/support/test_program.h"

#include <QSet>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// The board under all eight rotations and reflections, itself first.
std::vector<Board> images(Board board)
{
    std::vector<Board> all;
    for (int i = 0; i < 8; ++i) {
        all.push_back(board);
        const Size size = board.size();
        const bool transpose = i % 2 == 0;
        Board next(transpose ? Size{size.height, size.width} : size);
        for (const Cell cell : board.litCells())
            next.set(transpose ? Cell{cell.column, cell.row}
                               : Cell{cell.row, size.width - 1 - cell.column},
                     1);
        board = next;
    }
    return all;
}

/// Two levels are the same task if the same lights have to change.
Board taskOf(const Level &level)
{
    return level.puzzle.final - level.puzzle.initial;
}

} // namespace

class TestLevels : public QObject
{
    Q_OBJECT

private slots:
    void everyParIsProvenTwice()
    {
        for (const Level &level : allLevels()) {
            const ExactSolver solver(level.puzzle.rules);
            const Answer answer =
                solver.shortened(solver.solve(level.puzzle.initial, level.puzzle.final));
            QVERIFY2(answer.minimal && answer.presses.total() == level.par, qPrintable(level.id));
            if (level.puzzle.rules.isClassic())
                QCOMPARE(fewestOverAllTopRows(Puzzle::classic(taskOf(level))), level.par);
            else
                QVERIFY2(solves(answer.presses, level.puzzle)
                             && !isSolvableWithin(level.puzzle, level.par - 1),
                         qPrintable(level.id));
        }
    }

    void noLevelRepeatsAnother()
    {
        QCOMPARE(std::ranges::count(images(board("110/000")), board("10/10/00")), 1);
        QCOMPARE(std::ranges::count(images(board("110/000")), board("000/011")), 1);

        QList<Board> seen;
        QSet<QString> ids;
        for (const Level &level : allLevels()) {
            QVERIFY2(!ids.contains(level.id), qPrintable(level.id));
            ids << level.id;
            if (!level.puzzle.rules.isClassic())
                continue;
            QVERIFY2(!seen.contains(taskOf(level)), qPrintable(level.id));
            for (const Board &image : images(taskOf(level)))
                seen << image;
        }
    }

    void theSearchThatChecksOtherRulesFindsAPar()
    {
        const Level *level = findLevel("third-state-05");
        QVERIFY(isSolvableWithin(level->puzzle, level->par));
    }

    void theyRiseFromOnePressToTheHardest()
    {
        std::vector<Level> levels = allLevels();
        std::erase_if(levels, [](const Level &level) { return !level.puzzle.rules.isClassic(); });
        const auto count = [&](auto wanted) { return std::ranges::count_if(levels, wanted); };
        QVERIFY(levels.size() >= 100);
        QCOMPARE(levels.front().par, 1);
        QVERIFY(
            count([](const Level &l) { return l.par == 15 && l.puzzle.rules.size == Size{5, 5}; })
            > 0);
        QVERIFY(count([](const Level &l) { return l.puzzle.rules.size != Size{5, 5}; }) >= 24);
        QVERIFY(count([](const Level &l) { return !l.puzzle.final.isDark(); }) >= 12);
        QVERIFY(count([](const Level &l) {
                    return std::ranges::count(images(taskOf(l)), taskOf(l)) > 1;
                })
                >= 90);

        QVERIFY(std::ranges::is_sorted(levels, std::greater{}, &Level::allowance));
        QVERIFY(levels.front().allowance >= 3);
        QCOMPARE(levels.back().allowance, 0);
    }

    void aFaultyPackIsLeftOutAndAnIdIsNeverAPath()
    {
        const QTemporaryDir folder;
        const QByteArray good =
            R"({"format": "lightsout-pack", "version": 1, "chapters": [{"id": "c",
            "title": "Mine", "advice": "", "allowance": 0,
            "levels": [{"id": "../../x.*", "par": 1, "initial": ["110"]}]}]})";
        QStringList paths{builtInPack};
        for (const QByteArray &pack : {good.left(90), QByteArray(good).replace("110", ""),
                                       QByteArray(good).replace("../../x.*", "rings-01"), good}) {
            paths << folder.filePath(QString::number(paths.size()));
            createFile(paths.back(), pack);
        }
        QStringList faulty;
        const SharedCatalogue loaded =
            loadCatalogue(paths, [&](const StorageProblem &problem) { faulty << problem.path; });
        QCOMPARE(faulty, paths.mid(1, 3));
        QCOMPARE(loaded->levels().size(), allLevels().size() + 1);
        QCOMPARE(loaded->levels().back().number, std::ssize(loaded->levels()));

        Game game = loaded->levels().back().newGame();
        game.press({0, 2});
        SavedGameStore(folder.filePath("data"), loaded).store(game);
        QCOMPARE(QDir(folder.filePath("data/unfinished")).entryList(QDir::Files).size(), 1);
        SavedGameStore store(folder.filePath("data"), loaded);
        QCOMPARE(store.begunLevels(), QSet<QString>{"../../x.*"});
        QVERIFY(store.unfinishedLike(game) == game);
    }
};

LIGHTSOUT_TEST(TestLevels)
#include "tst_levels.moc"
