#pragma once

#include "core/picture/screenshot.h"
#include "core/solve/diagnosis.h"

namespace lightsout {

// What Solve says about a puzzle that was read from a screenshot.

/// What to do with the picture in the first step.
QString pictureInstruction(const PictureReading &reading, bool isFixing, bool isGoalTold);
/// What was made of a screenshot. Empty if that goes without saying.
QString arrivalText(const Arrival &arrival, const Design &design);
/// The name of a goal that has every light in one state.
QString pictureGoalName(const PictureReading &reading, const Puzzle &puzzle);

/// The doubtful lights that still are as they were read.
Board doubtfulLights(const PictureReading &reading, const Puzzle &puzzle);
/// Those of the suspects that looked least like the others of their state. None if all were plain.
Board likelyMisread(const PictureReading &reading, const Diagnosis &diagnosis);

} // namespace lightsout
