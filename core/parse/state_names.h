#pragma once

#include "core/board/presets.h"
#include "core/parse/characters.h"

namespace lightsout::parse {

// Boards that are written in the names of their states, such as "north east" or arrows. The names
// become digits before any other stage sees the text.

/// The names that were chosen, or else the four arrows if a row of the text is written in them.
QStringList stateNamesFor(Text text, const RuleChoice &choice);

/// The state that a word stands for. An arrow also stands for a name of the same direction.
std::optional<int> stateNamed(const QString &word, const QStringList &names);

/// Whether at least half of the line's words are names of states.
bool isRowOfNames(const QString &line, const QStringList &names);

/// Keeps the lines and their numbers, and leaves titles alone. Throws a Refusal.
QString withDigitsForStates(Text text, const QStringList &names);

} // namespace lightsout::parse
