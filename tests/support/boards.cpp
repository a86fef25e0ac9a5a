#include "tests/support/boards.h"

#include "core/algebra/chase.h"
#include "core/formats/board_text.h"
#include "core/storage/pack_loader.h"
#include "tests/support/paths.h"

#include <QFile>
#include <QTest>

#include <algorithm>
#include <bit>

namespace lightsout {

char *toString(const Board &board)
{
    return QTest::toString(boardRows(board).join(u'/'));
}

char *toString(const Cell &cell)
{
    return QTest::toString(QString("row %1, column %2").arg(cell.row).arg(cell.column));
}

char *toString(const Size &size)
{
    return QTest::toString(QString("%1x%2").arg(size.width).arg(size.height));
}

namespace test {

Board board(const QString &rows, int states)
{
    const QStringList lines = rows.split(u'/');
    Board result({int(lines.front().size()), int(lines.size())}, states);
    for (const Cell cell : result.size().cells())
        result.set(cell, lines[cell.row][cell.column].digitValue());
    return result;
}

Puzzle puzzle(const QString &rows)
{
    return Puzzle::classic(board(rows));
}

Board randomBoard(Size size, Random &random)
{
    Board result(size);
    for (const Cell cell : size.cells())
        result.set(cell, random.below(2));
    return result;
}

bool solves(const Board &presses, const Puzzle &puzzle)
{
    return presses.size() == puzzle.rules.size
           && puzzle.rules.afterPresses(puzzle.initial, presses) == puzzle.goal.board();
}

std::int64_t fewestOverAllTopRows(const Puzzle &puzzle)
{
    const Size size = puzzle.rules.size;
    std::int64_t fewest = size.cellCount();
    Board lights = puzzle.initial;
    for (unsigned step = 0; step < 1U << size.width; ++step) {
        if (step > 0)
            puzzle.rules.press(lights, {0, std::countr_zero(step)});
        if (const Chase result = chase(lights); result.rest.isDark())
            fewest = std::min(fewest, result.presses.total() + std::popcount(step ^ (step >> 1)));
    }
    return fewest;
}

const SharedCatalogue &catalogue()
{
    static const SharedCatalogue builtIn = loadCatalogue();
    return builtIn;
}

QString dataPath(const QString &name)
{
    return QString(sourceFolder) + "/tests/data/" + name;
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void createFile(const QString &path, const QByteArray &contents)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(contents), contents.size());
}

} // namespace test
} // namespace lightsout
