#pragma once

#include "core/solve/diagnosis.h"
#include "ui/picture/picture_reader.h"

namespace lightsout {

// What Solve says about a puzzle that was read from a screenshot.

/// What to do next with the picture.
QString pictureInstruction(const PictureReading &reading);
/// What an answer rests on that may be wrong. Empty if the reading is sure and has two states.
QString pictureCaveat(const PictureReading &reading);
/// The name of a goal that has every light in one state.
QString pictureGoalName(const PictureReading &reading, const Puzzle &puzzle);

/// The doubtful lights that still are as they were read.
Board doubtfulLights(const PictureReading &reading, const Puzzle &puzzle);
/// Those of the suspects that looked least like the others of their state. None if all were plain.
Board likelyMisread(const PictureReading &reading, const Diagnosis &diagnosis);

} // namespace lightsout
