#include "core/parse/tokens.h"

#include <algorithm>

namespace lightsout::parse {

namespace {

constexpr Text dashes = u"-‐‑‒–—−";

bool isPartOfWord(char32_t character)
{
    return QChar::isLetterOrNumber(character) || character == '_' || character == undecoded
           || (QChar::isMark(character) && !isInvisible(character));
}

std::size_t lengthOfWord(Text text)
{
    Text rest = text;
    for (Text next = text; !next.empty(); rest = next) {
        const char32_t character = takeCharacter(next);
        const bool isApostrophe = (character == '\'' || character == U'’')
                                  && rest.size() < text.size()
                                  && QChar::isLetter(firstCharacter(next));
        if (!isPartOfWord(character) && !isApostrophe)
            break;
    }
    return text.size() - rest.size();
}

Token tokenAtStartOf(Text text)
{
    // This abbreviation would otherwise be the cell "no".
    if (text.starts_with(u"No."))
        return {Token::Word, text.substr(0, 3)};
    if (const Text word = text.substr(0, lengthOfWord(text)); !word.empty())
        return {std::ranges::all_of(word, isDigit) ? Token::Number : Token::Word, word};
    if (text[0] == '"' || text[0] == u'“') {
        const std::size_t end = text.find_first_of(text[0] == '"' ? u"\"\r\n" : u"”\r\n", 1);
        if (end != Text::npos && isQuote(text[end]))
            return {Token::Quoted, text.substr(0, end + 1)};
    }
    const std::size_t shaft =
        text[0] == '=' ? 1 : std::min(text.find_first_not_of(dashes), text.size());
    if (text[0] == u'→' || (shaft > 0 && text.substr(shaft).starts_with('>')))
        return {Token::Arrow, text.substr(0, shaft + 1)};
    if (shaft > 0 && text[0] != '=')
        return {Token::Dash, text.substr(0, shaft)};
    return {Token::Mark, text.substr(0, QChar::isHighSurrogate(text[0]) ? 2 : 1)};
}

} // namespace

Token takeToken(Text &text)
{
    text = trimmedFront(text);
    const Token token = text.empty() ? Token{Token::End, text} : tokenAtStartOf(text);
    text.remove_prefix(token.text.size());
    return token;
}

std::vector<Token> tokensOf(Text line)
{
    constexpr std::size_t mostTokens = 100;
    std::vector<Token> tokens;
    line = trimmed(line.substr(0, judgedLength));
    while (!line.empty() && tokens.size() < mostTokens)
        tokens.push_back(takeToken(line));
    return tokens;
}

} // namespace lightsout::parse
