#include "core/formats/known_game_file.h"

#include "core/formats/json_fields.h"
#include "core/formats/saved_game.h"

#include <QJsonDocument>

namespace lightsout {

namespace {

constexpr JsonFormat knownGameFormat{"lightsout-game", 1};

} // namespace

QByteArray writeKnownGame(const KnownGame &game)
{
    return knownGameFormat.write(
        {{"name", game.name},
         {"puzzle", QJsonDocument::fromJson(writeSavedGame(game.game)).object()}});
}

Result<KnownGame> readKnownGame(const QByteArray &utf8)
{
    const Result<QJsonObject> root = knownGameFormat.check(
        parseJsonObject(utf8), {Errors::tr("It is not a game that Lights Out has remembered.")});
    if (!root)
        return root.error();
    JsonFields fields(*root);
    const QString name = fields.string("name");
    if (fields.error())
        return *fields.error();
    const Reading<LoadedGame> puzzle =
        readSavedGame(QJsonDocument(root->value("puzzle").toObject()).toJson(),
                      {.longestSide = longestSideInWindow});
    if (!puzzle)
        return puzzle.error();
    return KnownGame{puzzle->game, name};
}

} // namespace lightsout
