#pragma once

#include <QString>

#include <string_view>

namespace lightsout::parse {

/// A piece of the input. The stages of reading pass views around, so that the input is never copied
/// and a view's address tells which line it is in.
using Text = std::u16string_view;

/// A line is judged by no more than its start.
constexpr std::size_t judgedLength = 4096;

/// UTF-8, unless a byte order mark says otherwise. Bytes that cannot be decoded become `undecoded`.
QString decoded(const QByteArray &bytes);
constexpr char32_t undecoded = QChar::ReplacementCharacter;

inline Text textOf(const QString &string)
{
    return {QStringView(string).utf16(), std::size_t(string.size())};
}

inline QString stringOf(Text text)
{
    return QStringView(text).toString();
}

/// Removes the first character, which may be a surrogate pair.
inline char32_t takeCharacter(Text &text)
{
    const bool pair = QChar::isHighSurrogate(text.front()) && text.size() > 1;
    const char32_t character =
        pair ? QChar::surrogateToUcs4(text[0], text[1]) : char32_t(text.front());
    text.remove_prefix(pair ? 2 : 1);
    return character;
}

inline char32_t firstCharacter(Text text)
{
    return text.empty() ? 0 : takeCharacter(text);
}

/// Removes the first line and its end, which is LF, CRLF or CR.
Text takeLine(Text &text);

/// Removes the text up to the first of these characters, and that character.
Text takeUntil(Text &text, Text separators);

/// Any blank but a tab, which can stand between the cells of a spreadsheet.
bool isSpace(char32_t character);
/// A mark that has no look of its own.
bool isInvisible(char32_t character);
bool isQuote(char32_t character);
/// A vertical line, plain or from a box.
bool isBar(char32_t character);

inline bool isDigit(char32_t character)
{
    return character >= '0' && character <= '9';
}

/// Both remove blanks, tabs among them.
Text trimmedFront(Text text);
Text trimmed(Text text);
/// Without the empty cells that a spreadsheet puts around a line of words.
Text withoutEmptyCells(Text line);

/// The text from where the first view starts to where the second does.
inline Text between(Text from, Text to)
{
    return {from.data(), std::size_t(to.data() - from.data())};
}

inline bool holdsAnyOf(Text text, Text characters)
{
    return text.find_first_of(characters) != Text::npos;
}

inline bool holdsOnly(Text text, Text characters)
{
    return text.find_first_not_of(characters) == Text::npos;
}

inline bool equalsIgnoringCase(Text text, Text other)
{
    return text.size() == other.size()
           && QStringView(text).compare(QStringView(other), Qt::CaseInsensitive) == 0;
}

} // namespace lightsout::parse
