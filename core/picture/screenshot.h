#pragma once

#include "core/game/document.h"
#include "core/picture/picture_reader.h"

namespace lightsout {

/// What Solve made of a screenshot when it came.
struct Arrival
{
    enum class Kind { First, Recognised, Pressed, Surprise, MovedOn, OtherPuzzle };

    Kind kind = Kind::First;
    /// That of the remembered game with its looks. It may be empty.
    QString gameName;
    /// The change since the last screenshot, as if it were the press that was asked for.
    std::optional<Observation> asPress;
    /// All such changes that were not taken for that press. One that comes again is taken.
    std::vector<Observation> passedOver;
};

/// The picture that a puzzle in Solve was read from. It lives in memory only.
struct Screenshot : Attachment
{
    /// Reads the picture.
    Screenshot(QImage picture, PictureHints itsHints);

    /// For a picture that has been read in another way.
    Screenshot(QImage picture, PictureReading itsReading)
        : image(std::move(picture))
        , reading(std::move(itsReading))
        , followsEarlier(true)
    {
    }

    /// Reads a new picture, with the looks of the earlier one if it shows the same game. One with
    /// more pixels than a screen shows is scaled down first.
    static Screenshot of(const QImage &image, const Screenshot *earlier = nullptr);

    QImage image;
    PictureHints hints;
    PictureReading reading;
    /// Its cells were compared with those of the earlier screenshot.
    bool followsEarlier = false;
    Arrival arrival;
};

using SharedScreenshot = std::shared_ptr<const Screenshot>;

/// A screenshot in which no board was found. It is shown for the player to copy from.
struct KeptPicture : Attachment
{
    explicit KeptPicture(SharedScreenshot picture) : screenshot(std::move(picture)) {}

    SharedScreenshot screenshot;
};

// Each of these is for the puzzle in Solve, and null if it has no such picture.

SharedScreenshot screenshotOf(const Document &document);
SharedScreenshot keptPictureOf(const Document &document);

/// The reading of that screenshot, with the puzzle's looks in the puzzle's order. Empty if it has
/// none, or has been given another size, shape or number of states.
std::optional<PictureReading> shownReading(const Document &document);

} // namespace lightsout
