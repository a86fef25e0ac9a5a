#pragma once

#include "core/parse/lines.h"
#include "core/parse/reading.h"

namespace lightsout::parse {

/// The value of "presses" in the middle of an alternating game.
constexpr auto darkFirstWords = "alternate, dark first";

/// The states from "4", or from their names. False if the words are neither.
bool chooseStates(RuleChoice &choice, const QStringList &words);

Error wrongStates();

/// The state that one word stands for, such as "on", "up" or "12". A number may be past the states.
std::optional<int> valueNamed(Text word, int states, const QStringList &names);

/// In lower case, and without a final stop or the empty cells of a spreadsheet.
QString valueOf(const Setting &setting);

/// Adds a setting to the options. Throws a Refusal for a wrong value, and for one that contradicts
/// the options.
void applySetting(const Setting &setting, ReadOptions &options);

/// Why no puzzle can have this setting, if none can.
std::optional<QString> faultOf(const Setting &setting);

} // namespace lightsout::parse
