#include "core/parse/cells.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/parse/questions.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace lightsout::parse {

namespace {

/// If a line has two separators equally often, the one that comes first here separates its rows.
constexpr std::u32string_view cellSeparators = U"/;|,&\t";
constexpr char32_t rowEnd = '/';

/// Whether every cell is a number such as 1,0. One line of them could also be rows of two cells
/// each, which only a size settles.
bool hasDecimalCommas(std::span<const Segment> segments, const ReadOptions &options)
{
    static const QRegularExpression form(
        R"(^[\s;|]*+(?:(?:"\d,0+",*|\d,0+)(?:[\s;|]++|(?=")|$))*+$)");
    qsizetype mostInRow = 0;
    for (const Segment &segment : segments) {
        if (segment.text.size() > judgedLength || !stringOf(segment.text).contains(form))
            return false;
        mostInRow = std::max(mostInRow, stringOf(segment.text).count(",0"));
    }
    if (mostInRow < 2)
        return false;
    if (segments.size() > 1 || segments.front().text.find(u",00") != Text::npos)
        return true;
    if (!options.size)
        throw asking(questions::decimalsOrRows(options, int(mostInRow)),
                     segments.front().text.data());
    return options.size->cellCount() == mostInRow;
}

/// A field of a Markdown table without the stars or underscores that make it bold.
Text withoutBold(Text field)
{
    const Text inner = trimmed(field);
    for (const Text mark : {u"**", u"__"}) {
        if (inner.size() >= 5 && inner.starts_with(mark) && inner.ends_with(mark)
            && inner[2] != mark[0])
            return inner.substr(2, inner.size() - 4);
    }
    return field;
}

/// Such as 1.0, or 1.000e+00 as NumPy saves it. On its own, "1." is two cells.
std::optional<Symbol> wholeNumberOf(Text word, bool alone)
{
    if (word.size() < (alone ? 3U : 2U))
        return std::nullopt;
    const Text tail = word.substr(word[1] == '.' || word[1] == ','
                                      ? std::min(word.find_first_not_of('0', 2), word.size())
                                      : 1);
    return tail.empty() || equalsIgnoringCase(tail, u"e+00") || equalsIgnoringCase(tail, u"e+0")
                   || equalsIgnoringCase(tail, u"e0")
               ? symbolOf(word[0])
               : std::nullopt;
}

class CellReader
{
public:
    /// The limits leave room for some rows and cells that turn out to be padding.
    CellReader(const ReadOptions &options, bool decimalCommas)
        : m_tooLarge{.error = tooLarge(options.longestSide), .fault = Refusal::Fault::TooLarge}
        , m_longestSide(2 * std::max(maxCells, options.longestSide))
        , m_longestRow(
              std::max<std::int64_t>(m_longestSide, options.size.value_or(Size{}).cellCount()))
        , m_decimalCommas(decimalCommas)
        , m_states(options.rules.chosenStateNames())
        , m_stateCount(options.rules.chosenStates().value_or(2))
        , m_isColumn(options.isOneLight || (options.size && options.size->width == 1))
        , m_isGoal(options.isGoal)
    {
    }

    Rows read(std::span<const Segment> segments)
    {
        m_rows.symbols.reserve(
            std::transform_reduce(segments.begin(), segments.end(), segments.size(), std::plus(),
                                  [](const Segment &segment) { return segment.text.size(); }));
        bool lastHadSeveral = false;
        for (const Segment &segment : segments) {
            const std::size_t firstRow = m_rows.list.size();
            m_next = {.source = segment};
            if (const Text text = trimmed(segment.text);
                text.starts_with('[') || text.starts_with('('))
                readBracketed(text);
            else
                readPiece(withoutBorders(segment.text));

            // A line with several rows is likely a whole board.
            const bool hasSeveral = m_rows.list.size() > firstRow + 1;
            if (m_rows.list.size() > firstRow
                && (std::exchange(lastHadSeveral, hasSeveral) || hasSeveral))
                m_rows.list[firstRow].source.gap = Gap::Boundary;
        }
        return std::move(m_rows);
    }

private:
    /// Removes a character, and gives the separator that it stands for, or else itself.
    char32_t takeMark(Text &text) const
    {
        if (text.starts_with(u"\\\\")) {
            text.remove_prefix(2);
            return rowEnd;
        }
        const char32_t character = takeCharacter(text);
        if (m_decimalCommas && isDigit(character) && text.starts_with(u",0"))
            text.remove_prefix(2);
        return character > 'z' && isBar(character) ? '|' : character;
    }

