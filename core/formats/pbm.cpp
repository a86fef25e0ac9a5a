#include "core/formats/pbm.h"

#include "core/base/cpu_dispatch.h"
#include "core/board/packed_rows.h"
#include "core/board/sizes.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"
#include "core/parse/titles.h"

#include <QBuffer>
#include <QIODevice>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace lightsout {

namespace {

using Word = Board::Word;

constexpr qint64 longestPbmHeader = 1 << 16;
constexpr qint64 bytesAtOnce = 1 << 18;

Error badPicture()
{
    return {Errors::tr(
        "The PBM picture is damaged: it is cut short, or does not match the size in its header.")};
}

bool isPbmSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// A picture has its first column in a byte's highest bit, and a board in the lowest.
Word withBytesMirrored(Word word)
{
    return withGroupsSwapped(withGroupsSwapped(withGroupsSwapped(word, 4), 2), 1);
}

/// The next character, with a comment read as the line end that closes it; 0 at the end.
char takeHeaderCharacter(QIODevice &device, qint64 &budget)
{
    bool inComment = false;
    for (char c = 0; --budget > 0 && device.getChar(&c);) {
        inComment = c == '#' || (inComment && c != '\n' && c != '\r');
        if (!inComment)
            return c;
    }
    return 0;
}

/// Takes the one blank after the number too. 0 if there is no number.
int takeHeaderNumber(QIODevice &device, qint64 &budget)
{
    char c = ' ';
    while (isPbmSpace(c))
        c = takeHeaderCharacter(device, budget);
    qint64 number = 0;
    for (; c >= '0' && c <= '9'; c = takeHeaderCharacter(device, budget))
        number = std::min<qint64>(number * 10 + c - '0', std::numeric_limits<int>::max());
    return isPbmSpace(c) ? int(number) : 0;
}

Result<Board> readBinaryRows(QIODevice &device, Size size)
{

    const qint64 rowBytes = (size.width + 7) / 8;
    if (!device.isSequential() && device.size() - device.pos() < rowBytes * size.height)
        return badPicture();

    Board board(size);
    const int rowsAtOnce = int(std::max<qint64>(1, bytesAtOnce / rowBytes));
    QByteArray bytes(rowsAtOnce * rowBytes + 8, 0);

    for (int done = 0; done < size.height; done += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, size.height - done);
        if (device.read(bytes.data(), rows * rowBytes) != rows * rowBytes)
            return badPicture();
        for (int i = 0; i < rows; ++i) {
            const char *source = bytes.constData() + i * rowBytes;
            const std::span row = board.writableRow(done + i);
            withWidestInstructions([row, source] {
                for (std::size_t word = 0; word < row.size(); ++word)
                    row[word] = withBytesMirrored(qFromLittleEndian<Word>(source + 8 * word));
            });
            row.back() &= Board::lastWordMask(size.width);
        }
    }
    return board;
}

Result<Board> readPlainRows(QIODevice &device, Size size)
{
    if (!device.isSequential() && device.size() - device.pos() < size.cellCount())
        return badPicture();

    Board board(size);
    bool inComment = false;
    for (std::int64_t done = 0; done < size.cellCount();) {
        // No more is read than the pixels that are missing, since another picture may follow.
        const QByteArray bytes =
            device.read(std::min<qint64>(bytesAtOnce, size.cellCount() - done));
        if (bytes.isEmpty())
            return badPicture();
        for (const char c : bytes) {
            inComment = c == '#' || (inComment && c != '\n' && c != '\r');
            if (inComment || isPbmSpace(c))
                continue;
            if (c != '0' && c != '1')
                return badPicture();
            if (c == '1')
                board.set(size.cellAt(done), 1);
            ++done;
        }
    }
    return board;
}

