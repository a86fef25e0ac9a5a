#pragma once

#include "core/parse/statements.h"

namespace lightsout::parse {

/// The value of "presses" in the middle of an alternating game.
constexpr auto darkFirstWords = "alternate, dark first";

/// The states from "4", or from their names. False if the words are neither.
bool chooseStates(RuleChoice &choice, const QStringList &words);

/// Adds one of a description's settings to the options, if it is there. Throws a Refusal for a
/// wrong value, and for one that contradicts the options.
void applySetting(const Statements &statements, const QString &key, ReadOptions &options);

} // namespace lightsout::parse
