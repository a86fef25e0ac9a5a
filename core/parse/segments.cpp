#include "core/parse/segments.h"

#include "core/parse/prose.h"
#include "core/parse/source_code.h"

#include <utility>

namespace lightsout::parse {

namespace {

/// Room for the largest board with a line drawn under every row. It bounds time and memory.
constexpr std::size_t maxLines = 250'000;

void checkLength(std::size_t lines)
{
    if (lines >= maxLines)
        throw Refusal{{.kind = Error::Kind::TooManyLines, .expected = maxLines}};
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
    return line.starts_with("```") && line.find('`', line.find_first_not_of('`')) == Text::npos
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
    const std::size_t end = line.substr(0, judgedLength).find_first_of(":=");
    if (end == Text::npos || !isProse(line.substr(0, end)))
        return line;
    const Text rest = trimmed(line.substr(end + 1));
    const bool wholeBoard =
        rest.find('/') != Text::npos && rest.find_first_not_of("01/ \"'") == Text::npos;
    return wholeBoard ? rest : line;
}

} // namespace

void Segments::add(Text text)
{
    checkLength(list.size());
    next.text = text;
    list.push_back(std::exchange(next, {}));
}

Segments findSegments(Text text)
{
    Segments found;
    // Words between two rows, with nothing to set them off. They may be a mistyped row.
    Text interruption;
    std::size_t lines = 0;
    while (!text.empty()) {
        const Text fromLine = text;
        const Text whole = withoutQuoteMarks(takeLine(text));
        if (whole.empty()) {
            found.widenGap(Gap::BlankLine);
            interruption = {};
            continue;
        }
        const Text line = withoutCaption(withoutComment(whole));
        const Text content = trimmed(line);
        checkLength(lines++);

        if (const std::optional<std::size_t> start = findCode(line)) {
            if (QChar::isLetter(firstCharacter(content)))
                found.widenGap(Gap::Boundary);
            text = readCode(fromLine.substr(between(fromLine, line).size() + *start), found);
        } else if (content.empty() && line.size() < whole.size()) {
            found.prose.push_back(whole);
        } else if (content.empty() && line.find('\t') == Text::npos) {
            found.widenGap(Gap::BlankLine);
            interruption = {};
        } else if (isFence(content) || isLatexMarkup(content)) {
            found.widenGap(Gap::Boundary);
        } else if (isDrawnLine(content)) {
            found.next.afterDrawnLine = true;
        } else if (isProse(content) || announcesBoard(content)) {
            if (!found.list.empty() && found.next.gap == Gap::None && !announcesBoard(content))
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

} // namespace lightsout::parse
