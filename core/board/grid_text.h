#pragma once

#include "core/board/grid.h"

#include <QCoreApplication>

namespace lightsout {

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

} // namespace lightsout
