#include "core/io/pbm.h"

#include "core/io/limits.h"

#include <QIODevice>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <cstring>

namespace lightsout {

namespace {

using Word = Board::Word;

constexpr qint64 longestPbmHeader = 1 << 16;
constexpr qint64 readingPiece = 1 << 18;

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
    word = (word & 0x0f0f'0f0f'0f0f'0f0f) << 4 | (word >> 4 & 0x0f0f'0f0f'0f0f'0f0f);
    word = (word & 0x3333'3333'3333'3333) << 2 | (word >> 2 & 0x3333'3333'3333'3333);
    return (word & 0x5555'5555'5555'5555) << 1 | (word >> 1 & 0x5555'5555'5555'5555);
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
    const std::size_t rowWords = Board::wordsInRow(size.width);
    const qint64 rowBytes = (size.width + 7) / 8;
    std::vector<Word> words;
    if (!device.isSequential()) {
        if (device.size() - device.pos() < rowBytes * size.height)
            return badPicture();
        words.reserve(rowWords * size.height);
    }

    const int rowsAtOnce = int(std::max<qint64>(1, readingPiece / rowBytes));
    QByteArray bytes(rowsAtOnce * rowBytes + 8, 0);
    std::vector<Word> row(rowWords);
    for (int done = 0; done < size.height; done += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, size.height - done);
        if (device.read(bytes.data(), rows * rowBytes) != rows * rowBytes)
            return badPicture();
        for (int i = 0; i < rows; ++i) {
            const char *source = bytes.constData() + i * rowBytes;
            for (std::size_t word = 0; word < rowWords; ++word)
                row[word] = withBytesMirrored(qFromLittleEndian<Word>(source + 8 * word));
            row.back() &= Board::lastWordMask(size.width);
            words.insert(words.end(), row.begin(), row.end());
        }
    }
    // A second picture, or a header with too small a size, must not go unnoticed.
    const QByteArray rest = device.read(3);
    if (!rest.isEmpty() && rest != "\n" && rest != "\r\n")
        return badPicture();
    return Board(size, std::move(words));
}

Result<Board> readPlainRows(QIODevice &device, Size size)
{
    std::vector<Word> words;
    Cell next;
    bool inComment = false;
    for (QByteArray bytes; !(bytes = device.read(readingPiece)).isEmpty();) {
        for (const char c : std::as_const(bytes)) {
            inComment = c == '#' || (inComment && c != '\n' && c != '\r');
            if (inComment || isPbmSpace(c))
                continue;
            if ((c != '0' && c != '1') || next.row == size.height)
                return badPicture();
            if (next.column % Board::wordBits == 0)
                words.push_back(0);
            words.back() |= Word(c - '0') << (next.column % Board::wordBits);
            next = next.column + 1 < size.width ? Cell{next.row, next.column + 1}
                                                : Cell{next.row + 1, 0};
        }
    }
    if (next.row < size.height)
        return badPicture();
    return Board(size, std::move(words));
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

QByteArray writePbm(const Board &board)
{
    const Size size = board.size();
    const QByteArray header =
        "P4\n" + QByteArray::number(size.width) + ' ' + QByteArray::number(size.height) + '\n';
    const qsizetype rowBytes = (size.width + 7) / 8;

    // The last word of a row runs over into the next row, which is written after it.
    QByteArray bytes(header.size() + rowBytes * size.height + 8, Qt::Uninitialized);
    char *target = std::ranges::copy(header, bytes.data()).out;
    for (int row = 0; row < size.height; ++row, target += rowBytes) {
        const auto words = board.rowWords(row);
        for (std::size_t word = 0; word < words.size(); ++word)
            qToLittleEndian(withBytesMirrored(words[word]), target + 8 * word);
    }
    bytes.chop(8);
    return bytes;
}

} // namespace lightsout
