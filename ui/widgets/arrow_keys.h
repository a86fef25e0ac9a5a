#pragma once

#include "core/board/grid.h"

#include <QKeyEvent>
#include <Qt>

#include <optional>

namespace lightsout {

/// The rows and columns that an arrow key moves by; empty for any other key.
inline std::optional<Cell> arrowStep(int key)
{
    switch (key) {
    case Qt::Key_Up:
        return Cell{-1, 0};
    case Qt::Key_Down:
        return Cell{1, 0};
    case Qt::Key_Left:
        return Cell{0, -1};
    case Qt::Key_Right:
        return Cell{0, 1};
    default:
        return std::nullopt;
    }
}

inline bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// The digit that the key types, unless it is a part of a shortcut with Ctrl or Alt.
inline std::optional<int> typedDigit(const QKeyEvent &event)
{
    const bool isDigit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
    if (!isDigit || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return std::nullopt;
    return event.key() - Qt::Key_0;
}

} // namespace lightsout
