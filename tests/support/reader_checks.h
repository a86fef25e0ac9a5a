#pragma once

#include "core/base/error.h"
#include "core/formats/board_text.h"
#include "core/formats/formats.h"
#include "core/formats/many_boards.h"
#include "core/formats/reader.h"

#include <algorithm>

// What must hold for any input. The tests and the fuzzer share these. Each gives an empty text if
// all is well.

namespace lightsout::test {

/// The board with slashes between its rows, or the error's message.
inline QString readingOf(const QByteArray &bytes, const ReadOptions &options = {})
{
    const auto loaded = readGame(bytes, options);
    return loaded ? boardRows(loaded->game.lights(), loaded->game.rules().holes).join(u'/')
                  : describe(loaded.error());
}

/// A wiring may have wires that do nothing, such as those to a hole. A description leaves them out.
inline Puzzle withoutIdleWires(Puzzle puzzle)
{
    if (std::holds_alternative<Wiring>(puzzle.rules.reach))
        puzzle.rules.reach = puzzle.rules.wiring();
    return puzzle;
}

/// The game comes back from the format, but for what the format says that it leaves out.
inline QString roundTripFault(const Game &game, const Format &format)
{
    const Rules &rules = game.rules();
    const Result<QByteArray> bytes = writeGame(game, format);
    if (!bytes)
        return game.design().isPlainGrid() && rules.states == 2 && rules.holes.empty()
                   ? describe(bytes.error())
                   : QString();

    const auto loaded = readGame(
        *bytes, format.has(Format::HoldsGoal)
                    ? ReadOptions()
                    : ReadOptions{.size = rules.lightSize(), .rules = {.states = rules.states}});
    if (!loaded)
        return describe(loaded.error()) + u' ' + *bytes;

    const Game &back = loaded->game;
    const Losses losses = lossesOf(format, game);
    const bool whole =
        shapedText(back.lights(), back.design()) == shapedText(game.lights(), game.design())
        && (losses.rules || back.rules().wiring() == rules.wiring())
        && (losses.goal
            || (back.puzzle().goal.board().litCells() == game.puzzle().goal.board().litCells()
                && back.puzzle().goalKind() == game.puzzle().goalKind()))
        && (losses.moves || (back.moves() == game.moves() && back.cursor() == game.cursor()))
        && (!format.has(Format::HoldsGoal)
            || withoutIdleWires(back.remainingPuzzle())
                   == withoutIdleWires(game.remainingPuzzle()));
    return whole ? QString() : "Changed: " + *bytes;
}

/// The input gives a message, or a game that can be written again. So does each way to settle it.
inline QString readerFault(const QByteArray &bytes, const ReadOptions &options = {},
                           int questions = 2)
{
    const auto loaded = readGame(bytes, options);
    if (loaded) {
        const bool small = loaded->game.rules().size.cellCount() <= 100;
        if (!small)
            return roundTripFault(loaded->game, formatNamed("text"));
        return roundTripFault(loaded->game, formats()[bytes.size() % formats().size()])
               + roundTripFault(loaded->game, formatNamed("description"));
    }
    if (const auto &question = loaded.question(); question && questions > 0)
        return readerFault(bytes, question->choices.front().options, questions - 1)
               + readerFault(bytes, question->choices.back().options, questions - 1);

    int boards = 0;
    const auto each =
        readEachGame(bytes, options, [&](const LoadedGame &) { return ++boards < 5; });
    const bool explained = !describe(loaded.error()).isEmpty() && (!each || boards > 0);
    return explained ? QString() : "No board and no message";
}

} // namespace lightsout::test
