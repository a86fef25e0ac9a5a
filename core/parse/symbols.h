#pragma once

#include "core/board/presets.h"
#include "core/parse/characters.h"

#include <QStringList>

#include <cstdint>
#include <optional>

namespace lightsout::parse {

/// One of the ways to write a cell. The numbers are the symbols 0 to 35.
using Symbol = std::uint8_t;

constexpr Symbol emptyCell = maxStates;
/// A check box without a tick. Unlike an empty cell, it is never padding.
constexpr Symbol emptyBox = emptyCell + 1;
/// The question mark of a light that does not count.
constexpr Symbol anyValue = emptyCell + 2;
constexpr int symbolCount = 110;

enum class Meaning {
    Off,
    On,
    /// On for some people, and off for others.
    Unclear,
};

/// Letters count in either case.
std::optional<Symbol> symbolOf(char32_t character);
/// For a word such as "on", "false" or "WAHR".
std::optional<Symbol> keywordOf(Text word);
/// For what a user names as a symbol: a character or a keyword.
std::optional<Symbol> symbolNamed(const QString &name);

/// The state that a word stands for. An arrow also stands for a name of the same direction.
std::optional<int> stateNamed(const QString &word, const QStringList &names);

/// The words that a row may have for its states: their names, or else the letters for 10 and more.
QStringList stateWords(const RuleChoice &choice);

Meaning meaningOf(Symbol symbol);
QString nameOf(Symbol symbol);

/// The text with emoji in place of the names that chat programs copy them as, such as ":bulb:".
/// Null if it has no such name.
QString withEmojiForNames(Text text);

} // namespace lightsout::parse
