#pragma once

#include "core/base/error.h"
#include "core/game/game.h"
#include "core/parse/board_reader.h"

class QIODevice;

namespace lightsout {

struct Format;

struct LoadedGame
{
    Game game;
    std::vector<PassedOver> passedOver;
    /// Set by readGame(). Every way of writing a board by hand counts as "text".
    const Format *format = nullptr;

    bool hasOwnRules() const;
};

/// What a format's reader gives. It is empty if the input is in another format.
using Attempt = std::optional<Reading<LoadedGame>>;

/// A row of the table of formats.
struct Format
{
    /// What a written file holds besides the current board and its holes.
    enum Ability {
        HoldsRules = 1,
        HoldsGoal = 2,
        HoldsMoves = 4,
        /// Its reader takes the rules that a file leaves open from the options.
        TakesOptions = 8,
    };

    /// For the command line. Never translated.
    const char *key;
    const char *untranslatedName;
    const char *suffix;
    int abilities = 0;
    /// Roughly how long a file gets. 0 for a binary one, which may have any length.
    int bytesPerCell = 1;
    QByteArray (*write)(const Game &) = nullptr;
    /// Why it would get a board under these rules wrong. Null if it takes any.
    std::optional<Error> (*refusal)(const Design &) = nullptr;
    /// Takes the decoded input. Null if the general reader for text knows the format.
    Attempt (*readText)(parse::Text, const ReadOptions &) = nullptr;
    /// Is tried before anything is decoded, and takes nothing from an input that it does not know.
    Attempt (*readBytes)(QIODevice &, const ReadOptions &) = nullptr;

    QString name() const;
    bool has(Ability ability) const { return (abilities & ability) != 0; }
    bool isBinary() const { return bytesPerCell == 0; }
};

/// In the order in which they are offered, and tried on an input.
const std::vector<Format> &formats();
/// The key must be in the table.
const Format &formatNamed(const QString &key);

/// For the reader of a format without rules: gives the board the rules and goal of the options.
Reading<LoadedGame> withChosenRules(const BareBoard &bare, const ReadOptions &options);

/// What a format leaves out of a game.
struct Losses
{
    bool rules = false;
    bool goal = false;
    bool moves = false;
};

/// Why the format would get boards under these rules wrong, if it would.
std::optional<Error> refusalOf(const Format &format, const Design &design);
Losses lossesOf(const Format &format, const Game &game);
/// One board. The format must not refuse the rules.
QByteArray writeBoard(const Board &board, const Design &design, const Format &format);
/// How often to press each button. Named buttons are written as one row.
QByteArray writePresses(const Board &presses, const Design &design, const Format &format);
/// As much of the game as the format holds, which is at least the current board.
Result<QByteArray> writeGame(const Game &game, const Format &format);

// The errors that several formats have in common.

inline Error newerVersion(qint64 found, int newestKnown)
{
    return {Errors::tr("It was written by a newer Lights Out, in format version %1. This one reads "
                       "up to version %2.")
                .arg(found)
                .arg(newestKnown),
            Error::Kind::NewerVersion};
}

inline Error tooManyMoves()
{
    return {Errors::tr("It has more moves than the limit of %L1.").arg(Game::maxMoves)};
}

/// The move is counted from 1.
inline Error badMove(qint64 number)
{
    return {Errors::tr("The file is damaged: move %L1 is not a button on this board.").arg(number)};
}

inline std::optional<Error> checkTwoStates(const Rules &rules, const char *format)
{

    if (!rules.shapeInfo().isRectangle() || !rules.locked.empty() || rules.isOrdered()
        || !rules.uncounted.empty()) {
        return Error{Errors::tr("%1 can hold only a grid on which any light can be pressed at any "
                                "time, so it would get this puzzle wrong.")
                         .arg(format)};
    }
    if (rules.states == 2 && rules.holes.empty())
        return std::nullopt;
    return Error{
        Errors::tr("%1 can hold only two states and no holes, so it would get this board wrong.")
            .arg(format)};
}

inline Error notText()
{
    return {
        Errors::tr("It is neither text in UTF-8 nor a PNG, JPEG, GIF, BMP, WebP or PBM picture. "
                   "Save text with the encoding UTF-8.")};
}

} // namespace lightsout
