#pragma once

#include <QByteArray>
#include <QString>

#include <string_view>

namespace lightsout::parse {

/// A piece of UTF-8. The stages of reading pass views around, so that an input of any size is
/// never copied and a view's address tells its line.
using Text = std::string_view;

/// Without its byte order mark, and recoded if that mark says UTF-16 or UTF-32.
QByteArray asUtf8(const QByteArray &bytes);

char32_t takeWideCharacter(Text &text);

/// Removes the first character. A byte that is not UTF-8 is taken for Latin-1.
inline char32_t takeCharacter(Text &text)
{
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte >= 0x80)
        return takeWideCharacter(text);
    text.remove_prefix(1);
    return byte;
}

inline char32_t firstCharacter(Text text)
{
    return text.empty() ? 0 : takeCharacter(text);
}

/// Removes the first line and its end, which is LF, CRLF or CR.
Text takeLine(Text &text);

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

/// The text from where the first view starts to where the second does.
inline Text between(Text from, Text to)
{
    return {from.data(), std::size_t(to.data() - from.data())};
}

bool equalsIgnoringCase(Text text, Text lowerCase);

inline QString stringOf(Text text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace lightsout::parse
