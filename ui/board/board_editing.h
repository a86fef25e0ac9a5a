#pragma once

#include "core/game/document.h"
#include "ui/board/board_view.h"

namespace lightsout {

/// Makes painting on the view edit one of the puzzle's boards.
inline void connectEditing(const BoardView *view, Document &document, Board Puzzle::*board)
{
    QObject::connect(view, &BoardView::painted, &document,
                     [&document, board](Cell light, int value, bool continued) {
                         Puzzle puzzle = document.game().remainingPuzzle();
                         (puzzle.*board).set(light, value);
                         puzzle.allSame = puzzle.allSame && board != &Puzzle::final;
                         document.edit(std::move(puzzle), continued ? Document::EditStep::Continued
                                                                    : Document::EditStep::New);
                     });
}

} // namespace lightsout
