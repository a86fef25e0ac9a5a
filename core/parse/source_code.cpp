#include "core/parse/source_code.h"

#include "core/parse/lines.h"
#include "core/parse/refusal.h"
#include "core/parse/titles.h"

#include <QRegularExpression>

#include <algorithm>

namespace lightsout::parse {

namespace {

constexpr Text openers = u"[{(";
constexpr Text closers = u"]})";
constexpr Text brackets = u"[{(]})";
constexpr Text beginCommand = u"\\begin{";
constexpr int deepestNesting = 8;

Refusal emptyRow(Text start)
{
    return {{Errors::tr("This row has no lights in it.")}, start.data(), true};
}

/// Whether the line's brackets are no matrix: they hold one cell each, as in "[X][ ]", or are the
/// labels that R prints, as in "[,1] [,2]" and "[1,] 1 0".
bool hasOtherBrackets(Text line)
{
    static const QRegularExpression form(
        R"(^(?:(?:row )?\w{1,3}[:.)]?)?\s*(?:[[(]\s*+(?:[^][()]\x{fe0f}?\s*)?[])][\s,]*)++$)"
        R"(|^\s*(?:\[,\d+\]\s*)++$|^\s*\[\d+,\]\s+[^][,])",
        QRegularExpression::CaseInsensitiveOption);
    return trimmed(line) != u"[]" && stringOf(line).contains(form);
}

/// Removes the text up to the command, and the command.
Text takeUntilCommand(Text &text, Text command)
{
    const Text piece = text.substr(0, text.find(command));
    text.remove_prefix(std::min(text.size(), piece.size() + command.size()));
    return piece;
}

void addRow(Text row, Segments &segments)
{
    row = trimmed(row);
    if (row.ends_with(','))
        row.remove_suffix(1);
    checkLineCount(segments.list.size());
    if (!row.empty())
        segments.add(row);
}

std::optional<std::size_t> findLatexMatrix(Text line)
{
    for (std::size_t at = line.find(beginCommand); at != Text::npos;
         at = line.find(beginCommand, at + 1)) {
        const Text name = line.substr(at, line.find('}', at) - at);
        if (name.ends_with(u"matrix") || name.ends_with(u"array") || name.ends_with(u"tabular"))
            return at;
    }
    return std::nullopt;
}

/// Returns what is left after the matrix.
Text readLatex(const Text start, Segments &segments)
{
    Text text = start;
    const bool hasColumnList = !takeUntil(text, u"}").ends_with(u"matrix");
    if (hasColumnList)
        takeUntil(text, u"}");
    if (text.find(u"\\end{") == Text::npos)
        throw cutShort(start);

    const std::size_t rowsBefore = segments.list.size();
    segments.widenGap(Gap::Boundary);
    for (Text body = takeUntilCommand(text, u"\\end{"); !body.empty();) {
        Text row = trimmedFront(takeUntilCommand(body, u"\\\\"));
        while (row.starts_with(u"\\hline"))
            row = trimmedFront(row.substr(6));
        addRow(row, segments);
    }
    if (segments.list.size() == rowsBefore)
        throw emptyRow(start);
    segments.widenGap(Gap::Boundary);
    takeUntil(text, u"}");
    return text;
}

/// What is inside brackets that hold no others.
void addInnermost(Text inside, bool isRowOfList, Segments &segments)
{
    // Only a spreadsheet has empty cells.
    for (std::size_t comma = inside.find(','); comma != Text::npos;
         comma = inside.find(',', comma + 1)) {
        if (const Text after = trimmedFront(inside.substr(comma + 1)); after.starts_with(','))
            throw strayAt(after);
    }

    // A line break ends a row in MATLAB and in a flat C array. Elsewhere it is only a blank.
    Text rest = trimmedFront(inside);
    const Text firstLine = trimmed(takeLine(rest));
    const bool cellALine =
        firstLine.ends_with(',')
        && (firstLine.size() == 2 || keywordOf(firstLine.substr(0, firstLine.size() - 1)));
    if (!holdsAnyOf(inside, u";")
        && (isRowOfList || cellALine || (holdsAnyOf(inside, u"\"'") && holdsAnyOf(inside, u",")))) {
        addRow(inside, segments);
        return;
    }
    while (!inside.empty()) {
        for (Text line = withoutComment(takeLine(inside)); !line.empty();)
            addRow(takeUntil(line, u";"), segments);
    }
}

/// Refuses any text between or after brackets that could change the board, such as a method call.
void skipFiller(Text text)
{
    while (!text.empty()) {
        Text line = trimmedFront(withoutComment(takeLine(text)));
        while (line.starts_with(',') || line.starts_with(';') || line.starts_with('$'))
            line = trimmedFront(line.substr(1));
        if (!line.empty() && !line.starts_with(u"dtype"))
            throw strayAt(line);
    }
}

/// Reads the pair of brackets that the text starts with, and returns what is left after it.
Text readBrackets(const Text start, int depth, bool inList, Segments &segments)
{
    if (depth > deepestNesting)
        throw Refusal{
            {Errors::tr("The brackets are too deeply nested for a board.")}, start.data(), true};
    // The parentheses of a call, such as np.array(...), are no list of rows.
    const bool isList = start.front() != '(' || trimmedFront(start.substr(1)).starts_with('(');
    bool nested = false;
    for (Text text = start.substr(1);;) {
        const auto bracket = std::ranges::find_first_of(text, brackets);
        if (bracket == text.end())
            throw cutShort(start);
        const Text before(text.begin(), bracket);
        text.remove_prefix(before.size());

        if (holdsAnyOf(openers, text.substr(0, 1))) {
            skipFiller(before);
            text = readBrackets(text, depth + 1, isList, segments);
            nested = true;
            continue;
        }
        if (closers.find(text.front()) != openers.find(start.front()))
            throw strayAt(text);
        if (nested) {
            skipFiller(before);
            segments.widenGap(Gap::Boundary);
        } else if (inList && trimmed(before).empty()) {
            throw emptyRow(start);
        } else {
            addInnermost(before, inList, segments);
        }
        return text.substr(1);
    }
}

} // namespace

std::optional<std::size_t> findCode(Text line, const QStringList &states)
{
    line = line.substr(0, judgedLength);
    if (!holdsAnyOf(line, openers))
        return std::nullopt;
    if (const auto at = findLatexMatrix(line))
        return at;
    if (hasOtherBrackets(line))
        return std::nullopt;

    // A matrix opens its line, or follows "name =", or is what a function is called with.
    const std::size_t assignment = line.find_first_of(u"=:");
    for (std::size_t at = line.find_first_of(openers); at != Text::npos;
         at = line.find_first_of(openers, at + 1)) {
        const Text inside = trimmedFront(line.substr(at + 1));
        const Text firstPart = inside.substr(0, inside.find_first_of(brackets));
        const bool opensAnother = !inside.empty() && holdsAnyOf(openers, inside.substr(0, 1));
        const Text before = trimmed(line.substr(0, at));
        const bool placed =
            before.empty() || (assignment < at && line[at] != '(' && !before.starts_with('\\'))
            || before.ends_with('=') || opensAnother || (inside.empty() && line[at] == '(');
        const bool holdsCells = opensAnother || inside.empty()
                                || (!firstPart.empty() && isRow(withoutComment(firstPart), states));
        if (placed && holdsCells)
            return at;
    }
    return std::nullopt;
}

Text readCode(Text text, Segments &segments)
{
    if (text.starts_with(beginCommand))
        return readLatex(text, segments);

    // Rows may also stand side by side without brackets around them all.
    for (;;) {
        text = readBrackets(text, 1, false, segments);
        const std::size_t next = text.find_first_not_of(u", \t");
        if (next == Text::npos || !holdsAnyOf(openers, text.substr(next, 1)))
            break;
        text.remove_prefix(next);
    }
    // The matrix may be the last argument of a call, as in Sage's matrix(GF(2), [...]).
    text.remove_prefix(text.starts_with(')') ? 1 : 0);
    skipFiller(takeLine(text));
    return text;
}

} // namespace lightsout::parse
