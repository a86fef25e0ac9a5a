#include "core/parse/titles.h"

#include "core/parse/symbols.h"
#include "core/parse/words.h"

#include <algorithm>
#include <array>

namespace lightsout::parse {

namespace {

/// The words, numbers and cell emoji of a line, also those in quotation marks. Of numbers that are
/// joined as in "3-2" or "12:30", only the first counts.
std::vector<Token> termsOf(Text line)
{
    std::vector<Token> terms;
    for (const Token &token : tokensOf(line)) {
        const char32_t first = firstCharacter(token.text);
        const bool continuesNumber =
            !terms.empty() && holdsOnly(spanOf(terms.back(), token), u"0123456789-./:");
        if (token.kind == Token::Quoted)
            std::ranges::copy(termsOf(token.bare()), std::back_inserter(terms));
        else if (token.isName() ? !continuesNumber : first > U'·' && symbolOf(first))
            terms.push_back(token);
    }
    return terms;
}

bool isCapitalised(const Token &token)
{
    return QChar::isUpper(firstCharacter(token.text));
}

bool isWord(const Token &token, const QStringList &states = {})
{
    const QString text = stringOf(token.text).toLower();
    const auto namesState = [&](const QString &name) {
        return stateNamed(name, states).has_value();
    };
    const bool isTitleCase = isCapitalised(token) && token.text.substr(1) == textOf(text).substr(1);
    // Where the states take up much of the alphabet, any word could be spelled with them.
    const bool isPlainlyWord = states.size() > maxDigitStates && text.size() > 2
                               && (isTitleCase || wordOf(token).roles != 0);
    if (token.kind != Token::Word || keywordOf(token.text)
        || (!isPlainlyWord && std::ranges::all_of(text, namesState))
        || states.join(u'-').split(u'-').contains(text, Qt::CaseInsensitive))
        return false;
    // A row of letters uses one of these pairs, perhaps with a typo. Chinese has words of one
    // letter.
    qsizetype inPair = 0;
    for (const Text pair : {u"xo", u"bw", u"yn", u"tf"})
        inPair = std::max(inPair, text.count(pair[0]) + text.count(pair[1]));
    const qsizetype letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    const bool hasVowel = holdsAnyOf(textOf(text), u"aeiouy")
                          || !std::ranges::all_of(text, [](QChar c) { return c <= u'z'; });
    const bool isName = isTitleCase && letters > inPair;
    return text.back().script() == QChar::Script_Han || (letters > 2 && wordOf(token).roles != 0)
           || (letters > 1 && hasVowel && !holdsOnly(token.text, u"01IlOo")
               && (2 * inPair <= letters || isName));
}

/// A cell, or a label or a light's name such as "3" or "B".
bool isCellLike(const Token &term, const QStringList &states = {})
{
    if (term.kind == Token::Number)
        return term.text.size() == 1 || holdsOnly(term.text, u"01");
    return !isWord(term, states);
}

/// Whether the terms could hold a row, as "first 1101" does, or a button, as "A wakes 2 and 3"
/// does.
bool hidesCells(std::vector<Token> terms)
{
    constexpr std::size_t longestNumber = 4;
    std::erase_if(terms, [](const Token &term) { return term.is(u"and"); });
    // A heading has a number of its own, as in "Level 101".
    if (terms.size() > 1 && wordOf(terms[0]).has(Heading) && terms[1].text.size() <= longestNumber)
        terms.erase(terms.begin() + 1);
    const auto isRun = [](const Token &term) {
        return term.text.size() > 2 && holdsOnly(term.text, u"01xXoO");
    };
    const auto isSingle = [](const Token &term) {
        return term.kind == Token::Word ? term.text.size() == 1 && isCapitalised(term)
                                        : isCellLike(term);
    };
    const auto bothSingle = [&](const Token &a, const Token &b) {
        return isSingle(a) && isSingle(b);
    };
    return std::ranges::any_of(terms, isRun)
           || std::ranges::adjacent_find(terms, bothSingle) != terms.end()
           || (std::ranges::count_if(terms, isSingle) > 1 && isSingle(terms.front()));
}

/// Whether the line is laid out as a setting is. "Level: 3" and "Zelda: The Tower" are not.
bool isLikeSetting(Text line)
{
    const std::size_t sign = line.find_first_of(u":=→>");
    if (sign == Text::npos || hasRole(line.substr(0, sign), Heading))
        return false;
    const Token next = firstToken(line.substr(sign + 1));
    if (next.kind == Token::End)
        return hasRole(line, Thing);
    const bool isSubtitle = line[sign] == ':' && isCapitalised(next) && isWord(next);
    return next.isName() && !isSubtitle;
}

} // namespace

bool hasWord(Text text, const QStringList &states)
{
    return std::ranges::any_of(termsOf(text),
                               [&](const Token &term) { return isWord(term, states); });
}

bool hasRole(Text text, int roles)
{
    return std::ranges::any_of(termsOf(text),
                               [=](const Token &term) { return wordOf(term).has(roles); });
}

bool isRow(Text line, const QStringList &states)
{
    const std::vector<Token> terms = termsOf(line);
    const auto words =
        std::ranges::count_if(terms, [&](const Token &term) { return isWord(term, states); });
    const auto cells =
        std::ranges::count_if(terms, [&](const Token &term) { return isCellLike(term, states); });
    return words == 0 || cells >= (wordOf(terms.front()).has(Heading) ? 3 : 2) * words;
}

bool isTitle(Text line)
{
    constexpr int mostTerms = 10;
    constexpr int mostLowerCaseWords = 5;
    constexpr std::size_t longestTitle = 80;
    const std::vector<Token> terms = termsOf(line);
    if (std::ssize(terms) > mostTerms || withoutEmptyCells(line).size() > longestTitle
        || hasRole(line, Small | Play | Rule) || hidesCells(terms) || isLikeSetting(line))
        return false;

    int ownWords = 0;
    int lowerCaseWords = 0;
    bool hasProperName = false;
    for (const Token &term : terms) {
        if (wordOf(term).has(Link))
            continue;
        ++ownWords;
        lowerCaseWords += QChar::isLower(firstCharacter(term.text)) ? 1 : 0;
        hasProperName = hasProperName || (isCapitalised(term) && wordOf(term).roles == 0);
    }
    if (ownWords == 0 || lowerCaseWords > mostLowerCaseWords)
        return false;
    const bool endsAsSentence =
        wordOf(terms.back()).has(AllOn) || (lowerCaseWords > 1 && line.ends_with('.'));
    return !endsAsSentence && (!hasRole(line, Loose) || (hasProperName && lowerCaseWords == 0));
}

} // namespace lightsout::parse
