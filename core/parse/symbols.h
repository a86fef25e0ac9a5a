#pragma once

#include "core/parse/characters.h"

#include <cstdint>
#include <optional>

namespace lightsout::parse {

/// One of the ways to write a cell. The digits are the symbols 0 to 9.
using Symbol = std::uint8_t;

constexpr Symbol emptyCell = 10;
constexpr int symbolCount = 48;

enum class Meaning {
    Off,
    On,
    /// On for some people, and off for others.
    Unclear,
};

/// Letters count in either case.
std::optional<Symbol> symbolOf(char32_t character);
/// For "on", "off", "true" and "false".
std::optional<Symbol> keywordOf(Text word);
/// For what a user names as a symbol: a character or a keyword.
std::optional<Symbol> symbolNamed(const QString &name);

Meaning meaningOf(Symbol symbol);
QString nameOf(Symbol symbol);

} // namespace lightsout::parse
