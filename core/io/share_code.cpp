#include "core/io/share_code.h"

#include "core/board/presets.h"
#include "core/io/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace lightsout {

namespace {

constexpr std::string_view codePrefix = "LO1-";
/// Crockford's base 32: no punctuation for a chat program to act on, and no letters that look
/// alike.
constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int bitsInLetter = 5;
constexpr int checkLetters = 4;

enum ReachKind { Mask, WholeLines, Wired };

class BitWriter
{
public:
    void put(int value, int bits)
    {
        while (bits-- > 0) {
            if (m_count % bitsInLetter == 0)
                m_values.append(char(0));
            m_values.back() =
                char(m_values.back()
                     | (value >> bits & 1) << (bitsInLetter - 1 - m_count++ % bitsInLetter));
        }
    }
    /// From 1 up, in Elias's gamma code: the smaller, the shorter.
    void putNumber(int number)
    {
        const int bits = int(std::bit_width(unsigned(number)));
        put(0, bits - 1);
        put(number, bits);
    }
    void putBoard(const Board &board)
    {
        for (const Cell cell : board.size().cells())
            put(board.at(cell), int(std::bit_width(unsigned(board.states() - 1))));
    }
    void putCells(const auto &cells, Size size)
    {
        Board board(size);
        for (const Cell cell : cells)
            board.set(cell, 1);
        putBoard(board);
    }

    const QByteArray &values() const { return m_values; }

private:
    QByteArray m_values;
    std::int64_t m_count = 0;
};

/// Throws an Error at what cannot be.
class BitReader
{
public:
    explicit BitReader(QByteArrayView values) : m_values(values) {}

    static void require(bool condition)
    {
        if (!condition)
            throw Error{Error::Kind::BadCode};
    }
    std::int64_t left() const { return m_values.size() * bitsInLetter - m_count; }

    int take(int bits)
    {
        require(bits <= left());
        int value = 0;
        for (; bits > 0; --bits, ++m_count)
            value =
                value << 1
                | (m_values[m_count / bitsInLetter] >> (bitsInLetter - 1 - m_count % bitsInLetter)
                   & 1);
        return value;
    }
    int takeNumber()
    {
        int zeros = 0;
        while (take(1) == 0)
            require(++zeros < 20);
        return 1 << zeros | take(zeros);
    }
    Size takeSize()
    {
        const int width = takeNumber();
        return {width, takeNumber()};
    }
    Board takeBoard(Size size, int states = 2)
    {
        require(size.cellCount() <= left());
        Board board(size, states);
        for (const Cell cell : size.cells()) {
            const int value = take(int(std::bit_width(unsigned(states - 1))));
            require(value < states);
            board.set(cell, value);
        }
        return board;
    }

private:
    QByteArrayView m_values;
    std::int64_t m_count = 0;
};

/// CRC-16 catches any one wrong letter, and any two neighbours that have been swapped.
QByteArray checkValuesOf(QByteArrayView values)
{
    BitWriter check;
    check.put(qChecksum(values), checkLetters * bitsInLetter);
    return check.values();
}

void putRules(BitWriter &bits, const Rules &rules)
{
    bits.putNumber(rules.states - 1);
    bits.put(rules.wrap, 1);
    bits.put(!rules.holes.empty(), 1);
    if (!rules.holes.empty())
        bits.putCells(rules.holes, rules.size);
    if (const auto *pattern = std::get_if<Pattern>(&rules.reach)) {
        const Board mask = maskOf(*pattern);
        bits.put(Mask, 2);
        bits.putNumber(mask.size().width);
        bits.putNumber(mask.size().height);
        bits.putBoard(mask);
    } else if (const auto *wiring = std::get_if<Wiring>(&rules.reach)) {
        bits.put(Wired, 2);
        for (const std::vector<Cell> &lights : wiring->lights)
            bits.putCells(lights, rules.size);
    } else {
        bits.put(WholeLines, 2);
    }
}

Rules takeRules(BitReader &bits, Size size)
{
    Rules rules{.size = size, .states = bits.takeNumber() + 1, .wrap = bits.take(1) != 0};
    if (bits.take(1) != 0) {
        const std::vector<Cell> holes = bits.takeBoard(size).litCells();
        rules.holes = {holes.begin(), holes.end()};
    }
    const int kind = bits.take(2);
    if (kind == Mask) {
        const Size sides = bits.takeSize();
        BitReader::require(sides.width % 2 == 1 && sides.height % 2 == 1
                           && sides.cellCount() <= maxCells);
        const Board mask = bits.takeBoard(sides);
        BitReader::require(!mask.isDark());
        rules.reach = patternOf(mask);
    } else if (kind == Wired) {
        auto &lights = rules.reach.emplace<Wiring>().lights;
        while (std::ssize(lights) < size.cellCount())
            lights.push_back(bits.takeBoard(size).litCells());
    } else {
        rules.reach = RowAndColumn{};
    }
    BitReader::require(kind <= Wired && rules.states <= maxStates
                       && std::ssize(rules.holes) < size.cellCount());
    return rules;
}

Puzzle takePuzzle(BitReader bits, int longestSide)
{
    const Size size = bits.takeSize();
    const bool classic = bits.take(1) == 0;
    if (const auto error = checkLimits(size, classic, longestSide))
        throw Error(*error);
    Puzzle puzzle{classic ? Rules::classic(size) : takeRules(bits, size)};
    puzzle.initial = bits.takeBoard(size, puzzle.rules.states);
    puzzle.final =
        bits.take(1) != 0 ? bits.takeBoard(size, puzzle.rules.states) : puzzle.rules.darkBoard();
    BitReader::require(bits.left() < bitsInLetter
                       && std::ranges::none_of(puzzle.rules.holes, [&](Cell hole) {
                              return puzzle.initial.at(hole) + puzzle.final.at(hole) > 0;
                          }));
    return puzzle;
}

} // namespace

