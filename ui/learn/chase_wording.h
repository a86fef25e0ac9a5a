#pragma once

#include "core/algebra/chase.h"
#include "core/learn/chase_tutor.h"

namespace lightsout {

/// The method in three sentences.
QString methodText(const Puzzle &puzzle);

/// What the tutor says: the next press and the reason for it, or why there is none.
QString adviceText(const ChaseAdvice &advice, const ChaseTutor &tutor, const Game &game);

} // namespace lightsout
