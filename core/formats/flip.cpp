#include "core/formats/flip.h"

#include "core/board/presets.h"
#include "core/board/sizes.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <map>

namespace lightsout {

namespace {

Error badFlip(const char *part)
{
    return {Errors::tr("The game from Flip is damaged or cut short, in its %1.").arg(part)};
}

constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::size_t saveKeyLength = 8;

QString startOf(std::string_view text)
{
    return QString::fromLatin1(text.data(), std::min<qsizetype>(std::ssize(text), 64));
}

/// A link to the game on the web has the ID after its own address.
std::string_view withoutAddress(std::string_view text)
{
    constexpr std::string_view page = "flip.html#";
    const std::size_t at = text.substr(0, 200).find(page);
    return at == std::string_view::npos ? text : text.substr(at + page.size());
}

/// -1 if it is not one.
int numberIn(std::string_view text)
{
    int number = -1;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    return problem == std::errc() && end == text.data() + text.size() ? number : -1;
}

Result<Size> readFlipSize(std::string_view text)
{
    static const QRegularExpression form(R"(^(\d+)(?:x(\d+))?[cr]?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(startOf(text));
    const double width = match.captured(1).toDouble();
    const double height = match.captured(match.lastCapturedIndex()).toDouble();
    if (width * height > maxCells)
        return tooLarge(0);
    if (width * height == 0)
        return badFlip("WxH");
    return Size{int(width), int(height)};
}

/// Empty unless there are just enough digits, and the spare bits are 0.
std::optional<std::vector<bool>> bitsFromHex(std::string_view hex, std::size_t count)
{
    if (hex.size() != (count + 3) / 4)
        return std::nullopt;
    std::vector<bool> bits(count);
    for (std::size_t i = 0; i < 4 * hex.size(); ++i) {
        const char digit = hex[i / 4];
        const std::size_t value =
            hexDigits.find(digit >= 'A' && digit <= 'F' ? char(digit + 'a' - 'A') : digit);
        const bool set = (value >> (3 - i % 4) & 1) != 0;
        if (value == std::string_view::npos || (set && i >= count))
            return std::nullopt;
        if (set)
            bits[i] = true;
    }
    return bits;
}

QByteArray hexWithBits(std::int64_t count, const std::vector<std::int64_t> &setBits)
{
    QByteArray hex((count + 3) / 4, 0);
    for (const std::int64_t bit : setBits)
        hex.data()[bit / 4] |= char(8 >> bit % 4);
    for (char &digit : hex)
        digit = hexDigits[digit];
    return hex;
}

Result<Game> readFlipDescription(std::string_view sizeText, std::string_view text)
{
    const Result<Size> size = readFlipSize(sizeText);
    if (!size)
        return size.error();
    const auto cells = std::size_t(size->cellCount());
    const std::size_t comma = std::min(text.find(','), text.size());
    const auto matrix = bitsFromHex(text.substr(0, comma), cells * cells);
    const auto grid = bitsFromHex(text.substr(std::min(comma + 1, text.size())), cells);
    if (!matrix || !grid)
        return badFlip(matrix ? "GRID" : "MATRIX");

    Wiring wiring{std::vector<std::vector<Wire>>(cells)};
    Board lights(*size);
    for (const Cell cell : size->cells()) {
        lights.set(cell, (*grid)[size->indexOf(cell)]);
        for (std::size_t button = 0; button < cells; ++button) {
            if ((*matrix)[button * cells + size->indexOf(cell)])
                wiring.wires[button].push_back({cell});
        }
    }
    return Game({simplified({.size = *size, .reach = std::move(wiring)}), lights, Board(*size)});
}

struct SaveRecord
{
    std::string_view key;
    std::string_view value;
};

/// Removes one record; empty if it is damaged.
std::optional<SaveRecord> takeRecord(std::string_view &text)
{
    const std::size_t lengthEnd = text.find(':', saveKeyLength + 1);
    if (lengthEnd == std::string_view::npos || text[saveKeyLength] != ':')
        return std::nullopt;
    const int length = numberIn(text.substr(saveKeyLength + 1, lengthEnd - saveKeyLength - 1));
    if (length < 0 || std::size_t(length) > text.size() - lengthEnd - 1)
        return std::nullopt;
    const std::string_view key = text.substr(0, saveKeyLength);
    const SaveRecord record{key.substr(0, key.find(' ')), text.substr(lengthEnd + 1, length)};
    text.remove_prefix(
        std::min(text.size(), text.find_first_not_of(" \r\n", lengthEnd + 1 + length)));
    return record;
}

/// The first `reached` records are in force, and the rest can be redone.
Result<Game> replayHistory(Game game, const std::vector<SaveRecord> &history, std::size_t reached)
{
    std::vector<Press> moves;
    std::size_t cursor = 0;
    for (std::size_t i = 0; i < history.size(); ++i) {
        const auto &[key, value] = history[i];
        if (key == "RESTART" && i >= reached)
            break;
        if (key == "RESTART") {
            moves.clear();
        } else if (key == "SOLVE" || value.starts_with('S')) {
            game.markAssisted();
        } else {
            const std::size_t comma = value.find(',');
            if (!value.starts_with('M') || comma == std::string_view::npos)
                return badFlip("MOVE");
            moves.emplace_back(
                Cell{numberIn(value.substr(comma + 1)), numberIn(value.substr(1, comma - 1))});
            if (!game.rules().canBeButton(moves.back().button))
                return badMove(std::ssize(moves));
        }
        cursor = i < reached ? moves.size() : cursor;
    }
    game.setMoves(std::move(moves), int(cursor));
    return game;
}

/// Also true for an ID with a seed, which readFlipId() refuses.
bool startsFlipId(std::string_view text)
{
    // "11#11" is a row with a hole, and "1:1,0" could be one with a label.
    static const QRegularExpression form(
        R"(^(\d+(x\d+[cr]?|[cr])(:[0-9a-f]|#|%23)|\d+:[0-9a-f]+(,[0-9a-f]*)?$|[2-9]#(?=\d*[2-9])\d{5,}$))",
        QRegularExpression::CaseInsensitiveOption);
    return startOf(withoutAddress(text)).contains(form);
}

Result<Game> readFlipId(std::string_view text)
{
    text = withoutAddress(text);
    const std::size_t end = text.find_first_of(":#%");
    if (text[end] != ':')
        return Error{
            Errors::tr("This is one of Flip's random seeds, which only Flip can turn into a board. "
                       "In Flip, use Game → Specific and copy the game ID from there.")};
    return readFlipDescription(text.substr(0, end), text.substr(end + 1));
}

Result<Game> readFlipSave(std::string_view text)
{
    std::map<std::string_view, std::string_view> fields;
    for (const char *key : {"VERSION", "GAME", "CPARAMS", "DESC", "NSTATES", "STATEPOS"})
        fields[key] = {};
    std::vector<SaveRecord> history;
    while (!text.empty()) {
        const std::optional<SaveRecord> record = takeRecord(text);
        if (!record)
            return badFlip("SAVEFILE");
        if (record->key == "MOVE" || record->key == "SOLVE" || record->key == "RESTART")
            history.push_back(*record);
        else if (fields.contains(record->key))
            fields[record->key] = record->value;
        if (std::ssize(history) > Game::maxMoves)
            return tooManyMoves();
    }

    if (fields["GAME"] != "Flip")
        return fields["GAME"].empty()
                   ? badFlip("GAME")
                   : Error{Errors::tr(
                         "It was saved by another of Simon Tatham's puzzles, not by Flip.")};
    if (fields["VERSION"] != "1")
        return badFlip("VERSION");
    const Result<Game> game = readFlipDescription(fields["CPARAMS"], fields["DESC"]);
    if (!game)
        return game.error();
    if (numberIn(fields["NSTATES"]) != std::ssize(history) + 1)
        return badFlip("NSTATES");
    const int position = numberIn(fields["STATEPOS"]);
    if (position < 1 || position > std::ssize(history) + 1)
        return badFlip("STATEPOS");
    return replayHistory(*game, history, position - 1);
}

} // namespace

bool isFlipSave(parse::Text text)
{
    return text.starts_with(u"SAVEFILE:");
}

Attempt readFlip(parse::Text text, const ReadOptions &options)
{
    // With more states, digits around a # are a row with a hole.
    const bool isId = startsFlipId(parse::stringOf(text.substr(0, 300)).toStdString())
                      && text.find_first_of(u"\r\n") == parse::Text::npos
                      && (options.rules.chosenStates() <= 2
                          || text.find_first_not_of(u"0123456789#") != parse::Text::npos);
    if (!isId && !isFlipSave(text))
        return std::nullopt;
    const QByteArray utf8 = QStringView(text).toUtf8();
    Result<Game> game = (isId ? readFlipId : readFlipSave)({utf8.data(), std::size_t(utf8.size())});
    return game ? Attempt(LoadedGame{game.take()}) : game.error();
}

std::optional<Error> flipRefusal(const Design &design)
{
    if (design.rules.size.cellCount() > maxCells)
        return Error{
            Errors::tr("A game ID for Flip is written for at most %L1 lights.").arg(maxCells)};
    return checkTwoStates(design.rules, "Flip");
}

QByteArray writeFlipId(const Game &game)
{
    const Rules &rules = game.rules();
    const Size size = rules.size;
    const std::int64_t cells = size.cellCount();
    std::vector<std::int64_t> matrix;
    std::vector<std::int64_t> grid;
    for (const Cell button : size.cells()) {
        for (const Cell light : rules.lightsOf(button))
            matrix.push_back(size.indexOf(button) * cells + size.indexOf(light));
        if (game.lights().at(button) != 0)
            grid.push_back(size.indexOf(button));
    }
    return QByteArray::number(size.width) + 'x' + QByteArray::number(size.height) + ':'
           + hexWithBits(cells * cells, matrix) + ',' + hexWithBits(cells, grid) + '\n';
}

} // namespace lightsout
