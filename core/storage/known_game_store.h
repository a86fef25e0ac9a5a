#pragma once

#include "core/formats/known_game_file.h"
#include "core/storage/data_folder.h"

namespace lightsout {

/// Keeps each remembered game in a file of its own, so that copies of the program that share the
/// folder never write over each other's.
class KnownGameStore
{
public:
    explicit KnownGameStore(DataFolder &folder) : m_folder(folder) {}

    /// The newest first.
    std::vector<KnownGame> all();
    /// A game that has no file gets one.
    void store(const KnownGame &game);
    void remove(const KnownGame &game);

private:
    DataFolder &m_folder;
};

} // namespace lightsout
