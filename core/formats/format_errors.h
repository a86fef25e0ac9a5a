#pragma once

#include "core/base/error.h"
#include "core/game/game.h"

// The errors that several formats have in common.

namespace lightsout {

inline Error newerVersion(qint64 found, int newestKnown)
{
    return {Errors::tr("It was written by a newer Lights Out, in format version %1. This one reads "
                       "up to version %2.")
                .arg(found)
                .arg(newestKnown),
            Error::Kind::NewerVersion};
}

inline Error tooManyMoves()
{
    return {Errors::tr("It has more moves than the limit of %L1.").arg(Game::maxMoves)};
}

/// The move is counted from 1.
inline Error badMove(qint64 number)
{
    return {Errors::tr("The file is damaged: move %L1 is not a button on this board.").arg(number)};
}

inline Error hasOwnRules()
{
    return {Errors::tr("It has rules of its own, and they are not the ones that were asked for."),
            Error::Kind::HasOwnRules};
}

inline std::optional<Error> checkTwoStates(const Rules &rules, const char *format)
{
    if (rules.states == 2 && rules.holes.empty())
        return std::nullopt;
    return Error{
        Errors::tr("%1 can hold only two states and no holes, so it would get this board wrong.")
            .arg(format)};
}

inline Error notText()
{
    return {Errors::tr("It is not text, and not a PBM picture. Other pictures cannot be read.")};
}

} // namespace lightsout
