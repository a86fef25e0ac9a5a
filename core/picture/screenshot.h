#pragma once

#include "core/board/puzzle.h"
#include "core/game/document.h"
#include "core/picture/picture_reader.h"

namespace lightsout {

/// The picture that a puzzle in Solve was read from. It lives in memory only.
struct Screenshot : Attachment
{
    /// Reads the picture.
    Screenshot(QImage picture, PictureHints itsHints);

    QImage image;
    PictureHints hints;
    PictureReading reading;

    /// Reads a new picture. One with more pixels than a screen shows is scaled down first.
    static Screenshot of(const QImage &image);

    /// False once the puzzle has been given another size, shape or number of states.
    bool fits(const Rules &rules) const;
    /// Takes over the order of the looks and the holes among them. False if the colours differ.
    bool keepOrderOf(const Screenshot &earlier);

    /// The board as it was read. It gets as much of the rules and the goal of `earlier` as fits.
    Puzzle puzzleAfter(const Puzzle &earlier) const;
    /// The same for another reading of one picture. It also keeps the lights and the holes that
    /// were set by hand, which are those in which `earlier` differs from `earlierReading`.
    Puzzle puzzleAfter(const Puzzle &earlier, const PictureReading &earlierReading) const;
};

using SharedScreenshot = std::shared_ptr<const Screenshot>;

/// The picture that the puzzle on screen was read from; null if there is none.
inline SharedScreenshot screenshotOf(const Document &document)
{
    return std::dynamic_pointer_cast<const Screenshot>(document.attachment());
}

} // namespace lightsout
