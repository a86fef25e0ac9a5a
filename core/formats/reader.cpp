#include "core/formats/reader.h"

#include "core/base/byte_io.h"
#include "core/board/limits.h"
#include "core/formats/flip.h"
#include "core/formats/format_errors.h"
#include "core/formats/json_board.h"
#include "core/formats/json_fields.h"
#include "core/formats/pbm.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"
#include "core/parse/board_text.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"

#include <QBuffer>
#include <QFileDevice>
#include <QRegularExpression>

namespace lightsout {

namespace {

using parse::Text;

QByteArray bytesOf(Text text)
{
    return QByteArray::fromRawData(text.data(), std::ssize(text));
}

std::optional<Error> checkSize(Size size, std::optional<Size> wanted)
{
    if (wanted && size != *wanted)
        return wrongSize(size, *wanted);
    return std::nullopt;
}

/// Gives a board the rules and the goal that were chosen.
Reading<LoadedGame> withChosenRules(Reading<BareBoard> bare, Format format,
                                    const ReadOptions &options)
{
    if (!bare)
        return bare.failure<LoadedGame>();
    const Size size = bare->lights.size();
    for (const auto &error :
         {checkSize(size, options.size), checkSize(size, options.rules.fixedSize()),
          checkLimits(size, options.rules.isClassic(), options.longestSide)}) {
        if (error)
            return *error;
    }
    BareBoard board = bare.take();
    const Rules rules = options.rules.appliedTo(
        {.size = size, .states = board.lights.states(), .holes = board.holes});
    if (board.lights.states() != rules.states)
        board.lights = rules.adopted(board.lights);
    return LoadedGame{Game({rules, std::move(board.lights), options.rules.goalUnder(rules)}),
                      format, std::move(board.passedOver)};
}

Reading<LoadedGame> withOwnRules(Result<Game> game, Format format, const ReadOptions &options,
                                 std::vector<PassedOver> passedOver = {})
{
    if (!game)
        return game.error();
    const Rules &rules = game->rules();
    if (const auto error = checkSize(rules.size, options.size))
        return *error;
    if (options.rules.appliedTo(rules) != rules)
        return hasOwnRules();
    return LoadedGame{game.take(), format, std::move(passedOver)};
}

Reading<LoadedGame> readPicture(QIODevice &device, const ReadOptions &options)
{
    return withChosenRules(readPbm(device, options), Format::Pbm, options);
}

Reading<LoadedGame> readPicture(const QByteArray &bytes, const ReadOptions &options)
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
Reading<LoadedGame> readJsonObject(Text text, const ReadOptions &options)
{
    const Result<QJsonObject> root = parseJsonObject(bytesOf(text));
    if (!root)
        return root.error();
    if (!holdsBoard(*root)) {
        std::vector<PassedOver> fields;
        for (const QString &key : unknownFieldsOfSavedGame(*root))
            fields.push_back({.text = key, .isField = true});
        return withOwnRules(readSavedGame(*root, options.longestSide), Format::SavedGame, options,
                            fields);
    }
    // Its rows are copied several times on their way to the reader for text.
    if (constexpr qint64 limit = maxFileBytes / 4; std::ssize(text) > limit)
        return fileTooLarge(limit);
    return withChosenRules(readJsonBoard(*root, options), Format::Text, options);
}

/// The lines of a message that hold none of its codes.
std::vector<PassedOver> linesWithout(std::span<const Text> codes, Text text)
{
    constexpr std::size_t mostListed = 10'000;
    std::vector<PassedOver> lines;
    for (int number = 1; !text.empty() && lines.size() < mostListed; ++number) {
        const Text line = parse::trimmed(parse::takeLine(text));
        const bool hasCode = !codes.empty() && codes.front().data() < text.data();
        while (!codes.empty() && codes.front().data() < text.data())
            codes = codes.subspan(1);
        if (!hasCode && !line.empty() && !line.starts_with("```"))
            lines.push_back(parse::passedOver(line, number));
    }
    return lines;
}

Reading<LoadedGame> readCodes(const std::vector<Text> &codes, Text text, const ReadOptions &options)
{
    if (codes.size() > 1 && !options.board)
        return questions::whichBoard(options, int(codes.size()));
    if (options.board >= std::ssize(codes))
        return noBoard();
    Result<Puzzle> puzzle = readShareCode(codes[options.board.value_or(0)], options.longestSide);
    if (!puzzle)
        return puzzle.error();
    return withOwnRules(Game(puzzle.take()), Format::ShareCode, options, linesWithout(codes, text));
}

} // namespace

Reading<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options)
{
    if (startsPbm(bytes))
        return readPicture(bytes, options);
    const QByteArray utf8 = parse::asUtf8(bytes);
    const Text text(utf8.constData(), utf8.size());
    return readGameText(text, options);
}

Reading<LoadedGame> readGame(QFileDevice &device, const ReadOptions &options)
{
    if (const QByteArray start = device.peek(256); start.startsWith("P4") && startsPbm(start))
        return readPicture(device, options);
    const Result<QByteArray> bytes = readAll(device);
    return bytes ? readGame(*bytes, options) : bytes.error();
}

Reading<LoadedGame> readGameText(Text text, const ReadOptions &options)
{
    const Text content = withoutFence(parse::trimmed(text));
    if (content.find('\0') != Text::npos)
        return notText();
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
        return readCodes(codes, text, options);
    return withChosenRules(readBoardText(text, options), Format::Text, options);
}

} // namespace lightsout
