#include "core/io/reader.h"

#include "core/io/board_text.h"
#include "core/io/saved_game.h"

#include <QStringDecoder>

namespace lightsout {
namespace {

/// UTF-8 unless a byte order mark says otherwise, with every line ending in '\n'.
QString decode(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    return text;
}

Result<LoadedGame> loadSavedGame(const QString &text, const ReadOptions &options)
{
    const auto game = readSavedGame(text.toUtf8());
    if (!game)
        return game.error();
    const Size size = game->rules().size;
    if (options.size && size != *options.size)
        return Error{.kind = Error::Kind::WrongSize, .size = size, .expectedSize = *options.size};
    return LoadedGame{*game, Format::SavedGame};
}

} // namespace

Result<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options)
{
    const QString text = decode(bytes);
    if (QStringView(text).trimmed().startsWith(u'{'))
        return loadSavedGame(text, options);
    if (text.contains(QChar::Null))
        return Error{Error::Kind::NotText};

    const auto board = readBoardText(text, options.size);
    if (!board)
        return board.error();
    return LoadedGame{Game(Puzzle::classic(*board)), Format::BoardText};
}

} // namespace lightsout
