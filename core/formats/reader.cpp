#include "core/formats/reader.h"

#include "core/base/byte_io.h"
#include "core/board/sizes.h"
#include "core/formats/description.h"
#include "core/formats/pack_file.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"

#include <QBuffer>
#include <QFileDevice>

namespace lightsout {

namespace {

/// No part of the input may be unread, and a game with rules of its own has to agree with the
/// options. The format is noted if it is given.
Reading<LoadedGame> checked(Reading<LoadedGame> read, const ReadOptions &options,
                            const Format *format = nullptr)
{
    if (!read)
        return read;
    LoadedGame loaded = read.take();
    if (format)
        loaded.format = format;
    if (const auto question = questions::aboutUnread(loaded.passedOver, options))
        return *question;
    const Rules &rules = loaded.game.rules();
    if (options.size && rules.lightSize() != *options.size)
        return wrongSize(rules.lightSize(), *options.size);
    if (loaded.hasOwnRules() && !loaded.format->has(Format::TakesOptions)) {
        const Design &own = loaded.game.design();
        if (const Result<Design> asked = options.rules.appliedTo(own); !asked || *asked != own)
            return hasOwnRules();
    }
    return loaded;
}

/// Tries one of the two readers of every format that has it.
template <typename Reader, typename Input>
Attempt tryEachFormat(Reader Format::*reader, Input &input, const ReadOptions &options)
{
    for (const Format &format : formats()) {
        if (Attempt read = format.*reader ? (format.*reader)(input, options) : std::nullopt)
            return checked(std::move(*read), options, &format);
    }
    return std::nullopt;
}

Attempt readBeforeDecoding(const QByteArray &bytes, const ReadOptions &options)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return tryEachFormat(&Format::readBytes, buffer, options);
}

parse::Text withoutFence(parse::Text text)
{
    parse::Text inside = text;
    if (!parse::takeLine(inside).starts_with(u"```") || !inside.ends_with(u"```"))
        return text;
    return parse::trimmed(inside.substr(0, inside.size() - 3));
}

/// Tries the formats that have a form of their own, and then reads what people write.
Reading<LoadedGame> readAnyFormat(parse::Text text, const ReadOptions &options)
{
    const parse::Text content = withoutFence(parse::trimmed(text));
    if (content.find(u'\0') != parse::Text::npos)
        return notText();
    if (isPack(QStringView(content)))
        return Error{Errors::tr("It is a pack of levels, and not one puzzle. Open it in the game."),
                     Error::Kind::IsPack};
    Attempt read = tryEachFormat(&Format::readText, content, options);
    if (!read)
        return checked(readWrittenPuzzle(text, options), options);
    // The format counted its lines from the start of the content.
    const int linesBefore = parse::lineOf(content.data(), text) - 1;
    if (!*read)
        return read->movedDown(linesBefore);
    LoadedGame loaded = read->take();
    for (PassedOver &part : loaded.passedOver)
        part.line += part.line > 0 ? linesBefore : 0;
    return loaded;
}

/// The place of the first byte that could not be decoded in this line, or in any for the line 0.
std::optional<Error> undecodedIn(parse::Text text, int line)
{
    parse::Text searched = text;
    for (parse::Text rest = text; line > 0; --line)
        searched = parse::takeLine(rest);
    const std::size_t at = searched.find(parse::undecoded);
    if (at == parse::Text::npos)
        return std::nullopt;
    parse::Refusal refusal{
        {Errors::tr("This is not valid UTF-8. Save the file again with the encoding UTF-8, "
                    "which a spreadsheet calls “CSV UTF-8”.")},
        searched.data() + at,
        true};
    refusal.locateIn(text);
    return refusal.error;
}

} // namespace

Reading<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options)
{
    if (Attempt read = readBeforeDecoding(bytes, options))
        return std::move(*read);
    return readGameText(parse::textOf(parse::decoded(bytes)), options);
}

Reading<LoadedGame> readGame(QFileDevice &device, const ReadOptions &options)
{
    if (Attempt read = tryEachFormat(&Format::readBytes, device, options))
        return std::move(*read);
    Result<QByteArray> bytes = readAll(device);
    if (!bytes)
        return bytes.error();
    // Only now is the size of a pipe known.
    if (Attempt read = readBeforeDecoding(*bytes, options))
        return std::move(*read);
    const QString text = parse::decoded(bytes.take()); // The bytes are freed here.
    return readGameText(parse::textOf(text), options);
}

Reading<LoadedGame> readGameText(parse::Text text, const ReadOptions &options)
{
    Reading<LoadedGame> read = readAnyFormat(text, options);
    if (read || (read.question() && read.error().kind != Error::Kind::Unread))
        return read;
    // Whatever else is wrong with such a line may only follow from its encoding.
    const bool isOfText = read.error().line > 0 || read.error().kind == Error::Kind::Other;
    const std::optional<Error> undecoded = isOfText && !parse::holdsAnyOf(text, {u"\0", 1})
                                               ? undecodedIn(text, read.error().line)
                                               : std::nullopt;
    return undecoded ? *undecoded : read;
}

} // namespace lightsout
