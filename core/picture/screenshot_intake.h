#pragma once

#include "core/picture/screenshot.h"
#include "core/session/session.h"

namespace lightsout {

/// Decides what a new screenshot is to Solve: a press in the puzzle that it has, another puzzle of
/// a game that it knows, or a new game.
class ScreenshotIntake
{
public:
    explicit ScreenshotIntake(Session &session);

    /// Returns false if it shows just the position that Solve has.
    bool take(Screenshot screenshot);
    /// Sets up a new puzzle, with the rule and the goal of any game that has its looks.
    void startPuzzle(Screenshot screenshot);
    /// Sets up the board as it was read, however doubtful, with no rule and no goal.
    void takeAsNewGame(const Screenshot &screenshot);

    /// The last screenshot could be taken the other way: as one press, or as another puzzle.
    bool canReconsider() const;
    void reconsider();

private:
    /// The reading with the looks of the puzzle in Solve, if it shows that game.
    std::optional<PictureReading> readingForPuzzle(const Screenshot &screenshot) const;
    bool showsSameBoard(const PictureReading &reading) const;
    void follow(Screenshot screenshot, const PictureReading &reading);
    void observe(Screenshot screenshot, const PictureReading &reading);
    /// The games that may have these looks, the one to believe first.
    std::vector<KnownGame> gamesWithLooksOf(const Screenshot &screenshot) const;

    Session &m_session;
    Document &m_document;
    Workbench &m_workbench;
};

/// The board as it was read. It gets as much of the rules and the goal of `earlier` as fits.
Puzzle puzzleLike(const Puzzle &earlier, const PictureReading &reading);

} // namespace lightsout
