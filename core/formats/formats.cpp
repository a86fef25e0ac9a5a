#include "core/formats/formats.h"

#include "core/base/byte_io.h"
#include "core/board/sizes.h"
#include "core/formats/board_text.h"
#include "core/formats/description.h"
#include "core/formats/flip.h"
#include "core/formats/json_board.h"
#include "core/formats/pbm.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"

namespace lightsout {

const std::vector<Format> &formats()
{
    using enum Format::Ability;
    // clang-format off
    static const std::vector<Format> all{
        {"text", QT_TRANSLATE_NOOP("lightsout::Formats", "Text"), "txt", 0, 1,
         [](const Game &game) { return shapedText(game.lights(), game.design()); }},
        {"csv", QT_TRANSLATE_NOOP("lightsout::Formats", "CSV"), "csv", 0, 2,
         [](const Game &game) { return shapedText(game.lights(), game.design(), Values::Lights, ','); }},
        {"json", QT_TRANSLATE_NOOP("lightsout::Formats", "JSON"), "json", 0, 1,
         writeJsonBoard, nullptr, readJsonBoard},
        {"latex", QT_TRANSLATE_NOOP("lightsout::Formats", "LaTeX"), "tex", 0, 4,
         [](const Game &game) { return latexMatrix(game.lights(), game.design()).toUtf8(); }},
        {"pbm", QT_TRANSLATE_NOOP("lightsout::Formats", "PBM picture"), "pbm", 0, 0,
         writePbm, pbmRefusal, readPlainPbm, readPbm},
        {"flip", QT_TRANSLATE_NOOP("lightsout::Formats", "Game ID for Flip"), "txt", HoldsRules, 1,
         writeFlipId, flipRefusal, readFlip},
        {"code", QT_TRANSLATE_NOOP("lightsout::Formats", "Share code"), "txt",
         HoldsRules | HoldsGoal, 1,
         [](const Game &game) { return writeShareCode(game.remainingPuzzle()).append('\n'); },
         nullptr, readShareCodes},
        {"lightsout", QT_TRANSLATE_NOOP("lightsout::Formats", "Saved game"), "lightsout",
         HoldsRules | HoldsGoal | HoldsMoves, 2, writeSavedGame, nullptr, readSavedGameText},
        {"description", QT_TRANSLATE_NOOP("lightsout::Formats", "Description in words"), "txt",
         HoldsRules | HoldsGoal | TakesOptions, 1,
         [](const Game &game) { return writeDescription(game.remainingPuzzle()); },
         descriptionRefusal, nullptr, refuseLargeDescription},
    };
    // clang-format on
    return all;
}

const Format &formatNamed(const QString &key)
{
    return *std::ranges::find(formats(), key, &Format::key);
}

QString Format::name() const
{
    return QCoreApplication::translate("lightsout::Formats", untranslatedName);
}

bool LoadedGame::hasOwnRules() const
{
    return format->has(Format::HoldsRules);
}

Reading<LoadedGame> withChosenRules(const BareBoard &bare, const ReadOptions &options)
{
    const Size size = bare.lights.size();
    for (const std::optional<Size> wanted : {options.size, options.rules.fixedSize()}) {
        if (wanted && size != *wanted && bare.rules.shapeInfo().isRectangle())
            return wrongSize(size, *wanted);
    }
    if (const auto error = checkLimits(size, options.rules.isClassic(), options.longestSide))
        return *error;
    const Result<Design> design = options.rules.appliedTo(bare);
    if (!design)
        return design.error();
    return LoadedGame{Game(options.rules.puzzleUnder(*design, bare.lights))};
}

std::optional<Error> refusalOf(const Format &format, const Design &design)
{
    const Rules &rules = design.rules;
    if (auto refusal = format.refusal ? format.refusal(design) : std::nullopt)
        return refusal;
    // Refuse a file that would be past the limit for reading it back.
    if ((rules.size.cellCount() + 8 * rules.size.height) * format.bytesPerCell > maxFileBytes) {
        return Error{
            Errors::tr(
                "As text, this board would be larger than the limit of %L1 MB. Write it as PBM.")
                .arg(maxFileBytes >> 20)};
    }
    return std::nullopt;
}

Losses lossesOf(const Format &format, const Game &game)
{
    // Holes and the rows of a hexagon are written with the board.
    Design rest = game.design();
    rest.rules.holes.clear();
    if (rest.rules.tiling()->hasRaggedRows())
        rest.rules.shape = defaultShape;
    return {.rules = format.has(Format::HoldsRules)
                         ? !format.has(Format::HoldsGoal) && !rest.isPlainGrid()
                         : !rest.isPlainClassic(),
            .goal = !format.has(Format::HoldsGoal) && !game.puzzle().goal.isDark(),
            .moves = !format.has(Format::HoldsMoves) && !game.moves().empty()};
}

QByteArray writeBoard(const Board &board, const Design &design, const Format &format)
{
    return format.write(Game({design, board, design.rules.darkBoard()}));
}

QByteArray writePresses(const Board &presses, const Design &design, const Format &format)
{
    if (!design.appearance.hasNames())
        return writeBoard(presses, design, format);
    const std::vector<Cell> buttons = design.rules.possibleButtons();
    Board row({int(buttons.size()), 1}, presses.states());
    for (const Cell place : row.size().cells())
        row.set(place, presses.at(buttons[place.column]));
    return writeBoard(row, Design({.size = row.size(), .states = row.states()}), format);
}

Result<QByteArray> writeGame(const Game &game, const Format &format)
{
    if (const auto refusal = refusalOf(format, game.design()))
        return *refusal;
    return format.write(game);
}

} // namespace lightsout
