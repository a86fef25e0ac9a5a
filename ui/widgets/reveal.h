#pragma once

#include <functional>

namespace lightsout {

class Board;
struct Context;

enum class Reveal { Outright, ByEditing };

/// Does something that shows the whole answer. In a scored game the player is asked first.
void revealThen(Context &context, const std::function<void()> &perform,
                Reveal how = Reveal::Outright);

/// Hands over the solution from the board on screen, if one is known. That counts as help.
void withSolution(Context &context, const std::function<void(const Board &)> &use);

} // namespace lightsout
