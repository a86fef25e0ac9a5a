#include "core/formats/share_code.h"

#include "core/board/naming.h"
#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"

#include <algorithm>
#include <bit>

namespace lightsout {

namespace {

Error badCode()
{
    return {Errors::tr("The share code has a typo, or a part of it is missing.")};
}

constexpr int newestCodeVersion = 3;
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
    void putNames(const QStringList &names)
    {
        const QByteArray utf8 = names.join(u'\n').toUtf8();
        putNumber(int(utf8.size()) + 1);
        for (const char byte : utf8)
            put(std::uint8_t(byte), 8);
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
    QStringList takeNames()
    {
        QByteArray utf8;
        for (int left = takeNumber() - 1; left > 0; --left)
            utf8 += char(take(8));
        return utf8.isEmpty() ? QStringList() : QString::fromUtf8(utf8).split(u'\n');
    }

    std::set<Cell> takeCells(Size size)
    {
        const std::vector<Cell> cells = takeBoard(size).litCells();
        return {cells.begin(), cells.end()};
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
/// From version 2 on it covers the version too, so that no code can be taken for another version's.
QByteArray checkValuesOf(const QByteArray &values, int version)
{
    BitWriter check;
    check.put(qChecksum(version > 1 ? QByteArray(char(version) + values) : values),
              checkLetters * bitsInLetter);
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

int versionOf(parse::Text code)
{
    const QByteArray prefix = valuesOf(code.substr(0, 5));
    return prefix.size() >= prefixLetters ? prefix[2] : 1;
}

/// The values between the prefix and the check letters. Empty unless the check letters fit.
QByteArray checkedContentOf(parse::Text code)
{
    const QByteArray values = valuesOf(code).mid(prefixLetters);
    const QByteArray content = values.left(std::max<qsizetype>(0, values.size() - checkLetters));
    return values.endsWith(checkValuesOf(content, versionOf(code))) ? content : QByteArray();
}

/// Version 1 has a board for each button. Version 2 lists the wires, each as its distance from the
/// one before and its amount. Version 3 keeps the amount's sign, and says whether it is set.
void putWires(BitWriter &bits, const std::vector<Wire> &wires, const Rules &rules, int version)
{
    if (version == 1) {
        bits.putCells(wires | std::views::transform(&Wire::light), rules.size);
        return;
    }
    bits.putNumber(int(wires.size()) + 1);
    int last = -1;
    for (const auto &[light, amount, sets] : wires) {
        const int index = rules.size.indexOf(light);
        bits.putNumber(index - std::exchange(last, index));
        bits.putNumber(version == 2 ? (amount + rules.states) % rules.states
                                    : amount + rules.states);
        if (version > 2)
            bits.put(sets, 1);
    }
}

void takeWires(BitReader &bits, Wiring &wiring, const Rules &rules, int version)
{
    if (version == 1) {
        wiring.addButton(bits.takeBoard(rules.size).litCells());
        return;
    }
    std::vector<Wire> &wires = wiring.wires.emplace_back();
    for (int left = bits.takeNumber() - 1, index = -1; left > 0; --left) {
        index += bits.takeNumber();
        const int amount = bits.takeNumber();
        BitReader::require(index < rules.size.cellCount()
                           && (version > 2 || amount < rules.states));
        Wire wire{rules.size.cellAt(index), amount - rules.states,
                  version > 2 && bits.take(1) != 0};
        if (!wire.sets)
            wire.amount = rules.reduced(wire.amount);
        BitReader::require((wire.sets || wire.amount != 0) && !checkWire(wire, rules));
        wires.push_back(wire);
    }
}

void putRules(BitWriter &bits, const Rules &rules, int version)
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
        for (const std::vector<Wire> &wires : wiring->wires)
            putWires(bits, wires, rules, version);
    } else {
        bits.put(WholeLines, 2);
    }
}

/// Fills in rules that have their size.
void takeRules(BitReader &bits, Rules &rules, int version)
{
    const Size size = rules.size;
    rules.states = bits.takeNumber() + 1;
    rules.wrap = bits.take(1) != 0;
    if (bits.take(1) != 0)
        rules.holes = bits.takeCells(size);
    const int kind = bits.take(2);
    if (kind == Mask) {
        const Size sides = bits.takeSize();
        BitReader::require(sides.width % 2 == 1 && sides.height % 2 == 1
                           && sides.cellCount() <= maxCells);
        const Board mask = bits.takeBoard(sides);
        BitReader::require(!mask.isDark());
        rules.reach = patternOf(mask);
    } else if (kind == Wired) {
        Wiring &wiring = rules.reach.emplace<Wiring>();
        while (std::ssize(wiring.wires) < size.cellCount())
            takeWires(bits, wiring, rules, version);
    } else {
        rules.reach = RowAndColumn{};
    }
    BitReader::require(kind <= Wired && rules.states <= maxStates
                       && std::ssize(rules.holes) < size.cellCount());
}

/// What version 2 adds after the rules of version 1.
void putFurtherRules(BitWriter &bits, const Design &design)
{
    const Rules &rules = design.rules;
    bits.putNumber(int(rules.order) + 1);
    bits.put(design.appearance.arrows, 1);
    bits.put(!rules.locked.empty(), 1);
    if (!rules.locked.empty())
        bits.putCells(rules.locked, rules.size);
    bits.putNames(design.appearance.stateNames);
    bits.putNames(allNames(design));
}

void takeFurtherRules(BitReader &bits, Design &design)
{
    Rules &rules = design.rules;
    const int order = bits.takeNumber() - 1;
    BitReader::require(order < std::ssize(orderKeys));
    rules.order = PressOrder(order);
    design.appearance.arrows = bits.take(1) != 0;
    if (bits.take(1) != 0)
        rules.locked = bits.takeCells(rules.size);
    design.appearance.stateNames = bits.takeNames();
    BitReader::require(nameCells(design, bits.takeNames()) && !checkDesign(design));
}

/// What version 3 adds before the rules of version 1.
void putDialRules(BitWriter &bits, const Design &design)
{
    const Rules &rules = design.rules;
    bits.put(rules.bothWays, 1);
    bits.put(rules.endsStop, 1);
    bits.putNumber(int(design.appearance.form) + 1);
    bits.put(!rules.uncounted.empty(), 1);
    if (!rules.uncounted.empty())
        bits.putCells(rules.uncounted, rules.size);
}

void takeDialRules(BitReader &bits, Design &design)
{
    Rules &rules = design.rules;
    rules.bothWays = bits.take(1) != 0;
    rules.endsStop = bits.take(1) != 0;
    const int form = bits.takeNumber() - 1;
    BitReader::require(form < std::ssize(formKeys));
    design.appearance.form = Form(form);
    if (bits.take(1) != 0)
        rules.uncounted = bits.takeCells(rules.size);
}

int oldestCodeVersionFor(const Puzzle &puzzle)
{
    if (puzzle.needsDialFormat())
        return 3;
    return puzzle.isPlainGrid() && puzzle.goal.isOneBoard() ? 1 : 2;
}

Puzzle takePuzzle(BitReader bits, int version, int longestSide)
{
    const Size size = bits.takeSize();
    const bool classic = bits.take(1) == 0;
    Puzzle puzzle;
    puzzle.rules.size = size;
    if (version > 1 && !classic) {
        const int shape = bits.takeNumber() - 1;
        puzzle.rules.lampRows = bits.takeNumber() - 1;
        BitReader::require(shape < std::ssize(shapes()));
        puzzle.rules.shape = Shape(shape);
    }
    // In version 2, the rules that follow may still be classic ones with named states.
    if (const auto error = checkStoredSize(puzzle.rules, classic || version > 1, longestSide))
        throw Error(*error);
    if (version > 2 && !classic)
        takeDialRules(bits, puzzle);
    if (!classic)
        takeRules(bits, puzzle.rules, version);
    if (version > 1 && !classic)
        takeFurtherRules(bits, puzzle);
    if (const auto error = checkStoredSize(puzzle, longestSide))
        throw Error(*error);
    const bool allSame = version > 1 && bits.take(1) != 0;
    puzzle.darkFirst = version > 1 && bits.take(1) != 0;
    puzzle.initial = bits.takeBoard(size, puzzle.rules.states);
    const Board final =
        bits.take(1) != 0 ? bits.takeBoard(size, puzzle.rules.states) : puzzle.rules.darkBoard();
    BitReader::require(bits.left() < bitsInLetter && (!allSame || final.isDark())
                       && puzzle.rules.adopted(puzzle.initial) == puzzle.initial
                       && puzzle.rules.adopted(final) == final);
    puzzle.goal = allSame ? Goal::ofKind(Goal::Kind::Same, puzzle.rules) : Goal(final);
    return puzzle;
}

} // namespace

QByteArray writeShareCode(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const int version = oldestCodeVersionFor(puzzle);
    BitWriter bits;
    bits.putNumber(puzzle.rules.size.width);
    bits.putNumber(puzzle.rules.size.height);
    const bool hasRules = !puzzle.isPlainClassic();
    bits.put(hasRules, 1);
    if (version > 1 && hasRules) {
        bits.putNumber(int(rules.shape) + 1);
        bits.putNumber(rules.lampRows + 1);
    }
    if (version > 2)
        putDialRules(bits, puzzle);
    if (hasRules)
        putRules(bits, rules, version);
    if (version > 1 && hasRules)
        putFurtherRules(bits, puzzle);
    if (version > 1) {
        bits.put(!puzzle.goal.isOneBoard(), 1);
        bits.put(puzzle.darkFirst, 1);
    }
    bits.putBoard(puzzle.initial);
    const Board &final = puzzle.goal.board();
    bits.put(!final.isDark(), 1);
    if (!final.isDark())
        bits.putBoard(final);

    QByteArray letters = bits.values() + checkValuesOf(bits.values(), version);
    for (char &letter : letters)
        letter = codeAlphabet[letter];
    return "LO" + QByteArray::number(version) + '-' + letters;
}

bool isSoundShareCode(parse::Text code)
{
    return !checkedContentOf(code).isEmpty();
}

Result<Puzzle> readShareCode(parse::Text code, int longestSide)
{
    const int version = versionOf(code);
    if (version < 1 || version > newestCodeVersion)
        return newerVersion(version, newestCodeVersion);
    const QByteArray content = checkedContentOf(code);
    try {
        return takePuzzle(BitReader(content), version, longestSide);
    } catch (const Error &error) {
        return error;
    }
}

} // namespace lightsout