QByteArray writeShareCode(const Puzzle &puzzle)
{
    BitWriter bits;
    bits.putNumber(puzzle.rules.size.width);
    bits.putNumber(puzzle.rules.size.height);
    bits.put(!puzzle.rules.isClassic(), 1);
    if (!puzzle.rules.isClassic())
        putRules(bits, puzzle.rules);
    bits.putBoard(puzzle.initial);
    bits.put(!puzzle.final.isDark(), 1);
    if (!puzzle.final.isDark())
        bits.putBoard(puzzle.final);

    QByteArray letters = bits.values() + checkValuesOf(bits.values());
    for (char &letter : letters)
        letter = codeAlphabet[letter];
    return codePrefix.data() + letters;
}

std::vector<std::string_view> findShareCodes(std::string_view text)
{
    static const QRegularExpression start(R"((?<![A-Z0-9])LO[1-9]-(?=[A-Z0-9]))",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto isLetterOrDigit = [](char c) {
        return c > 0 && QChar::isLetterOrNumber(char32_t(c));
    };
    std::vector<std::string_view> codes;
    const QString early =
        QString::fromLatin1(text.data(), std::min<qsizetype>(std::ssize(text), 4096));
    for (const QRegularExpressionMatch &match : start.globalMatch(early)) {
        codes.emplace_back(
            text.begin() + match.capturedStart(),
            std::find_if_not(text.begin() + match.capturedEnd(), text.end(), isLetterOrDigit));
    }
    return codes;
}

Result<Puzzle> readShareCode(std::string_view code, int longestSide)
{
    if (code[2] != codePrefix[2])
        return Error{.kind = Error::Kind::NewerVersion,
                     .found = code[2] - '0',
                     .expected = codePrefix[2] - '0'};

    QByteArray values = QByteArrayView(code.substr(codePrefix.size())).toByteArray().toUpper();
    for (char &value : values) {
        const std::size_t found = codeAlphabet.find(value);
        if (found == std::string_view::npos)
            return Error{Error::Kind::BadCode};
        value = char(found);
    }
    const QByteArrayView content(values.constData(),
                                 std::max<qsizetype>(0, values.size() - checkLetters));
    if (!values.endsWith(checkValuesOf(content)))
        return Error{Error::Kind::BadCode};
    try {
        return takePuzzle(BitReader(content), longestSide);
    } catch (const Error &error) {
        return error;
    }
}

} // namespace lightsout
