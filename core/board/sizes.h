#pragma once

#include "core/base/error.h"
#include "core/board/grid.h"

#include <QCoreApplication>

#include <optional>

namespace lightsout {

// Sizes and cells in words, and the errors for a size that cannot be had.

/// "5 × 4", width first.
inline QString sizeText(Size size)
{
    return QCoreApplication::translate("lightsout::Wording", "%L1 × %L2")
        .arg(size.width)
        .arg(size.height);
}

/// "row 2, column 3", counted from 1.
inline QString cellText(Cell cell)
{
    return QCoreApplication::translate("lightsout::Wording", "row %L1, column %L2")
        .arg(cell.row + 1)
        .arg(cell.column + 1);
}

/// With a side of 0, the limit is that of maxCells.
inline Error tooLarge(int longestSide)
{
    return {longestSide > 0
                ? Errors::tr("The board is larger than the limit of %L1 a side.").arg(longestSide)
                : Errors::tr("The board is larger than the limit of %L1 lights.").arg(maxCells)};
}

/// Any board may have maxCells, and one under classic rules this long a side.
inline std::optional<Error> checkLimits(Size size, bool classic, int longestSide)
{
    if (size.cellCount() <= maxCells
        || (classic && size.width <= longestSide && size.height <= longestSide))
        return std::nullopt;
    return tooLarge(classic ? longestSide : 0);
}

inline Error wrongSize(Size size, Size wanted)
{
    return {
        Errors::tr("The board is %1, but it should be %2.").arg(sizeText(size), sizeText(wanted)),
        Error::Kind::WrongSize};
}

} // namespace lightsout
