#include "core/parse/name_lists.h"

#include "core/board/sizes.h"
#include "core/parse/refusal.h"
#include "core/parse/words.h"

#include <algorithm>
#include <utility>

namespace lightsout::parse {

std::vector<Edge> edgesIn(Text list)
{
    std::vector<Edge> edges;
    bool isInPair = false;
    for (Token before, token = takeToken(list); token.kind != Token::End;
         before = std::exchange(token, takeToken(list))) {
        const Token next = firstToken(list);
        isInPair = token.is(u"(") || (isInPair && !token.is(u")"));
        const bool isJoined = (isInPair && (before.is(u",") || next.is(u",")))
                              || before.kind == Token::Dash || next.kind == Token::Dash;
        if ((token.kind == Token::Dash || (token.is(u",") && isInPair)) && before.isName()
            && next.isName())
            edges.push_back({before.bare(), next.bare()});
        else if (token.isName() && !isJoined && token.text.size() == 2)
            edges.push_back({token.text.substr(0, 1), token.text.substr(1)});
        else if (token.isName() ? !isJoined : !token.isAnyOf(u"[](),;."))
            return {};
    }
    return edges;
}

QString bareName(Text written)
{
    std::vector<Token> tokens = tokensOf(written);
    if (const auto quoted = std::ranges::find(tokens, Token::Quoted, &Token::kind);
        quoted != tokens.end())
        return stringOf(quoted->bare());
    std::erase_if(tokens, [](const Token &token) { return token.isAnyOf(u"[]()*"); });
    const auto isFiller = [](const Token &token) { return wordOf(token).has(Filler); };
    if (!std::ranges::all_of(tokens, isFiller))
        std::erase_if(tokens, isFiller);
    return tokens.empty() ? QString()
                          : stringOf(spanOf(tokens.front(), tokens.back())).simplified();
}

QStringList namesIn(Text list)
{
    list = list.substr(0, list.find_last_not_of(u".,; \t") + 1);
    bool hasCommas = false;
    for (Text rest = list; !rest.empty() && !hasCommas;)
        hasCommas = takeToken(rest).is(u",");

    QStringList names;
    while (!list.empty()) {
        const Token first = takeToken(list);
        const auto endsName = [](const Token &token) {
            return token.kind == Token::End || token.isAnyOf(u"[](),");
        };
        if (endsName(first) || first.is(u"and"))
            continue;
        Token last = first;
        for (Token next = firstToken(list);
             !endsName(next) && last.kind != Token::Quoted && next.kind != Token::Quoted
             && (hasCommas || last.touches(next));
             next = firstToken(list))
            last = takeToken(list);
        names << bareName(spanOf(first, last));
        if (names.size() > maxCells)
            refuse(first.text, tooLarge(0));
    }
    return names;
}

bool needsQuotes(const QString &name)
{
    const Word word = wordOf(firstToken(textOf(name)));
    return !std::ranges::all_of(name, [](QChar letter) { return letter.isLetterOrNumber(); })
           || word.key != Key::None || word.has(Verb | Filler | Itself | Nothing | Heading);
}

} // namespace lightsout::parse