Result<Board> readPicture(QIODevice &device, int longestSide)
{
    const bool binary = device.read(2) == "P4";
    qint64 budget = longestPbmHeader;
    const int width = takeHeaderNumber(device, budget);
    const Size size{width, takeHeaderNumber(device, budget)};
    if (size.cellCount() == 0)
        return badPicture();
    if (const auto error = checkLimits(size, true, longestSide))
        return *error;
    return binary ? readBinaryRows(device, size) : readPlainRows(device, size);
}

/// Skips blanks, and gives the start of what follows without taking it.
QByteArray peekPastBlanks(QIODevice &device)
{
    for (char c = 0; device.peek(&c, 1) == 1 && isPbmSpace(c);)
        device.skip(1);
    return device.peek(256);
}

} // namespace

bool startsPbm(const QByteArray &start)
{
    static const QRegularExpression form(R"(^P[14](\s*#|\s+[0-9]|\s*$))");
    return form.match(QString::fromLatin1(start.left(256))).hasMatch();
}

Attempt readPbm(QIODevice &device, const ReadOptions &options)
{
    if (!startsPbm(device.peek(256)))
        return std::nullopt;
    BareBoard chosen;
    int count = 0;
    bool plain = false;
    QByteArray rest;
    do {
        plain = device.peek(2) == "P1";
        Result<Board> board = readPicture(device, options.longestSide);
        if (!board)
            return board.error();
        if (count++ == options.board.value_or(0))
            chosen.lights = board.take();
        rest = peekPastBlanks(device);
    } while (startsPbm(rest));

    // More pixels mean that the size in the header is too small.
    const QString restText = QString::fromUtf8(rest);
    const parse::Text ending = parse::trimmed(parse::textOf(restText));
    if (!rest.isEmpty() && (!plain || parse::isRow(ending)))
        return badPicture();
    if (count > 1 && !options.board)
        return questions::whichBoard(options, count);
    if (options.board >= count)
        return noBoard();
    chosen.rules = Rules::classic(chosen.lights.size());
    Reading<LoadedGame> read = withChosenRules(chosen, options);
    if (!read || rest.isEmpty())
        return read;
    const bool isHarmless = ending.starts_with('#') || parse::isTitle(ending);
    return LoadedGame{read.take().game,
                      {{.text = parse::stringOf(ending),
                        .whyUnread = isHarmless ? QString() : parse::notUnderstood().message}}};
}

Attempt readPlainPbm(parse::Text text, const ReadOptions &options)
{
    if (!text.starts_with(u"P1"))
        return std::nullopt;
    QBuffer buffer;
    buffer.setData(QStringView(text).toUtf8());
    buffer.open(QIODevice::ReadOnly);
    return readPbm(buffer, options);
}

std::optional<Error> pbmRefusal(const Design &design)
{
    return checkTwoStates(design.rules, "PBM");
}

QByteArray writePbm(const Game &game)
{
    QByteArray bytes;
    streamPbm(game.lights(), [&](QByteArrayView piece) { return !bytes.append(piece).isEmpty(); });
    return bytes;
}

bool streamPbm(const Board &board, const ByteSink &write)
{
    const Size size = board.size();
    const qsizetype rowBytes = (size.width + 7) / 8;
    const int rowsAtOnce = int(std::clamp<qint64>(bytesAtOnce / rowBytes, 1, size.height));
    bool sound = write("P4\n" + QByteArray::number(size.width) + ' '
                       + QByteArray::number(size.height) + '\n');

    // The last word of a row runs over into the next row, which is written after it.
    QByteArray bytes(rowsAtOnce * rowBytes + 8, 0);
    for (int done = 0; done < size.height && sound; done += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, size.height - done);
        for (int i = 0; i < rows; ++i) {
            withWidestInstructions(
                [words = board.rowWords(done + i), target = bytes.data() + i * rowBytes] {
                    for (std::size_t word = 0; word < words.size(); ++word)
                        qToLittleEndian(withBytesMirrored(words[word]), target + 8 * word);
                });
        }
        sound = write(QByteArrayView(bytes).first(rows * rowBytes));
    }
    return sound;
}

} // namespace lightsout
