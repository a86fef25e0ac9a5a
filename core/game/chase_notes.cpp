#include "core/game/chase_notes.h"

#include "core/algebra/chase.h"
#include "core/reason/shortcuts.h"

namespace lightsout {

namespace {

int rowAsNumber(const Board &board, int row)
{
    return int(board.rowWords(row).front());
}

} // namespace

bool isChasing(const Game &game)
{
    if (!leftByChase(game.puzzle()))
        return false;
    Board missing = game.puzzle().goal.board() - game.puzzle().initial;
    int below = 0;
    for (const Press move : std::span(game.moves()).first(game.cursor())) {
        const Cell above{move.button.row - 1, move.button.column};
        if (above.row >= 0 && (missing.at(above) == 0 || missing.firstLit()->row != above.row))
            return false;
        below += above.row >= 0 ? 1 : 0;
        game.rules().press(missing, move.button, -1);
    }
    return below > 1;
}

bool takesChaseNotes(const Puzzle &puzzle)
{
    Rules rules = puzzle.rules;
    const auto lockedOnTop = std::erase_if(rules.locked, [](Cell cell) { return cell.row == 0; });
    return int(lockedOnTop) < rules.size.width && rules.isClassic() && puzzle.goal.isOneBoard()
           && rules.size.height > 1
           && std::max(rules.size.width, rules.size.height) <= widestNotedRow;
}

std::optional<LastRow> lastRowOf(const Game &game)
{
    if (!takesChaseNotes(game.puzzle()))
        return std::nullopt;
    const Board wrong = game.puzzle().goal.board() - game.lights();
    const auto [width, height] = wrong.size();
    if (wrong.isDark() || wrong.firstLit()->row < height - 1)
        return std::nullopt;
    return LastRow{width, height, rowAsNumber(wrong, height - 1)};
}

ChaseNotes chaseNotesOf(Game game)
{
    if (!takesChaseNotes(game.puzzle()))
        return {};
    ChaseNotes notes;
    const Board inTheEnd = game.pressed();
    while (game.cursor() > 0) {
        game.moveTo(game.cursor() - 1);
        if (const std::optional<LastRow> row = lastRowOf(game))
            notes.emplace(*row, rowAsNumber(inTheEnd - game.pressed(), 0));
    }
    // Whoever chases in pencil meets this row without a move.
    if (game.origin().taught.contains(Technique::Chase)) {
        const Board left = restAfterChasing(game.puzzle().goal.board() - game.puzzle().initial);
        const auto [width, height] = game.rules().size;
        if (!left.isDark())
            notes.emplace(LastRow{width, height, rowAsNumber(left, left.size().height - 1)},
                          rowAsNumber(inTheEnd, 0));
    }
    // Such a row needs no chase from the top.
    std::erase_if(notes, [](const auto &note) { return note.second == 0; });
    return notes;
}

} // namespace lightsout
