#include "core/formats/reader.h"

#include "core/base/byte_io.h"
#include "core/board/sizes.h"
#include "core/formats/pack_file.h"
#include "core/parse/refusal.h"

#include <QBuffer>
#include <QFileDevice>

namespace lightsout {

namespace {

/// Notes the format. A game with rules of its own has to agree with the options.
Reading<LoadedGame> checked(Reading<LoadedGame> read, const Format &format,
                            const ReadOptions &options)
{
    if (!read)
        return read;
    LoadedGame loaded = read.take();
    loaded.format = &format;
    const Rules &rules = loaded.game.rules();
    if (options.size && rules.lightSize() != *options.size)
        return wrongSize(rules.lightSize(), *options.size);
    if (loaded.hasOwnRules() && !format.has(Format::TakesOptions)) {
        if (const Result<Rules> asked = options.rules.appliedTo(rules); !asked || *asked != rules)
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
            return checked(std::move(*read), format, options);
    }
    return std::nullopt;
}

parse::Text withoutFence(parse::Text text)
{
    parse::Text inside = text;
    if (!parse::takeLine(inside).starts_with(u"```") || !inside.ends_with(u"```"))
        return text;
    return parse::trimmed(inside.substr(0, inside.size() - 3));
}

} // namespace

Reading<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    if (Attempt read = tryEachFormat(&Format::readBytes, buffer, options))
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
    const QString text = parse::decoded(bytes.take()); // The bytes are freed here.
    return readGameText(parse::textOf(text), options);
}

Reading<LoadedGame> readGameText(parse::Text text, const ReadOptions &options)
{
    const parse::Text content = withoutFence(parse::trimmed(text));
    if (content.find(u'\0') != parse::Text::npos)
        return notText();
    if (isPack(QStringView(content)))
        return Error{Errors::tr("It is a pack of levels, and not one puzzle. Open it in the game."),
                     Error::Kind::IsPack};
    Attempt read = tryEachFormat(&Format::readText, content, options);
    if (!read)
        return checked(withChosenRules(readBoardText(text, options), options), formatNamed("text"),
                       options);
    // The format counted its lines from the start of the content.
    const int linesBefore = parse::lineOf(content.data(), text) - 1;
    if (!*read)
        return read->movedDown<LoadedGame>(linesBefore);
    LoadedGame loaded = read->take();
    for (PassedOver &part : loaded.passedOver)
        part.line += part.line > 0 ? linesBefore : 0;
    return loaded;
}

} // namespace lightsout
