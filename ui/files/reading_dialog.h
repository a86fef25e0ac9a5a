#pragma once

#include "core/board/puzzle.h"

#include <QString>

#include <functional>

class QWidget;

namespace lightsout {

/// One way to read an ambiguous board.
struct OfferedReading
{
    QString name;
    Puzzle preview;
    std::function<void()> choose;
};

/// Shows each reading, and lets the player choose one or cancel. All texts are plain.
void askForReading(QWidget *parent, const QString &question, const QString &detail,
                   const std::vector<OfferedReading> &readings);

} // namespace lightsout
