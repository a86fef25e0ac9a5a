#pragma once

#include "core/game/chase_notes.h"
#include "core/levels/catalogue.h"

#include <QDate>

#include <map>
#include <set>

namespace lightsout {

constexpr int maxStars = 3;

/// For a scored game: 1 for a pass, 2 without help, and 3 at par without help or undo. A daily
/// puzzle whose answer was revealed earns none, and so no day of a streak.
int starsFor(const Game &game);

/// How many stars a hint would take from the most that this try can still earn.
int starsLostByHelp(const Game &game);

/// The best of all the passes of one level or daily puzzle, each figure on its own.
struct Record
{
    int stars = 0;
    /// Of passes without help only.
    std::optional<int> moves;
    std::optional<std::chrono::milliseconds> time;
    /// For a daily puzzle: a figure comes from a try after the player had seen an answer.
    bool isReplay = false;

    bool operator==(const Record &) const = default;
};

/// Best times are compared among classic puzzles of one size and par.
struct PuzzleClass
{
    int width = 0;
    int height = 0;
    int par = 0;

    auto operator<=>(const PuzzleClass &) const = default;
};

/// All that a player has achieved. It only ever grows, by merging in what one game added.
struct Progress
{
    /// Both by the id in the game's Origin.
    std::map<QString, Record> levels;
    std::map<QString, Record> dailies;
    std::map<PuzzleClass, std::chrono::milliseconds> bestTimes;
    qint64 gamesPlayed = 0;
    qint64 gamesWon = 0;
    /// The ids of the daily puzzles whose whole answer has been shown.
    std::set<QString> revealedDailies;
    ChaseNotes chaseNotes;
    /// The ids of the lessons whose task has been done.
    std::set<QString> lessons;

    /// What a game that has just been passed adds. Without a par it sets no best time.
    static Progress ofPass(const Game &game, std::optional<int> par, bool isReplay = false);

    /// Keeps the better of every record, and adds the counts.
    void merge(const Progress &other);

    Record recordOf(const Origin &origin) const;
    /// Whether it is a daily puzzle that has been passed, or whose answer has been shown.
    bool hasSeenAnswer(const Origin &origin) const;
    int starsIn(std::span<const Level> some) const;
    bool hasSolvedDaily(QDate day) const;
    /// The days in a row up to today with any daily puzzle. It lives on until today's puzzle is
    /// missed.
    int streak(QDate today) const;
    int longestStreak() const;

    bool operator==(const Progress &) const = default;
};

} // namespace lightsout
