#include "core/parse/labels.h"

#include <QRegularExpression>

#include <algorithm>

namespace lightsout::parse {

namespace {

/// A longer line is never taken for column labels.
constexpr std::size_t longestHeader = 1 << 20;

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption
                                        | QRegularExpression::UseUnicodePropertiesOption);
}

/// A number as it stands, and a letter as its place in the alphabet from 1.
int numberOf(const QString &label)
{
    return label.front().isLetter() ? label.front().toLower().unicode() - u'a' + 1 : label.toInt();
}

/// Counting up from 0 or 1.
bool isCounting(const std::vector<int> &numbers)
{
    return !numbers.empty() && numbers.front() <= 1
           && std::ranges::adjacent_find(numbers, [](int a, int b) { return b != a + 1; })
                  == numbers.end();
}

/// "4 5", "5x4", or "5" for a square.
std::optional<Size> sizeIn(Text line)
{
    static const QRegularExpression form =
        pattern(R"(^[\s"#]*([1-9][0-9]{0,5})(?:[\s"]*[x×*,;\s][\s"]*([1-9][0-9]{0,5}))?[\s",;]*$)");
    const QRegularExpressionMatch match =
        form.match(line.size() <= judgedLength ? stringOf(line) : QString());
    if (!match.hasMatch())
        return std::nullopt;
    const Size size{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
    // "1 1" is a row.
    return size.cellCount() > 1 ? std::optional(size) : std::nullopt;
}

/// The column labels that the line consists of, after a corner that is not a number.
std::optional<std::vector<int>> columnLabelsIn(Text line)
{
    static const QRegularExpression gap = pattern(R"([][\s,;|&│┃║"'*]+)");
    static const QRegularExpression label = pattern(R"(^(?:[a-z]*([0-9]{1,6})|([a-z]))[:.]?$)");
    QStringList words =
        (line.size() <= longestHeader ? stringOf(line) : QString()).split(gap, Qt::SkipEmptyParts);
    // "null, 0, 1" is a row with a faulty cell.
    if (words.mid(1) == QStringList{"0", "1"})
        return std::nullopt;
    if (words.size() == 1)
        words = words.front().split(QString(), Qt::SkipEmptyParts);
    else if (words.size() > 2 && !words[0].front().isDigit()
             && (!label.match(words[0]).hasMatch() || words[1] == "1" || words[1].toLower() == "a"))
        words.removeFirst();

    std::vector<int> numbers;
    for (const QString &word : std::as_const(words)) {
        const QRegularExpressionMatch match = label.match(word);
        if (!match.hasMatch())
            return std::nullopt;
        numbers.push_back(numberOf(match.captured(match.lastCapturedIndex())));
    }
    return isCounting(numbers) ? std::optional(numbers) : std::nullopt;
}

/// The segments without a label at the start of each, if they have labels that count the rows.
std::optional<std::vector<Segment>> withoutRowLabels(std::vector<Segment> segments)
{
    static const QRegularExpression form = pattern(
        R"(^[ \t]*[|│┃║]?[ "'*]*(?|(?:row|r) ?([0-9]{1,6})|([0-9]{1,6})|([a-z])|\[([0-9]{1,6}),\])["'*]*(?:[:.)] *|(?=[\s,;&|│┃║]) *)([\t,;&|│┃║]?))");
    constexpr std::size_t longestLabel = 40;
    std::vector<int> numbers;
    for (Segment &segment : segments) {
        if (segment.text.find_first_not_of(u"-_| \t") == Text::npos)
            continue;
        const QRegularExpressionMatch match =
            form.match(stringOf(segment.text.substr(0, longestLabel)));
        if (!match.hasMatch())
            return std::nullopt;
        numbers.push_back(numberOf(match.captured(1)));

        // A vertical line after the label stays if it has a partner at the other end.
        const QString separator = match.captured(2);
        const bool isBorder = isBar(firstCharacter(textOf(separator)))
                              && trimmed(segment.text).ends_with(textOf(separator));
        segment.text.remove_prefix(match.capturedLength() - (isBorder ? 1 : 0));
    }
    // A chessboard counts them from below.
    if (numbers.size() > 2 && numbers.front() > numbers.back())
        std::ranges::reverse(numbers);
    return isCounting(numbers) ? std::optional(std::move(segments)) : std::nullopt;
}

/// The segments without the bullet that each of them starts with, if they all have one.
std::optional<std::vector<Segment>> withoutBullets(std::vector<Segment> segments)
{
    static const QRegularExpression bullet(R"(^\s*(?:[•◦‣>]\s?|[-*+] ))");
    constexpr std::size_t longestIndent = 40;
    for (Segment &segment : segments) {
        const auto match = bullet.match(stringOf(segment.text.substr(0, longestIndent)));
        if (!match.hasMatch())
            return std::nullopt;
        segment.text.remove_prefix(match.capturedLength());
    }
    return segments.size() > 1 ? std::optional(std::move(segments)) : std::nullopt;
}

/// Empty rows of a spreadsheet lie outside a header or labels.
Trimming withoutEmptyOuterRows(Trimming trimming)
{
    const auto isFilled = [](const Segment &segment) {
        return segment.text.find_first_not_of(u",; \t\"") != Text::npos;
    };
    std::vector<Segment> &segments = trimming.segments;
    segments.erase(segments.begin(), std::ranges::find_if(segments, isFilled));
    segments.erase(std::ranges::find_if(segments | std::views::reverse, isFilled).base(),
                   segments.end());
    return trimming;
}

Trimming withoutFirstSegment(Trimming trimming)
{
    trimming.segments.erase(trimming.segments.begin());
    return trimming;
}

/// Adds the ways to take labels from what is left of a board.
void addLabelTrimmings(const Trimming &padded, std::vector<Trimming> &ways)
{
    const Trimming start = withoutEmptyOuterRows(padded);
    const std::vector<Segment> &segments = start.segments;
    if (const auto rows = segments.size() > 1 ? withoutRowLabels(segments) : std::nullopt) {
        ways.push_back(start);
        ways.back().segments = *rows;
        ways.back().hasRowLabels = true;
    }
    const auto columns = segments.size() > 1 ? columnLabelsIn(segments.front().text) : std::nullopt;
    if (!columns)
        return;

    // "0 1" could be a row. More labels than that, and an empty corner or a line under them and
    // under no other row, leave no doubt.
    const Text header = segments.front().text;
    const bool couldBeRow = columns->back() <= 1;
    const bool indented = !isDigit(firstCharacter(header));
    const bool underlined =
        segments[1].afterDrawnLine && (segments.size() == 2 || !segments[2].afterDrawnLine);
    Trimming way = withoutFirstSegment(start);
    way.columnLabels = int(columns->size());
    way.isPlainlyRight = !couldBeRow && underlined;
    if (!couldBeRow) {
        // Without labels of their own, the empty rows at the end may be dark ones.
        const auto below =
            std::ranges::upper_bound(padded.segments, header.data(), {},
                                     [](const Segment &segment) { return segment.text.data(); });
        ways.push_back(way);
        ways.back().segments.assign(below, padded.segments.end());
    }
    if (const auto rows = !couldBeRow || indented ? withoutRowLabels(way.segments) : std::nullopt) {
        way.segments = *rows;
        way.hasRowLabels = true;
        const bool emptyCorner = header.find_first_of(u",;") == 0 || header.starts_with(u"\"\"");
        way.isPlainlyRight = couldBeRow ? emptyCorner && columns->size() > 1
                                        : underlined || emptyCorner || header.starts_with('\t');
        ways.push_back(way);
    }
}

} // namespace

