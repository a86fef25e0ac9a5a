#pragma once

#include "core/levels/catalogue.h"
#include "core/parse/reading.h"

namespace lightsout {

// A file of levels, described in docs/formats.md.

inline constexpr auto packSuffix = "lightsoutpack";
constexpr int mostLevelsInPack = 500;
constexpr int longestPackTitle = 80;

/// Whether the text says that it is a pack, even if it is damaged.
bool isPack(QStringView text);

/// Nothing is solved, so a par is only what the file says, or 0. The fields that it does not know
/// are added to `passedOver`.
Result<Pack> readPack(const QByteArray &bytes, std::vector<PassedOver> *passedOver = nullptr);
QByteArray writePack(const Pack &pack);

/// One pack for each chapter. Their ids are made from the chapter's title and each puzzle, in place
/// of any in the file. So they are safe as file names, and a puzzle keeps its stars in a new
/// edition.
std::vector<Pack> asAddedPacks(const Pack &pack);

} // namespace lightsout
