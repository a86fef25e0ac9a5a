#pragma once

#include "core/session/adviser.h"

class QWidget;

namespace lightsout {

enum class Reveal { Outright, BySolving };

/// Does something that shows the whole answer. In a scored game the player is asked first.
void revealThen(QWidget *window, Adviser &adviser, const std::function<void()> &perform,
                Reveal how = Reveal::Outright);

/// Hands over the solution from the board on screen, if one is known. That counts as help.
void withSolution(QWidget *window, Adviser &adviser, const std::function<void(const Board &)> &use);

} // namespace lightsout
