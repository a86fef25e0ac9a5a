#include "core/parse/characters.h"

#include <QStringDecoder>

#include <algorithm>

namespace lightsout::parse {

QString decoded(const QByteArray &bytes)
{
    return QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless)(bytes);
}

namespace {

bool isTrimmed(char16_t character)
{
    return character == '\t' || isSpace(character) || isInvisible(character);
}

} // namespace

Text takeLine(Text &text)
{
    const auto end = std::ranges::find_if(text, [](char16_t c) { return c == '\n' || c == '\r'; });
    const Text line(text.begin(), end);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with(u"\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

Text takeUntil(Text &text, Text separators)
{
    const Text piece = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.size(), piece.size() + 1));
    return piece;
}

bool isSpace(char32_t character)
{
    constexpr char32_t endOfFileInDos = 0x1a;
    return character != '\t' && (QChar::isSpace(character) || character == endOfFileInDos);
}

bool isInvisible(char32_t character)
{
    return character >= 0x200b
           && (character <= 0x200f || character == 0x2060 || character == 0xfe0e
               || character == 0xfe0f || character == 0xfeff);
}

bool isQuote(char32_t character)
{
    return character == '"' || character == '\'' || character == '`'
           || (character >= U'‘' && character <= U'‟');
}

bool isBar(char32_t character)
{
    return character == '|' || character == U'│' || character == U'┃' || character == U'║'
           || character == U'┆';
}

Text trimmedFront(Text text)
{
    return text.substr(std::ranges::find_if_not(text, isTrimmed) - text.begin());
}

Text trimmed(Text text)
{
    while (!text.empty() && isTrimmed(text.back()))
        text.remove_suffix(1);
    return trimmedFront(text);
}

Text withoutEmptyCells(Text line)
{
    constexpr Text empty = u",; \t";
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(empty)));
    return line.substr(0, line.find_last_not_of(empty) + 1);
}

} // namespace lightsout::parse
