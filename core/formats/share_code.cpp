#include "core/formats/share_code.h"

#include "core/board/presets.h"
#include "core/board/sizes.h"

#include <algorithm>
#include <bit>

namespace lightsout {

namespace {

Error badCode()
{
    return {Errors::tr("The share code has a typo, or a part of it is missing.")};
}

constexpr std::string_view codePrefix = "LO1-";
/// Crockford's base 32: no punctuation for a chat program to act on, and no letters that look
/// alike.
constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int bitsInLetter = 5;
constexpr int prefixLetters = 3;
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
    /// Writes a number of at least 1 in Elias's gamma code, in which small numbers take few bits.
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

/// Throws an Error if the bits are invalid.
class BitReader
{
public:
    explicit BitReader(QByteArrayView values) : m_values(values) {}

    static void require(bool condition)
    {
        if (!condition)
            throw badCode();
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

/// The values of a code's letters, those of its prefix too. By Crockford's rules, case and hyphens
/// do not count, O is 0, and I and L are 1. Empty if a letter has no value.
QByteArray valuesOf(parse::Text code)
{
    QByteArray values = QStringView(code).toLatin1().toUpper().replace("-", "");
    for (char &value : values) {
        const std::size_t found =
            codeAlphabet.find(value == 'O' ? '0' : (value == 'I' || value == 'L' ? '1' : value));
        if (found == std::string_view::npos)
            return {};
        value = char(found);
    }
    return values;
}

/// The values between the prefix and the check letters. Empty unless the check letters fit.
QByteArray checkedContentOf(parse::Text code)
{
    const QByteArray values = valuesOf(code).mid(prefixLetters);
    const QByteArray content = values.left(std::max<qsizetype>(0, values.size() - checkLetters));
    return values.endsWith(checkValuesOf(content)) ? content : QByteArray();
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

bool isSoundShareCode(parse::Text code)
{
    return !checkedContentOf(code).isEmpty();
}

Result<Puzzle> readShareCode(parse::Text code, int longestSide)
{
    if (const QByteArray prefix = valuesOf(code.substr(0, 5));
        prefix.size() >= prefixLetters && prefix[2] != 1)
        return newerVersion(prefix[2], 1);
    const QByteArray content = checkedContentOf(code);
    try {
        return takePuzzle(BitReader(content), longestSide);
    } catch (const Error &error) {
        return error;
    }
}

} // namespace lightsout
