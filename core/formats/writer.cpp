#include "core/formats/writer.h"

#include "core/formats/flip.h"
#include "core/formats/latex.h"
#include "core/formats/pbm.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"
#include "core/parse/board_text.h"

namespace lightsout {

std::optional<Error> refusalOf(Format format, const Rules &rules)
{
    if ((format == Format::Pbm || format == Format::Flip)
        && (rules.states != 2 || !rules.holes.empty()))
        return Error{
            Errors::tr(
                "%1 can hold only two states and no holes, so it would get this board wrong.")
                .arg(format == Format::Pbm ? "PBM" : "Flip")};
    // Such a file could not be opened again.
    const std::int64_t bytesACell =
        format == Format::Latex ? 4
                                : (format == Format::Csv || format == Format::SavedGame ? 2 : 1);
    if (format != Format::Pbm && format != Format::Flip
        && (rules.size.cellCount() + 8 * rules.size.height) * bytesACell > maxFileBytes)
        return Error{
            Errors::tr(
                "As text, this board would be larger than the limit of %L1 MB. Write it as PBM.")
                .arg(maxFileBytes >> 20)};
    if (format == Format::Flip && rules.size.cellCount() > maxCells)
        return Error{
            Errors::tr("A game ID for Flip is written for at most %L1 lights.").arg(maxCells)};
    return std::nullopt;
}

Losses lossesOf(Format format, const Game &game)
{
    // Holes are written with the board.
    Rules rules = game.rules();
    rules.holes.clear();
    return {.rules = format < Format::Flip && !rules.isClassic(),
            .final = format < Format::ShareCode && !game.puzzle().final.isDark(),
            .moves = format < Format::SavedGame && !game.moves().empty()};
}

QByteArray writeBoard(const Board &board, const Rules &rules, Format format)
{
    switch (format) {
    case Format::Csv:
        return boardText(board, rules.holes, ',');
    case Format::Json:
        return "[\"" + boardText(board, rules.holes).chopped(1).replace("\n", "\",\"") + "\"]\n";
    case Format::Latex:
        return latexMatrix(board, rules).toUtf8();
    case Format::Pbm: {
        QByteArray bytes;
        writePbm(board, [&](QByteArrayView piece) { return !bytes.append(piece).isEmpty(); });
        return bytes;
    }
    default:
        return boardText(board, rules.holes);
    }
}

Result<QByteArray> writeGame(const Game &game, Format format)
{
    if (const auto refusal = refusalOf(format, game.rules()))
        return *refusal;
    switch (format) {
    case Format::Flip:
        return QByteArray(writeFlipId(game.rules(), game.lights()) + '\n');
    case Format::ShareCode:
        return QByteArray(writeShareCode(game.remainingPuzzle()) + '\n');
    case Format::SavedGame:
        return writeSavedGame(game);
    default:
        return writeBoard(game.lights(), game.rules(), format);
    }
}

} // namespace lightsout
