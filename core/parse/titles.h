#pragma once

#include "core/parse/tokens.h"

#include <QStringList>

namespace lightsout::parse {

/// Whether the text has a word, as opposed to cells such as "XXOXO", "off" or the name of a state.
bool hasWord(Text text, const QStringList &states = {});
/// Whether it has no word, or far more cells than words.
bool isRow(Text line, const QStringList &states = {});

/// The test for every line that is not understood. A title is short, and has no word of the
/// puzzle's vocabulary and none of the small words that make a sentence.
bool isTitle(Text line);

/// Whether any word of the text has one of these roles, also inside quotation marks.
bool hasRole(Text text, int roles);

} // namespace lightsout::parse
