#pragma once

#include "core/base/error.h"
#include "core/board/puzzle.h"

#include <optional>

namespace lightsout {

// Making rules of a shape, changing them, and checking that their parts agree.

/// A size as a user gives it: see ShapeInfo::Sizing.
Size dimensionsOf(const Rules &rules);

/// Rules of two states. A node changes only itself, and each lever two lamps.
Rules rulesOfShape(Shape shape, Size dimensions);
/// Lamps in this rectangle, and levers that have no wires yet.
Rules lampsAndLevers(Size lamps, int leverCount);

/// Holes, locks, names and wires are kept where they fit. New buttons are as in rulesOfShape().
Rules resized(const Rules &rules, Size dimensions);
Design resized(const Design &design, Size dimensions);
/// Amounts are reduced again, and names for another number of states are dropped.
Rules withStates(Rules rules, int states);
Design withStates(Design design, int states);
/// Amounts are reduced where values come to go round.
Rules withEnds(Rules rules, bool endsStop);

/// A board that was written by itself, under these rules. It needs their rectangle, or a row with a
/// value for each light. Only one without holes may have dark lights in their place.
std::optional<Board> fittedTo(const Rules &rules, const Board &board, const Rules &written);
/// Makes such a board the goal, with its lights that do not count. False if it does not fit.
[[nodiscard]] bool setWrittenGoal(Puzzle &puzzle, const Board &board, const Rules &written);

inline Error lockedLever()
{
    return {Errors::tr("Only a light that is also a button can be locked, not a lever or a lamp.")};
}

inline Error valueTooHigh(qint64 value, int states)
{
    return {Errors::tr("A light cannot be %L1 where there are %L2 states.").arg(value).arg(states)};
}

inline Error noLightCounts()
{
    return {Errors::tr("No light counts for the goal, so there is nothing to solve. Give at least "
                       "one a value in place of “?”.")};
}

inline Error settingHasNoWayBack()
{
    return {Errors::tr("A button that sets a light has no way back, so it cannot turn both ways.")};
}

/// Why no button can have this wire. An amount that is added may be unreduced.
std::optional<Error> checkWire(const Wire &wire, const Rules &rules);
/// Why a shape cannot have these dimensions. Only a classic grid may have a side this long.
std::optional<Error> checkDimensions(Shape shape, Size dimensions, int longestSide = 0);
/// For a reader, before it allocates anything: the limit on the rectangle of these rules.
std::optional<Error> checkStoredSize(const Rules &rules, bool classic, int longestSide);
/// The same for complete rules. A board whose cells have names is never past maxCells.
std::optional<Error> checkStoredSize(const Design &design, int longestSide);
/// Why no puzzle can have these rules. Their cells must be within their size.
std::optional<Error> checkRules(const Rules &rules);
/// The same, and then the names.
std::optional<Error> checkDesign(const Design &design);

} // namespace lightsout
