#pragma once

#include "core/parse/characters.h"

#include <QStringList>

#include <cstdint>
#include <optional>

namespace lightsout::parse {

/// One of the ways to write a cell. The digits are the symbols 0 to 9.
using Symbol = std::uint8_t;

constexpr Symbol emptyCell = 10;
/// A check box without a tick. Unlike an empty cell, it is never padding.
constexpr Symbol emptyBox = 11;
constexpr int symbolCount = 80;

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

Meaning meaningOf(Symbol symbol);
QString nameOf(Symbol symbol);

/// The text with emoji in place of the names that chat programs copy them as, such as ":bulb:".
/// Null if it has no such name.
QString withEmojiForNames(Text text);

} // namespace lightsout::parse