    /// Calls `use` with each piece between separators, while that returns true.
    template <typename Use>
    bool forEachPiece(Text text, char32_t separator, Use use) const
    {
        for (Text start = text;;) {
            const Text end = text;
            const bool last = text.empty();
            if (!last && takeMark(text) != separator)
                continue;
            if (!use(between(start, end)))
                return false;
            if (last)
                return true;
            start = text;
        }
    }

    /// A row such as "[X][ ][X]".
    void readBracketed(Text text)
    {
        beginRow();
        for (Text rest = text; !rest.empty();) {
            const std::size_t end = rest.find(rest.front() == '[' ? ']' : ')');
            if (end == Text::npos || (rest.front() != '[' && rest.front() != '('))
                throw strayAt(rest);
            const std::int64_t cells = readWords(rest.substr(1, end - 1), false).second;
            if (cells > 1)
                throw strayAt(rest);
            if (cells == 0)
                add(emptyBox);
            rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(u", \t", end + 1)));
        }
        endRow(text, 0);
    }

    Text withoutBorders(Text text)
    {
        Text inner = trimmed(text);
        const Text opening = inner;
        if (inner.empty() || !isBar(takeCharacter(inner))
            || !inner.ends_with(between(opening, inner)))
            return text;
        m_next.bordered = true;
        return inner.substr(0, inner.size() - between(opening, inner).size());
    }

    /// A row, or several with the rarest kind of separator between them.
    void readPiece(Text text)
    {
        std::array<std::size_t, cellSeparators.size()> counts{};
        bool quoted = false;
        int quotes = 0;
        Text quotedSeparator;
        for (Text rest = text; !rest.empty();) {
            const Text here = rest;
            const char32_t mark = takeMark(rest);
            if (isDigit(mark))
                continue;
            if (isQuote(mark)) {
                quoted = !quoted;
                quotes = std::min(quotes + 1, 3);
            } else if (const std::size_t kind = cellSeparators.find(mark); kind != Text::npos) {
                ++counts[kind];
                quotedSeparator = quoted ? here : quotedSeparator;
            }
        }
        // A quoted field has a separator in it, as in "0,5";"1,0".
        if (quotes > 2 && !quotedSeparator.empty())
            throw strayAt(quotedSeparator);

        const auto isUsed = [](std::size_t count) { return count > 0; };
        if (std::ranges::count_if(counts, isUsed) > 1)
            counts.back() = 0; // Beside another separator, a tab is just a blank.
        const auto kinds = std::ranges::count_if(counts, isUsed);
        const auto rarest =
            counts.front() > 0
                ? counts.begin()
                : std::ranges::min_element(counts, {}, [](std::size_t count) { return count - 1; });
        const char32_t separator = kinds > 0 ? cellSeparators[rarest - counts.begin()] : 0;

        if (kinds == 1 && separator != rowEnd && readFields(text, separator))
            return;
        if (kinds == 0 || separator == '\t') // A tab never stands between rows.
            readUnseparated(text);
        else
            forEachPiece(text, separator, [this](Text piece) {
                if (!trimmedFront(piece).empty() || piece.find('\t') != Text::npos)
                    readPiece(piece);
                return true;
            });
    }

    void readUnseparated(Text text)
    {
        beginRow();
        const auto [words, cells] = readWords(text, true);
        // "110 100" could be one row or two.
        if (words > 1 && words != cells)
            throw Refusal{
                {Errors::tr("The digits come in groups. Put a space between all the lights of a "
                            "row or between none, and start a new line for each row.")
                 + u' ' + questions::startAndGoalAdvice()},
                text.data()};
        // A CSV file of one column has "" for an empty cell.
        if (cells == 0 && (m_next.bordered || trimmed(text) == uR"("")"))
            add(emptyCell);
        if (m_rows.symbols.size() > m_next.first)
            endRow(text, 0);
    }

    /// Takes the text for one row, unless some field holds several cells.
    bool readFields(Text text, char32_t separator)
    {
        beginRow();
        const bool single = forEachPiece(text, separator, [this](Text field) {
            const std::int64_t cells =
                readWords(m_next.bordered ? withoutBold(field) : field, false).second;
            if (cells == 0)
                add(emptyCell);
            return cells <= 1;
        });
        if (single)
            endRow(text, separator);
        else
            m_rows.symbols.resize(m_next.first);
        return single;
    }

    /// Returns the number of words, and of cells.
    std::pair<std::int64_t, std::int64_t> readWords(Text text, bool wholeRow)
    {
        const auto isBlank = [](char32_t c) { return c == '\t' || isSpace(c) || isQuote(c); };
        const std::size_t before = m_rows.symbols.size();
        std::int64_t words = 0;
        while (!text.empty()) {
            const Text start = text;
            Text end = text;
            while (!text.empty() && !isBlank(takeCharacter(text)))
                end = text;
            const std::size_t cells = m_rows.symbols.size();
            const Text word = between(start, end);
            const bool isFirst = wholeRow && words == 0;
            if (!m_isGoal && holdsAnyOf(word, u"?"))
                throw strayAt(word.substr(word.find('?')));
            if (!readNumber(word, isFirst && std::ranges::all_of(text, isBlank)))
                readWord(word, isFirst && trimmedFront(text).size() <= 1);
            words += m_rows.symbols.size() > cells ? 1 : 0;
        }
        return {words, std::int64_t(m_rows.symbols.size() - before)};
    }

    /// Reads the name of a state, or several names of one character that are written together.
    void readNames(Text word)
    {
        const QString whole = stringOf(word.substr(0, word.find_last_not_of(u".\ufe0f") + 1));
        if (const std::optional<int> state = stateNamed(whole, m_states)) {
            add(Symbol(*state));
            return;
        }
        const bool hasNumbers = std::ranges::any_of(
            m_states, [](const QString &name) { return name.front().isDigit(); });
        for (Text rest = word; !rest.empty();) {
            const char32_t character = takeCharacter(rest);
            if (const auto state = stateNamed(QString::fromUcs4(&character, 1), m_states))
                add(Symbol(*state));
            else if (QChar::isLetter(character) || (hasNumbers && isDigit(character)))
                refuse(word, {Errors::tr("“%1” is not one of the states, which are %2.")
                                  .arg(whole.left(longestName), m_states.join(", "))
                              + (hasNumbers ? u' ' + statesOfEachLight() : QString())});
            else if (const std::optional<Symbol> symbol = symbolOf(character))
                add(*symbol);
            else if (!isInvisible(character))
                throw strayAt(word);
        }
    }

    /// With more than ten states, a word that is not a whole row is a decimal number.
    bool readNumber(Text word, bool isWholeRow)
    {
        if (!hasLetterValues() || (isWholeRow && !m_isColumn))
            return false;
        bool isNumber = false;
        const uint value = QStringView(word).toUInt(&isNumber);
        if (isNumber && value >= uint(m_stateCount))
            refuse(word, valueTooHigh(value, m_stateCount));
        if (isNumber)
            add(Symbol(value));
        return isNumber;
    }

    bool hasLetterValues() const { return m_states.isEmpty() && m_stateCount > maxDigitStates; }

    void readWord(Text word, bool alone)
    {
        if (!m_states.isEmpty()) {
            readNames(word);
            return;
        }
        const auto isValue = [](char16_t letter) {
            return valueOfDigit(letter) >= 0 || letter == '#' || letter == '?';
        };
        if (hasLetterValues() && std::ranges::all_of(word, isValue)) {
            for (const char16_t letter : word)
                add(valueOfDigit(letter) < 0 ? *symbolOf(letter) : Symbol(valueOfDigit(letter)));
            return;
        }
        if (const auto symbol = word.size() > 1 && isDigit(word[0]) ? wholeNumberOf(word, alone)
                                                                    : keywordOf(word)) {
            add(*symbol);
            return;
        }
        for (const Text missing : {u"nan", u"na", u"inf", u"null", u"none"}) {
            if (equalsIgnoringCase(word, missing))
                throw strayWord(word);
        }
        while (!word.empty()) {
            word.remove_prefix(word.starts_with(u"\\#") ? 1 : 0);
            const Text here = word;
            const char32_t character = takeCharacter(word);
            if (const std::optional<Symbol> symbol = symbolOf(character))
                add(*symbol);
            else if (!isInvisible(character))
                throw strayAt(here);
        }
    }

    void beginRow() { m_next.first = m_rows.symbols.size(); }

    void add(Symbol symbol)
    {
        if (std::int64_t(m_rows.symbols.size() - m_next.first) >= m_longestRow)
            throw Refusal(m_tooLarge);
        m_rows.symbols.push_back(symbol);
    }

    void endRow(Text text, char32_t separator)
    {
        if (std::ssize(m_rows.list) >= m_longestSide)
            throw Refusal(m_tooLarge);
        m_next.source.text = text;
        m_next.separator = separator;
        m_next.width = int(m_rows.symbols.size() - m_next.first);
        m_rows.list.push_back(m_next);
        m_next = {.startsSegment = false, .bordered = m_next.bordered};
    }

    Refusal m_tooLarge;
    int m_longestSide;
    std::int64_t m_longestRow;
    bool m_decimalCommas;
    QStringList m_states;
    int m_stateCount;
    bool m_isColumn;
    bool m_isGoal;
    Rows m_rows;
    Rows::Row m_next;
};

} // namespace

Rows readCells(std::span<const Segment> segments, const ReadOptions &options)
{
    return CellReader(options, hasDecimalCommas(segments, options)).read(segments);
}

} // namespace lightsout::parse
