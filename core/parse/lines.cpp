#include "core/parse/lines.h"

#include "core/board/grid.h"
#include "core/parse/source_code.h"
#include "core/parse/titles.h"

#include <algorithm>

namespace lightsout::parse {

std::optional<Setting> asSetting(Text line)
{
    std::vector<Token> head = tokensOf(withoutEmptyCells(line));
    // "X -- X" is a row.
    if (head.size() == 3 && head[0].isName() && head[1].is(u"--") && !holdsOnly(line, u"xXoO01 -"))
        return Setting{line, Key::Edges, line, line};
    const auto sign =
        std::ranges::find_if(head, [](const Token &token) { return token.isAnyOf(u":="); });
    const bool hasSign = sign != head.end();
    const bool isCode = hasSign && sign->is(u"=") && findCode(line);
    const Text value = hasSign && sign + 1 != head.end() ? textAfter(*sign, line) : Text();
    head.erase(sign, head.end());
    if (isCode)
        std::erase_if(head, [](const Token &token) { return token.kind != Token::Word; });
    if (head.empty() || (head.size() > 1 && !isCode))
        return std::nullopt;
    const Word word = wordOf(head.back());
    if (word.key == Key::None || (!hasSign && !word.has(StandsAlone)))
        return std::nullopt;
    const bool headsBoard = word.key == Key::Lights && (isCode || value.empty());
    return Setting{line, headsBoard ? Key::Start : word.key, head.back().text, value};
}

std::optional<Entry> asEntry(Text line)
{
    bool hasName = false;
    for (const Token &verb : tokensOf(line)) {
        if (verb.isAnyOf(u"=,;"))
            break;
        if (hasName && (verb.is(u":") || verb.kind == Token::Arrow || wordOf(verb).has(Verb))) {
            Entry entry{line, trimmed(between(line, verb.text)), verb, textAfter(verb, line)};
            // "A: toggles B" and "A toggles: B" have both.
            if (const Token next = firstToken(entry.rest); next.is(u":") || wordOf(next).has(Verb))
                entry = {line, entry.name, next.is(u":") ? verb : next, textAfter(next, line)};
            return entry.rest.empty() ? std::nullopt : std::optional(entry);
        }
        hasName = hasName || verb.isName();
    }
    return std::nullopt;
}

std::vector<Entry> asValues(Text line)
{
    std::vector<Entry> values;
    for (Text rest = line; !rest.empty() && std::ssize(values) <= maxCells;) {
        const Text part = takeUntil(rest, u",;");
        const std::size_t sign = part.substr(0, judgedLength).find('=');
        Text value = sign == Text::npos ? Text() : trimmed(part.substr(sign + 1));
        value.remove_suffix(value.size() > 1 && value.ends_with('.') ? 1 : 0);
        if (value.empty() || sign == 0 || holdsAnyOf(value, u" \t[](){}=>")
            || holdsAnyOf(part, u":"))
            return {};
        values.push_back(
            {line, trimmed(part.substr(0, sign)), {Token::Mark, part.substr(sign, 1)}, value});
        rest = trimmed(rest);
    }
    return values;
}

Text withoutComment(Text line, const QStringList &states)
{
    const Text judged = line.substr(0, judgedLength);
    if (trimmedFront(judged).starts_with('%') || trimmedFront(judged).starts_with(u"//"))
        return line.substr(0, 0);
    // Letters for many states could spell any comment.
    const QStringList rowWords =
        states.size() > maxDigitStates && states.back().size() == 1 ? QStringList() : states;
    bool isQuoted = false;
    for (std::size_t at = 0; (at = judged.find_first_of(u"#/%\"", at)) != Text::npos; ++at) {
        isQuoted = isQuoted != (line[at] == '"');
        const bool isMarker =
            line[at] == '/' ? line.substr(at).starts_with(u"//") : line[at] != '"';
        if (isQuoted || !isMarker || (at > 0 && line[at - 1] != ' ' && line[at - 1] != '\t'))
            continue;
        // A # is also a cell, so it starts a comment only if words follow before the next one.
        Text after = judged.substr(std::min(judged.size(), judged.find_first_not_of(line[at], at)));
        const Text words = takeUntil(after, u"#");
        if (holdsAnyOf(words, u":=")
            || (words.starts_with(' ') ? hasWord(words, rowWords) : !isRow(words, states)))
            return line.substr(0, at);
    }
    return line;
}

Text withoutBullet(Text line)
{
    line = trimmed(line);
    const bool hasBullet =
        line.size() > 2 && holdsAnyOf(line.substr(0, 1), u"-*+•>") && isSpace(line[1]);
    return hasBullet ? trimmedFront(line.substr(1)) : line;
}

bool isMarkup(Text line)
{
    const std::vector<Token> tokens = tokensOf(line);
    const auto name = std::ranges::find_if(tokens, &Token::isName);
    if (line.starts_with(u"```"))
        return name == tokens.end()
               || (name->kind == Token::Word && !holdsAnyOf(textAfter(*name, line), u" `"));
    if (name == tokens.end())
        return holdsAnyOf(line, u"$[]()") && holdsAnyOf(line, u"$\\")
               && holdsOnly(line, u"$\\[]() .,");
    return name != tokens.begin() && name[-1].is(u"\\") && wordOf(*name).has(Command);
}

std::ptrdiff_t barsIn(Text line)
{
    return std::ranges::count_if(line.substr(0, judgedLength), isBar);
}

bool isDrawn(Text line, std::ptrdiff_t mostBarsInRow)
{
    const auto isOfBox = [](char16_t c) { return c >= u'─' && c <= u'╿' && !isBar(c); };
    const auto isStroke = [&](char16_t c) {
        return isOfBox(c) || isBar(c) || holdsOnly({&c, 1}, u"-+=: \t");
    };
    if (line.empty() || !std::ranges::all_of(line, isStroke))
        return false;
    // Between the inner bars of a table, two dashes are not a cell.
    const bool rulesTable =
        line.find(u"--") != Text::npos && holdsAnyOf(line.substr(1, line.size() - 2), u"|");
    return rulesTable || std::ranges::any_of(line, isOfBox) || holdsOnly(line, u"=")
           || (holdsAnyOf(line, u":=") && holdsAnyOf(line, u"|+"))
           || (holdsAnyOf(line, u"+|") && holdsAnyOf(line, u"-") && barsIn(line) < mostBarsInRow);
}

} // namespace lightsout::parse
