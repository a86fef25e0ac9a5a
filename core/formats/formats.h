#pragma once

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
    enum Ability { HoldsRules = 1, HoldsGoal = 2, HoldsMoves = 4 };

    /// For the command line. Never translated.
    const char *key;
    const char *untranslatedName;
    const char *suffix;
    int abilities = 0;
    /// Roughly how long a file gets. 0 for a binary one, which may have any length.
    int bytesPerCell = 1;
    QByteArray (*write)(const Game &) = nullptr;
    /// Why it would get a board under these rules wrong. Null if it takes any.
    std::optional<Error> (*refusal)(const Rules &) = nullptr;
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
Reading<LoadedGame> withChosenRules(Reading<BareBoard> bare, const ReadOptions &options);

/// What a format leaves out of a game.
struct Losses
{
    bool rules = false;
    bool final = false;
    bool moves = false;
};

/// Why the format would get boards under these rules wrong, if it would.
std::optional<Error> refusalOf(const Format &format, const Rules &rules);
Losses lossesOf(const Format &format, const Game &game);
/// One board. The format must not refuse the rules.
QByteArray writeBoard(const Board &board, const Rules &rules, const Format &format);
/// As much of the game as the format holds, which is at least the current board.
Result<QByteArray> writeGame(const Game &game, const Format &format);

} // namespace lightsout
