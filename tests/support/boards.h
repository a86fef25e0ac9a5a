#pragma once

#include "core/base/random.h"
#include "core/board/puzzle.h"
#include "core/levels/catalogue.h"

#include <QByteArray>
#include <QString>

namespace lightsout {

// Found by QCOMPARE, so that a failure shows the values.
char *toString(const Board &board);
char *toString(const Cell &cell);
char *toString(const Size &size);

namespace test {

/// A board from rows of digits between slashes, such as "110/100".
Board board(const QString &rows, int states = 2);
Puzzle puzzle(const QString &rows);

Board randomBoard(Size size, Random &random);
bool solves(const Board &presses, const Puzzle &puzzle);

/// The par of a solvable classic puzzle with a dark goal, without the exact solver: every solution
/// has some top row, and follows from it by chasing.
std::int64_t fewestOverAllTopRows(const Puzzle &puzzle);

/// The built-in levels.
const SharedCatalogue &catalogue();
inline const std::vector<Level> &allLevels()
{
    return catalogue()->levels();
}
inline const Level *findLevel(const QString &id)
{
    return catalogue()->find(id);
}

/// The number in this environment variable, for a run at length, or else the usual one.
inline int amountOfWork(const char *variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

QString dataPath(const QString &name);
QByteArray contentsOf(const QString &path);
void createFile(const QString &path, const QByteArray &contents);

constexpr auto impossibleRows = "00000/00110/01110/10100/01000";
constexpr auto allOn = "11111/11111/11111/11111/11111";

} // namespace test
} // namespace lightsout
