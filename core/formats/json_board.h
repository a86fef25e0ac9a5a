#pragma once

#include "core/parse/board_text.h"

#include <QJsonObject>

namespace lightsout {

// A JSON object with a board in it, such as the command line prints.

bool holdsBoard(const QJsonObject &object);

/// The board has the object's states. A field that gives a goal or other rules is an error.
Reading<BareBoard> readJsonBoard(const QJsonObject &object, ReadOptions options);

} // namespace lightsout
