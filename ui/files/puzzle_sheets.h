#pragma once

#include "core/board/puzzle.h"
#include "core/solve/exact_solver.h"

class QPagedPaintDevice;

namespace lightsout {

struct SheetPuzzle
{
    QString title;
    Puzzle puzzle;
    Answer answer;
};

/// Six puzzles to a page, and then their answers on pages of their own. False if the device cannot
/// be painted on.
bool printSheets(QPagedPaintDevice &device, const QString &heading,
                 const std::vector<SheetPuzzle> &puzzles, bool withAnswers);

} // namespace lightsout
