#include "core/io/reader.h"

#include "core/io/board_text.h"
#include "core/io/files.h"
#include "core/io/flip.h"
#include "core/io/json_fields.h"
#include "core/io/limits.h"
#include "core/io/pbm.h"
#include "core/io/saved_game.h"
#include "core/io/share_code.h"
#include "core/parse/characters.h"

#include <QBuffer>
#include <QFileDevice>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lightsout {

namespace {

using parse::Text;

/// The most boards of a file that are offered to choose from.
constexpr int maxOfferedBoards = 7;

QByteArray bytesOf(Text text)
{
    return QByteArray::fromRawData(text.data(), std::ssize(text));
}

std::optional<Error> checkSize(Size size, std::optional<Size> wanted)
{
    if (wanted && size != *wanted)
        return Error{.kind = Error::Kind::WrongSize, .size = size, .expectedSize = *wanted};
    return std::nullopt;
}

/// Gives a board the rules and the goal that were chosen.
Result<LoadedGame> withChosenRules(Result<BareBoard> bare, Format format,
                                   const ReadOptions &options)
{
    if (!bare)
        return bare.error();
    const Size size = bare->lights.size();
    for (const auto &error :
         {checkSize(size, options.size), checkSize(size, options.rules.fixedSize()),
          checkLimits(size, options.rules.isClassic(), options.longestSide)}) {
        if (error)
            return *error;
    }
    const Rules rules = options.rules.appliedTo({.size = size, .holes = bare->holes});
    Board lights = bare.take().lights;
    if (lights.states() != rules.states)
        lights = rules.adopted(lights);
    return LoadedGame{Game({rules, std::move(lights), options.rules.goalUnder(rules)}), format};
}

Result<LoadedGame> withOwnRules(Result<Game> game, Format format, const ReadOptions &options)
{
    if (!game)
        return game.error();
    const Rules &rules = game->rules();
    if (const auto error = checkSize(rules.size, options.size))
        return *error;
    if (options.rules.appliedTo(rules) != rules)
        return Error{Error::Kind::HasOwnRules};
    return LoadedGame{game.take(), format};
}

Result<LoadedGame> readPicture(QIODevice &device, const ReadOptions &options)
{
    Result<Board> board = readPbm(device, options.longestSide);
    if (!board)
        return board.error();
    return withChosenRules(BareBoard{board.take()}, Format::Pbm, options);
}

Result<LoadedGame> readPicture(const QByteArray &bytes, const ReadOptions &options)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readPicture(buffer, options);
}

Text withoutFence(Text text)
{
    Text inside = text;
    if (!parse::takeLine(inside).starts_with("```") || !inside.ends_with("```"))
        return text;
    return parse::trimmed(inside.substr(0, inside.size() - 3));
}

/// Mathematica's lists start with a brace too, but have no keys.
bool isJsonObject(Text text)
{
    static const QRegularExpression start(R"(^\{\s*("[^"]*"\s*:|\}))");
    return start.match(QString::fromLatin1(bytesOf(text.substr(0, 1024)))).hasMatch();
}

/// A saved game, or an object with a board in it such as the command line prints.
Result<LoadedGame> readJsonObject(Text text, ReadOptions options)
{
    const Result<QJsonObject> root = parseJsonObject(bytesOf(text));
    if (!root)
        return root.error();
    const QJsonValue board = root->value(root->contains("board") ? "board" : "grid");
    if (root->contains("format") || !board.isArray())
        return withOwnRules(readSavedGame(*root, options.longestSide), Format::SavedGame, options);

    // Its rows are copied several times on their way to the reader for text.
    if (constexpr qint64 limit = maxFileBytes / 4; std::ssize(text) > limit)
        return Error{.kind = Error::Kind::FileTooLarge, .expected = limit >> 20};
    if (const int states = root->value("states").toInt(); states > 2 && states <= maxStates)
        options.rules.states = options.rules.chosenStates().value_or(states);
    if (const Size size{root->value("width").toInt(), root->value("height").toInt()};
        size.width > 0 && size.height > 0 && size.cellCount() <= maxFileBytes)
        options.size = options.size.value_or(size);
    const QByteArray rows = QJsonDocument(board.toArray()).toJson(QJsonDocument::Compact);
    const Text rowsText(rows.constData(), rows.size());
    Result<BareBoard> bare = readBoardText(rowsText, options);
    if (bare)
        return withChosenRules(std::move(bare), Format::Text, options);
    Error error = bare.error();
    error.line = error.column = 0; // They are not those of the input.
    return error;
}