std::vector<Trimming> trimmingsOf(const Segments &found)
{
    const std::vector<Segment> &segments = found.list;
    // Letters under the board, as on a chessboard, cannot be a row.
    Trimming whole{.segments = segments, .blankLinesBelow = found.next.blankLines};
    const bool endsInLetters =
        segments.size() > 1
        && QChar::toLower(firstCharacter(trimmedFront(segments.back().text))) == 'a';
    if (const auto letters = endsInLetters ? columnLabelsIn(segments.back().text) : std::nullopt;
        letters && letters->size() > 1) {
        whole.segments.pop_back();
        whole.columnLabels = int(letters->size());
    }

    std::vector<Trimming> ways{whole};
    addLabelTrimmings(whole, ways);
    if (const auto items = withoutBullets(whole.segments)) {
        ways.push_back(whole);
        ways.back().segments = *items;
    }
    if (const auto size = segments.size() > 1 ? sizeIn(segments.front().text) : std::nullopt) {
        Trimming way = withoutFirstSegment(whole);
        way.sizeHeader = {segments.front().text, *size};
        ways.push_back(way);
        addLabelTrimmings(way, ways);
    }
    std::vector<Trimming> sorted;
    for (const bool plainlyRight : {true, false}) {
        std::ranges::copy_if(ways, std::back_inserter(sorted), [=](const Trimming &way) {
            return way.isPlainlyRight == plainlyRight;
        });
    }
    return sorted;
}

} // namespace lightsout::parse
