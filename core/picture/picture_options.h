#pragma once

#include "core/base/error.h"
#include "core/picture/picture_reader.h"

namespace lightsout {

// What --corners and --order say about a picture, in both programs.

/// From two opposite corners, or from all four. Empty if the numbers are neither.
std::optional<QPolygonF> cornersFromNumbers(const QStringList &words);

/// The look of a light such as "r1c2", or that of a colour such as "green".
std::optional<int> lookNamed(const PictureReading &reading, const QString &name);

/// The looks of the states, from a name for each. The last may be left out if all looks are states.
Result<std::vector<int>> orderNamed(const PictureReading &reading, const QStringList &names,
                                    bool areAllLooksStates);

} // namespace lightsout
