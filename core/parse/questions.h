#pragma once

#include "core/parse/reading.h"

// Every question that reading can raise, with its words and its choices. Each choice is the given
// options with one more filled in.

namespace lightsout::questions {

/// The most boards of one input that are offered to choose from.
constexpr int maxOfferedBoards = 200;

QString startAndGoalAdvice();

/// `other` is empty if the board has only one symbol.
Question whichIsOn(const ReadOptions &options, const QString &symbol, const QString &other);
/// A board without a 0 may count its states from 1.
Question howManyStates(const ReadOptions &options, int highestDigit, bool hasNoZero);
Question fromZeroOrOne(const ReadOptions &options, int states);
Question stripOrSquare(const ReadOptions &options, Size square);
/// The sizes are those that the board can have, with more or fewer of its empty lines.
Question darkOrPadding(const ReadOptions &options, const std::vector<Size> &sizes);
Question darkOrUnderline(const ReadOptions &options, Size withRow);
Question darkOrGap(const ReadOptions &options, Size withColumn);
/// For "1,0;0,0", which has this many numbers if its commas are decimal.
Question decimalsOrRows(const ReadOptions &options, int numbers);
Question whichBoard(const ReadOptions &options, int count);
/// The sizes are those that all the rows can have as one board. Twins are two boards of one size.
Question oneOrSeveral(const ReadOptions &options, int count, const std::vector<Size> &sizes,
                      bool areTwins);
/// Empty if the options let every unread line and field pass.
std::optional<Question> aboutUnread(const std::vector<PassedOver> &parts,
                                    const ReadOptions &options);
Question ownLight(const ReadOptions &options);
Question rowsOrBoards(const ReadOptions &options, Size asOneBoard);

} // namespace lightsout::questions
