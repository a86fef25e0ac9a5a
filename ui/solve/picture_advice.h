#pragma once

#include "core/game/game.h"
#include "core/picture/picture_reader.h"
#include "core/solve/diagnosis.h"

namespace lightsout {

// What Solve says about a puzzle that was read from a screenshot.

/// What to do next with the picture.
QString pictureInstruction(const PictureReading &reading, const Game &game, bool hasAnswer);
/// What to check if there is no answer.
QString pictureSuspicion(const PictureReading &reading, bool hasSuspects);
/// What an answer rests on that may be wrong, and how to read its steps. It is usually empty.
QString pictureCaveat(const PictureReading &reading);
/// The name of a goal that has every light in one state.
QString pictureGoalName(const PictureReading &reading, const Puzzle &puzzle);

/// The doubtful lights that still are as they were read.
Board doubtfulLights(const PictureReading &reading, const Puzzle &puzzle);
/// Those of the suspects that looked least like the others of their state. None if all were plain.
Board likelyMisread(const PictureReading &reading, const Diagnosis &diagnosis);

} // namespace lightsout
