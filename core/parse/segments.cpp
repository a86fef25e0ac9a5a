#include "core/parse/segments.h"

#include "core/parse/prose.h"
#include "core/parse/source_code.h"

#include <utility>

namespace lightsout::parse {

namespace {

void checkLength(std::size_t lines)
{
    // Room for the largest board with a line drawn under every row. It bounds time and memory.
    constexpr std::size_t maxLines = 250'000;
    if (lines >= maxLines)
        throw Refusal{{Errors::tr("It has more lines than the limit of %L1.").arg(maxLines)}};
}

/// The marks of a quotation in a mail, or of a prompt.
Text withoutQuoteMarks(Text line)
{
    while (trimmedFront(line).starts_with('>'))
        line = trimmedFront(line).substr(1);
    return line;
}

bool isFence(Text line)
{
    return line.starts_with(u"```") && line.find('`', line.find_first_not_of('`')) == Text::npos
           && !isDigit(firstCharacter(line.substr(3)));
}

/// "Board 2:", or "A =" as MATLAB prints it.
bool announcesBoard(Text line)
{
    return (line.ends_with(':') || line.ends_with('=')) && QChar::isLetter(firstCharacter(line));
}

/// What follows "Board:" or "grid =" on the same line, where that is a whole board.
Text withoutCaption(Text line)
{
    const std::size_t end = line.substr(0, judgedLength).find_first_of(u":=");
    if (end == Text::npos || !isProse(line.substr(0, end)))
        return line;
    const Text rest = trimmed(line.substr(end + 1));
    const bool wholeBoard =
        rest.find('/') != Text::npos && rest.find_first_not_of(u"01/ \"'") == Text::npos;
    return wholeBoard ? rest : line;
}

/// Refuses a line that would otherwise be taken for a title or a comment, though it matters.
void checkLine(Text line, int states)
{
    if (const Text cell = spreadsheetErrorIn(line); !cell.empty()) {
        throw Refusal{
            {Errors::tr("“%1” is a spreadsheet's error value, not a light. Correct that cell.")
                 .arg(stringOf(cell))},
            cell.data(),
            true};
    }
    if (statesRule(withoutComment(line), states))
        throw Refusal{notUnderstood(), line.data()};
}

} // namespace

void Segments::add(Text text)
{
    checkLength(list.size());
    next.text = text;
    list.push_back(std::exchange(next, {}));
}

Segments findSegments(Text text, int states)
{
    Segments found;
    // Words between two rows, with nothing to set them off. They may be a mistyped row.
    Text interruption;
    std::size_t lines = 0;
    const auto passBlankLine = [&] {
        found.widenGap(Gap::BlankLine);
        ++found.next.blankLines;
        interruption = {};
    };
    while (!text.empty()) {
        const Text fromLine = text;
        const Text whole = withoutQuoteMarks(takeLine(text));
        if (whole.empty()) {
            passBlankLine();
            continue;
        }
        const Text line = withoutCaption(withoutComment(whole));
        const Text content = trimmed(line);
        checkLength(lines++);
        checkLine(whole, states);

        if (const std::optional<std::size_t> start = findCode(line)) {
            if (QChar::isLetter(firstCharacter(content)))
                found.widenGap(Gap::Boundary);
            text = readCode(fromLine.substr(between(fromLine, line).size() + *start), found);
        } else if (content.empty() && line.size() < whole.size()) {
            found.prose.push_back(whole);
        } else if (content.empty() && line.find('\t') == Text::npos) {
            passBlankLine();
        } else if (isFence(content) || isLatexMarkup(content)) {
            found.widenGap(Gap::Boundary);
        } else if (isDrawnLine(content)) {
            found.next.afterDrawnLine = true;
            found.next.titleLength = 0;
        } else if (isProse(content) || announcesBoard(content)) {
            // Where the first board has a title, so may the next.
            if (!found.list.empty() && found.list.front().titleLength == 0
                && found.next.gap == Gap::None && !announcesBoard(content))
                interruption = content;
            found.widenGap(Gap::Boundary);
            found.next.titleLength = content.size();
            found.prose.push_back(whole);

        } else if (!interruption.empty()) {
            throw strayAt(interruption);
        } else {
            found.add(line);
        }
    }
    return found;
}

std::vector<PassedOver> linesPassedOver(Text text, const Segments &segments)
{
    std::vector<PassedOver> lines;
    auto prose = segments.prose.begin();
    for (int number = 1; !text.empty(); ++number) {
        const Text line = takeLine(text);
        if (prose != segments.prose.end() && prose->data() < text.data())
            lines.push_back(passedOver(*prose++, number));
        else if (const Text comment = line.substr(withoutComment(line).size()); !comment.empty())
            lines.push_back(passedOver(comment, number));
    }
    return lines;
}

} // namespace lightsout::parse
