#include "core/game/generator.h"

#include "core/board/sizes.h"
#include "core/solve/par_limit.h"

#include <algorithm>
#include <cmath>
#include <utility>

// Some random presses often have a shorter equivalent, so the generator builds the solution
// instead: it adds random presses, and keeps only those that leave the set a shortest solution of
// its own board. When no press can be added it drops a few and goes on, which lets it climb to
// the rare hardest boards. It asks the solver for lengths only, so which of two equally short
// solutions the solver prefers cannot change a seed's puzzle.

namespace lightsout {

namespace {

/// On 5 x 5 the grades have these pars, and on other boards the same proportions.
constexpr std::array parsOnFiveByFive{4, 7, 10, 13};

/// About half of the buttons, but below the par limit, near which puzzles are rare. The margin
/// grows with the spread of the lengths of a board's solutions.
int expertPar(const ParLimit &limit, int buttons, int nullity)
{
    const int spread = int(std::sqrt(double(limit.coveredButtons) * nullity));
    int margin = nullity <= 12 ? spread / 2 : spread;
    if (limit.exact)
        margin = limit.atMost > 4 ? 1 : 0;
    const int proportional = (buttons * parsOnFiveByFive.back() + 12) / 25;
    return std::max(1, std::min(proportional, limit.atMost - margin));
}

bool hasExactGrades(const Rules &rules)
{
    return rules.isClassic() && rules.size.cellCount() <= maxCells;
}

/// The spread above was fitted to small classic boards. Others can have far more quiet patterns.
int expertAim(const ParLimit &limit, const Rules &rules, int nullity)
{
    // Among so many solutions, only a very short one can be proven shortest in good time.
    if (constexpr int mostQuicklySearched = 52; rules.isClassic() && nullity > mostQuicklySearched)
        return std::max(rules.size.width, rules.size.height) / 4;
    const int proportional =
        (int(rules.buttonCount()) * (rules.states - 1) * parsOnFiveByFive.back() + 12) / 25;
    const int safe = rules.isClassic() ? limit.atMost * 2 / 5 : limit.atMost * 3 / 4;
    return std::max(1, std::min(proportional, limit.exact ? limit.atMost : safe));
}

// Limits on the work for a grade under other rules. The last counts one search's stop checks.
constexpr int maxTrials = 400;
constexpr int maxUnprovenTrials = 12;
constexpr int maxChecksOfTrial = 100;

/// Lists each button once for every further press that would not be a repeat.
std::vector<Cell> furtherPresses(const Rules &rules, const Board &presses)
{
    std::vector<Cell> buttons;
    for (const Cell button : rules.buttons())
        buttons.insert(buttons.end(), rules.states - 1 - presses.at(button), button);
    return buttons;
}

} // namespace

Generator::Generator(const Rules &rules, const StopCheck &shouldStop) : m_solver(rules, shouldStop)
{
    const ParLimit limit = parLimitOf(m_solver);
    m_parLimit = limit.atMost;
    m_expertPar = hasExactGrades(rules)
                      ? expertPar(limit, int(rules.buttonCount()), m_solver.nullity())
                      : expertAim(limit, rules, m_solver.nullity());
}

int Generator::parOf(Difficulty difficulty) const
{
    if (const int *par = std::get_if<int>(&difficulty))
        return *par;
    const int share = parsOnFiveByFive[std::size_t(std::get<Grade>(difficulty))];
    const int whole = parsOnFiveByFive.back();
    return std::max(1, (m_expertPar * share + whole / 2) / whole);
}

Result<GeneratedPuzzle> Generator::generate(Difficulty difficulty, std::uint64_t seed,
                                            const StopCheck &shouldStop) const
{
    const Rules &rules = m_solver.rules();
    const int par = parOf(difficulty);
    if (par < 1 || par > m_parLimit) {
        return Error{
            Errors::tr(
                "No %1 puzzle has par %L2. On that board, par is at least 1 and at most %L3.")
                .arg(sizeText(rules.size))
                .arg(par)
                .arg(m_parLimit),
            Error::Kind::ParImpossible};
    }

    const bool timed = std::holds_alternative<int>(difficulty);
    const StopCheck outOfTime = stopAfter(searchTime);
    const std::optional<Board> presses =
        growSolution(par, seed, !timed && !hasExactGrades(rules),
                     [&] { return (timed && outOfTime()) || (shouldStop && shouldStop()); });
    if (!presses || presses->isDark()) {
        return Error{Errors::tr("A search found no %1 puzzle of par %L2. Such puzzles are rare, if "
                                "there are any: try a lower par.")
                         .arg(sizeText(rules.size))
                         .arg(par),
                     Error::Kind::ParNotFound};
    }
    return GeneratedPuzzle{{rules,
                            rules.afterPresses(rules.darkBoard(), rules.darkBoard() - *presses),
                            rules.darkBoard()},
                           int(presses->total())};
}

std::optional<Board> Generator::growSolution(int par, std::uint64_t seed, bool settleForLess,
                                             const StopCheck &shouldStop) const
{
    const Rules &rules = m_solver.rules();
    Random random(seed);
    Board presses = rules.darkBoard();
    int trials = 0;
    int unproven = 0;
    for (;;) {
        std::vector<Cell> candidates = furtherPresses(rules, presses);
        random.shuffle(candidates);

        // Presses are tried in batches that grow while they succeed, and shrink when they fail.
        for (std::int64_t batch = par; !candidates.empty();) {
            batch = std::min({batch, par - presses.total(), std::int64_t{std::ssize(candidates)}});
            Board trial = presses;
            for (const Cell button : std::span(candidates).last(batch))
                trial.add(button, 1);
            int checks = 0;
            const Answer best = m_solver.shortened({.solvable = true, .presses = trial}, [&] {
                return shouldStop() || (settleForLess && ++checks > maxChecksOfTrial);
            });
            const bool fits = best.minimal && best.presses.total() == trial.total();
            unproven += best.minimal ? 0 : 1;
            if (shouldStop())
                return std::nullopt;
            if (fits)
                presses = std::move(trial);
            const bool worn =
                (++trials > maxTrials || unproven > maxUnprovenTrials) && !presses.isDark();
            if (presses.total() == par || (settleForLess && worn))
                return presses;
            if (fits || batch == 1)
                candidates.resize(candidates.size() - batch);
            batch = fits ? 2 * batch : (batch + 1) / 2;
        }

        if (settleForLess || presses.isDark())
            return presses;
        const std::vector<Cell> kept = presses.litCells();
        for (int drops = 1 + random.below(3); drops > 0; --drops)
            presses.set(kept[random.below(int(kept.size()))], 0);
    }
}

Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random)
{
    Puzzle puzzle{rules, final, final};
    while (puzzle.initial == final && rules.isPlayable()) {
        Board presses = rules.darkBoard();
        for (const Cell button : rules.buttons())
            presses.set(button, random.below(rules.states));
        puzzle.initial = rules.afterPresses(final, presses);
    }
    return puzzle;
}

} // namespace lightsout
