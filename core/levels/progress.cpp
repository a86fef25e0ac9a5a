#include "core/levels/progress.h"

#include "core/levels/daily.h"

#include <algorithm>
#include <bit>

namespace lightsout {
namespace {

template <typename T>
void keepLower(std::optional<T> &best, const std::optional<T> &other)
{
    if (other && (!best || *other < *best))
        best = other;
}

void mergeRecords(std::map<QString, Record> &records, const std::map<QString, Record> &others)
{
    for (const auto &[id, other] : others) {
        Record &best = records[id];
        const Record before = best;
        best.stars = std::max(best.stars, other.stars);
        keepLower(best.moves, other.moves);
        keepLower(best.time, other.time);
        best.isReplay = best.isReplay || (other.isReplay && best != before);
    }
}

} // namespace

int starsFor(const Game &game)
{
    if (!game.isPassed() || (game.isRevealed() && game.origin().kind == Origin::Kind::Daily))
        return 0;
    if (game.isAssisted())
        return 1;
    return game.cursor() == game.origin().par && !game.hasUndone() ? 3 : 2;
}

int starsLostByHelp(const Game &game)
{
    if (!game.isScored() || game.isAssisted() || game.isWon())
        return 0;
    return game.hasUndone() || game.repeats() > 0 || game.cursor() >= game.origin().par ? 1 : 2;
}

Progress Progress::ofPass(const Game &game, std::optional<int> par, bool isReplay)
{
    Progress progress{.gamesWon = game.isCounted() ? 0 : 1, .chaseNotes = chaseNotesOf(game)};
    Record record{.stars = starsFor(game), .isReplay = isReplay};
    // Whoever set up a puzzle may know its solution, and the clock starts at the first move.
    if (!game.isAssisted() && game.origin().kind != Origin::Kind::Edited) {
        record.moves = game.cursor();
        record.time = game.timePlayed();
        const Size size = game.rules().size;
        if (par > 1 && game.rules().isClassic())
            progress.bestTimes[{size.width, size.height, *par}] = game.timePlayed();
    }
    if (game.origin().kind == Origin::Kind::Level)
        progress.levels[game.origin().id] = record;
    else if (game.origin().kind == Origin::Kind::Daily && record.stars > 0)
        progress.dailies[game.origin().id] = record;
    return progress;
}

void Progress::merge(const Progress &other)
{
    mergeRecords(levels, other.levels);
    mergeRecords(dailies, other.dailies);
    for (const auto &[puzzleClass, time] : other.bestTimes) {
        auto &best = bestTimes.try_emplace(puzzleClass, time).first->second;
        best = std::min(best, time);
    }
    revealedDailies.insert(other.revealedDailies.begin(), other.revealedDailies.end());
    lessons.insert(other.lessons.begin(), other.lessons.end());
    for (const auto &[lastRow, topRow] : other.chaseNotes) {
        int &noted = chaseNotes.try_emplace(lastRow, topRow).first->second;
        noted = std::ranges::min(noted, topRow, {}, [](int presses) {
            return std::pair(std::popcount(unsigned(presses)), presses);
        });
    }
    gamesPlayed += other.gamesPlayed;
    gamesWon += other.gamesWon;
}

Record Progress::recordOf(const Origin &origin) const
{
    const auto &records = origin.kind == Origin::Kind::Daily ? dailies : levels;
    const auto found = records.find(origin.id);
    return found == records.end() ? Record() : found->second;
}

bool Progress::hasSeenAnswer(const Origin &origin) const
{
    return origin.kind == Origin::Kind::Daily
           && (dailies.contains(origin.id) || revealedDailies.contains(origin.id));
}

int Progress::starsIn(std::span<const Level> some) const
{
    int stars = 0;
    for (const Level &level : some)
        stars += recordOf(level.origin()).stars;
    return stars;
}

bool Progress::hasSolvedDaily(QDate day) const
{
    return std::ranges::any_of(
        dailyKinds, [&, this](DailyKind kind) { return dailies.contains(dailyId(day, kind)); });
}

int Progress::streak(QDate today) const
{
    QDate day = hasSolvedDaily(today) ? today : today.addDays(-1);
    int days = 0;
    for (; day.isValid() && hasSolvedDaily(day); day = day.addDays(-1))
        ++days;
    return days;
}

int Progress::longestStreak() const
{
    int longest = 0;
    for (const auto &[id, record] : dailies) {
        const QDate day = dailyDate(id);
        if (!hasSolvedDaily(day.addDays(1)))
            longest = std::max(longest, streak(day));
    }
    return longest;
}

} // namespace lightsout
