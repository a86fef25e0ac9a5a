#include "core/parse/characters.h"

#include <QStringDecoder>

#include <algorithm>
#include <bit>

namespace lightsout::parse {

QByteArray asUtf8(const QByteArray &bytes)
{
    const auto encoding = QStringDecoder::encodingForData(bytes);
    if (!encoding)
        return bytes;
    if (encoding == QStringDecoder::Utf8)
        return bytes.sliced(3);

    // In pieces, so that there is never a third copy of a large input.
    constexpr qsizetype piece = 1 << 20;
    QStringDecoder decoder(*encoding);
    QStringEncoder encoder(QStringEncoder::Utf8);
    QByteArray utf8;
    utf8.reserve(bytes.size() / 2 * 3);
    for (qsizetype at = 0; at < bytes.size(); at += piece) {
        const QString text =
            decoder(QByteArrayView(bytes).sliced(at, std::min(piece, bytes.size() - at)));
        utf8 += QByteArray(encoder(text));
    }
    return utf8;
}

char32_t takeWideCharacter(Text &text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = std::countl_one(lead);
    char32_t code = lead & (0x7f >> length);
    bool valid = length >= 2 && length <= 4 && length <= text.size();
    for (std::size_t i = 1; valid && i < length; ++i) {
        valid = (text[i] & 0xc0) == 0x80;
        code = code << 6 | (text[i] & 0x3f);
    }
    valid = valid && code >= 0x80 && code <= QChar::LastValidCodePoint;
    text.remove_prefix(valid ? length : 1);
    return valid ? code : lead;
}

Text takeLine(Text &text)
{
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const Text line(text.begin(), end);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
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
    for (Text rest = text; !rest.empty(); text = rest) {
        const char32_t character = takeCharacter(rest);
        if (character != '\t' && !isSpace(character) && !isInvisible(character))
            break;
    }
    return text;
}

Text trimmed(Text text)
{
    text = trimmedFront(text);
    for (std::size_t length = 1; length <= std::min<std::size_t>(3, text.size()); ++length) {
        const Text tail = text.substr(text.size() - length);
        // On its own, the last byte of a wide character can look like a blank of Latin-1.
        const bool continues = length < text.size() && (tail.front() & 0xc0) == 0x80
                               && (text[text.size() - length - 1] & 0x80) != 0;
        if (!continues && trimmedFront(tail).empty()) {
            text.remove_suffix(length);
            length = 0;
        }
    }
    return text;
}

bool equalsIgnoringCase(Text text, Text lowerCase)
{
    return text.size() == lowerCase.size()
           && qstrnicmp(text.data(), lowerCase.data(), text.size()) == 0;
}

} // namespace lightsout::parse