Result<LoadedGame> readCodes(const std::vector<Text> &codes, const ReadOptions &options)
{
    if (codes.size() > 1 && !options.board)
        return Error{.kind = Error::Kind::SeveralBoards, .found = std::ssize(codes)};
    if (options.board >= std::ssize(codes))
        return Error{Error::Kind::Empty};
    Result<Puzzle> puzzle = readShareCode(codes[options.board.value_or(0)], options.longestSide);
    if (!puzzle)
        return puzzle.error();
    return withOwnRules(Game(puzzle.take()), Format::ShareCode, options);
}

} // namespace

Result<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options)
{
    if (startsPbm(bytes))
        return readPicture(bytes, options);
    const QByteArray utf8 = parse::asUtf8(bytes);
    const Text text(utf8.constData(), utf8.size());
    return readGameText(text, options);
}

Result<LoadedGame> readGame(QFileDevice &device, const ReadOptions &options)
{
    if (const QByteArray start = device.peek(256); start.startsWith("P4") && startsPbm(start))
        return readPicture(device, options);
    const Result<QByteArray> bytes = readAll(device);
    return bytes ? readGame(*bytes, options) : bytes.error();
}

Result<LoadedGame> readGameText(Text text, const ReadOptions &options)
{
    const Text content = withoutFence(parse::trimmed(text));
    if (content.find('\0') != Text::npos)
        return Error{Error::Kind::NotText};
    if (content.starts_with("P1") && startsPbm(bytesOf(content)))
        return readPicture(bytesOf(content), options);
    if (isJsonObject(content))
        return readJsonObject(content, options);
    if (isFlipSave(content))
        return withOwnRules(readFlipSave(content), Format::Flip, options);
    if (isFlipId(content)
        && (options.rules.chosenStates() <= 2
            || content.find_first_not_of("0123456789#") != Text::npos))
        return withOwnRules(readFlipId(content), Format::Flip, options);
    if (const std::vector<Text> codes = findShareCodes(content); !codes.empty())
        return readCodes(codes, options);
    return withChosenRules(readBoardText(text, options), Format::Text, options);
}

std::vector<ReadOptions> waysToSettle(const Error &error, const ReadOptions &options)
{
    std::vector<ReadOptions> ways;
    const auto another = [&]() -> ReadOptions & { return ways.emplace_back(options); };
    switch (error.kind) {
    case Error::Kind::WhichIsOn:
        another().on = error.text;
        another().on = error.otherText.isEmpty() ? "1" : error.otherText;
        break;
    case Error::Kind::HowManyStates:
        for (int states = int(error.found) + 1; states <= maxStates; ++states)
            another().rules.states = states;
        another().rules.states = 2; // The high digits may be labels.
        break;
    case Error::Kind::StripOrSquare:
        another().size = error.size;
        another().size = Size{int(error.size.cellCount()), 1};
        break;
    case Error::Kind::EmptyHead:
        another().size = Size{error.size.width, error.size.height - 1};
        another().size = error.size;
        break;
    case Error::Kind::SeveralBoards:
        for (int index = 0; index < std::min<qint64>(error.found, maxOfferedBoards); ++index)
            another().board = index;
        if (error.size.cellCount() > 0)
            another().size = error.size;
        break;
    default:
        break;
    }
    return ways;
}

} // namespace lightsout
