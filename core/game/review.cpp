#include "core/game/review.h"

#include "core/solve/plan.h"

namespace lightsout {

std::vector<std::optional<int>> cancellingPartners(const Game &game)
{
    std::vector<std::optional<int>> partners(game.cursor());
    std::map<Cell, std::vector<int>> standing;
    if (!game.rules().hasRepeats())
        return partners;
    for (int move = 0; move < game.cursor(); ++move) {
        std::vector<int> &earlier = standing[game.moves()[move].button];
        if (std::ssize(earlier) + 1 < game.rules().states) {
            earlier.push_back(move);
            continue;
        }
        for (const int cancelled : earlier)
            partners[cancelled] = move;
        partners[move] = earlier.front();
        earlier.clear();
    }
    return partners;
}

std::vector<Press> movesWithoutRepeats(const Game &game)
{
    const auto partners = cancellingPartners(game);
    std::vector<Press> moves;
    for (int move = 0; move < game.cursor(); ++move) {
        if (!partners[move])
            moves.push_back(game.moves()[move]);
    }
    return moves;
}

std::map<Cell, int> repeatedButtons(const Game &game)
{
    std::map<Cell, int> counts;
    for (int move = 0; move < game.cursor(); ++move)
        ++counts[game.moves()[move].button];
    std::erase_if(counts, [&](const auto &entry) { return entry.second < game.rules().states; });
    return counts;
}

Board touchedButtons(const Game &game)
{
    Board touched(game.rules().size);
    for (int move = 0; move < game.cursor(); ++move)
        touched.set(game.moves()[move].button, 1);
    return touched;
}

namespace {

/// With several goals, an order or two ways, each position has to be solved anew.
std::optional<Review> reviewByPositions(Game game, const ExactSolver &solver,
                                        const StopCheck &shouldStop)
{
    const int moves = game.cursor();
    const Board pressed = game.pressed();
    Review review;
    std::int64_t before = 0;
    for (int cursor = 0; cursor <= moves; ++cursor) {
        game.moveTo(cursor);
        const Answer toGo =
            solvePuzzle(solver, game.remainingPuzzle(), stopAfter(defaultSearchTime, shouldStop));
        if (!toGo.minimal || (shouldStop && shouldStop()))
            return std::nullopt;
        if (cursor == 0)
            review = {.shortest = toGo.presses, .fewestPresses = toGo.length()};
        else
            review.distanceChanges.push_back(int(toGo.length() - before));
        before = toGo.length();
    }
    if (!game.rules().isOrdered() && review.fewestPresses == game.rules().pressCount(pressed))
        review.shortest = pressed;
    return review;
}

} // namespace

std::optional<Review> reviewGame(const Game &game, const ExactSolver &solver,
                                 const StopCheck &shouldStop)
{
    if (!game.puzzle().goal.isOneBoard() || !game.rules().hasRepeats())
        return reviewByPositions(game, solver, shouldStop);

    const auto shorten = [&](const Board &presses) {
        return solver.shortened({.solvable = true, .presses = presses},
                                stopAfter(defaultSearchTime, shouldStop));
    };

    const int moves = game.cursor();
    Answer toGo = shorten(game.pressed());
    Review review{.shortest = toGo.presses,
                  .fewestPresses = toGo.length(),
                  .quietPattern = game.pressed() - toGo.presses};
    for (int move = 0; move < moves && toGo.minimal; ++move) {
        if (shouldStop && shouldStop())
            return std::nullopt;
        const std::int64_t before = toGo.presses.total();
        toGo.presses.add(game.moves()[move].button, -1);
        // A press from a shortest solution leaves a shortest one, with no need to search.
        if (toGo.presses.total() > before)
            toGo = shorten(toGo.presses);
        review.distanceChanges.push_back(int(toGo.presses.total() - before));
    }
    return toGo.minimal ? std::optional(review) : std::nullopt;
}

} // namespace lightsout
