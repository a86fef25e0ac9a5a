#include "core/io/pbm.h"

#include "core/board/packed_rows.h"
#include "core/board/wide.h"
#include "core/io/limits.h"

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
    return {Error::Kind::BadPicture};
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
    // A second picture, or a header with too small a size, must not go unnoticed.
    const QByteArray rest = device.read(3);
    if (!rest.isEmpty() && rest != "\n" && rest != "\r\n")
        return badPicture();
    return board;
}

Result<Board> readPlainRows(QIODevice &device, Size size)
{
    if (device.size() - device.pos() < size.cellCount())
        return badPicture();
    Board board(size);
    Cell next;
    bool inComment = false;
    for (QByteArray bytes; !(bytes = device.read(bytesAtOnce)).isEmpty();) {
        for (const char c : std::as_const(bytes)) {
            inComment = c == '#' || (inComment && c != '\n' && c != '\r');
            if (inComment || isPbmSpace(c))
                continue;
            if ((c != '0' && c != '1') || next.row == size.height)
                return badPicture();
            board.set(next, c - '0');
            next = next.column + 1 < size.width ? Cell{next.row, next.column + 1}
                                                : Cell{next.row + 1, 0};
        }
    }
    if (next.row < size.height)
        return badPicture();
    return board;
}

} // namespace

bool startsPbm(const QByteArray &start)
{
    static const QRegularExpression form(R"(^P[14](\s*#|\s+[0-9]|\s*$))");
    return form.match(QString::fromLatin1(start.left(256))).hasMatch();
}

Result<Board> readPbm(QIODevice &device, int longestSide)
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

bool writePbm(const Board &board, const ByteSink &write)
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
