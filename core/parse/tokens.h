#pragma once

#include "core/parse/characters.h"

#include <vector>

namespace lightsout::parse {

/// A piece of a line. Everything in the input but the cells of a row is read as tokens.
struct Token
{
    enum Kind {
        End,
        /// Letters, perhaps with digits, underscores and an apostrophe among them.
        Word,
        Number,
        /// Anything between double quotation marks.
        Quoted,
        /// "->", "=>" or "→".
        Arrow,
        /// One or more hyphens, dashes or minus signs.
        Dash,
        /// Any other character.
        Mark,
    };

    Kind kind = End;
    Text text;

    /// In either case.
    bool is(Text other) const { return equalsIgnoringCase(text, other); }
    /// Whether it is one of these marks.
    bool isAnyOf(Text marks) const { return kind == Mark && marks.find(text[0]) != Text::npos; }
    bool isName() const { return kind == Word || kind == Number || kind == Quoted; }
    /// Without any quotation marks.
    Text bare() const { return kind == Quoted ? text.substr(1, text.size() - 2) : text; }
    /// Whether no blank stands between this token and the next.
    bool touches(const Token &next) const { return text.data() + text.size() == next.text.data(); }
};

/// Removes the first token, and the blanks before it.
Token takeToken(Text &text);

inline Token firstToken(Text text)
{
    return takeToken(text);
}

/// The tokens at the start of a line, which are enough to tell what kind of line it is.
std::vector<Token> tokensOf(Text line);

/// The text from the start of one token to the end of another.
inline Text spanOf(const Token &first, const Token &last)
{
    return {first.text.data(), between(first.text, last.text).size() + last.text.size()};
}

/// What follows a token in the text that it came from, without blanks at the ends.
inline Text textAfter(const Token &token, Text text)
{
    return trimmed(text.substr(between(text, token.text).size() + token.text.size()));
}

} // namespace lightsout::parse
