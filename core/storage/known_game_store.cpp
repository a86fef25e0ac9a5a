#include "core/storage/known_game_store.h"

#include <QUuid>

namespace lightsout {

std::vector<KnownGame> KnownGameStore::all()
{
    std::vector<KnownGame> games;
    for (const auto &[name, changed] : m_folder.list("games", {"*.json"})) {
        if (const DataFolder::Contents bytes = m_folder.read(name, checkWith(readKnownGame))) {
            games.push_back(*readKnownGame(*bytes));
            games.back().file = name;
        }
    }
    return games;
}

void KnownGameStore::store(const KnownGame &game)
{
    const QString name = game.file.isEmpty()
                             ? "games/" + QUuid::createUuid().toString(QUuid::Id128) + ".json"
                             : game.file;
    m_folder.replace(name, checkWith(readKnownGame), writeKnownGame(game));
}

void KnownGameStore::remove(const KnownGame &game)
{
    m_folder.replace(game.file, checkWith(readKnownGame), std::nullopt);
}

} // namespace lightsout
