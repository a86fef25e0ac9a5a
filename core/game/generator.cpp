#include "core/game/generator.h"

#include "core/board/sizes.h"
#include "core/game/game.h"
#include "core/solve/elimination_method.h"
#include "core/solve/par_limit.h"
#include "core/solve/plan.h"

#include <algorithm>
#include <cmath>
#include <utility>

// Some random presses often have a shorter equivalent, so the generator builds the solution
// instead: it adds random presses, and keeps only those that leave the set a shortest solution of
// its own board. When no press can be added it drops a few and goes on, which lets it climb to
// the rare hardest boards. It asks the solver for lengths only, so which of two equally short
// solutions the solver prefers cannot change a seed's puzzle. The exception is a grade that this
// search does not reach, which is cut from the hardest puzzle that the solver finds.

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

/// A small classic board with named states is dealt as other rules are, which its seeds depend on.
bool isDealtAsClassic(const Design &design)
{
    return design.rules.isClassic()
           && (design.appearance.isPlain() || design.rules.size.cellCount() > maxCells);
}

bool hasExactGrades(const Design &design)
{
    return isDealtAsClassic(design) && design.rules.size.cellCount() <= maxCells;
}

/// The spread above was fitted to small classic boards. Others can have far more quiet patterns.
int expertAim(const ParLimit &limit, const Design &design, int nullity)
{
    const Rules &rules = design.rules;
    const bool isClassic = isDealtAsClassic(design);
    // Among so many solutions, only a very short one can be proven shortest in good time.
    if (constexpr int mostQuicklySearched = 52; isClassic && nullity > mostQuicklySearched)
        return std::max(rules.size.width, rules.size.height) / 4;
    const int proportional =
        (int(rules.possibleButtons().size()) * (rules.states - 1) * parsOnFiveByFive.back() + 12)
        / 25;
    const int safe = isClassic ? limit.atMost * 2 / 5 : limit.atMost * 3 / 4;
    return std::max(1, std::min(proportional, limit.exact ? limit.atMost : safe));
}

// Limits on the work for a grade under other rules. The last counts one search's stop checks.
constexpr int maxTrials = 400;
constexpr int maxDialTrials = 48;
constexpr int maxUnprovenTrials = 12;
constexpr int maxChecksOfTrial = 100;

/// Buttons that change nothing count here. They take part in the shuffles and the par limit, so the
/// puzzle of a seed depends on them.
std::shared_ptr<const EliminationMethod> eliminationOfPossibleButtons(const Design &design,
                                                                      const StopCheck &shouldStop)
{
    const Rules &rules = design.rules;
    return isDealtAsClassic(design)
               ? nullptr
               : std::make_shared<EliminationMethod>(rules, rules.possibleButtons(), shouldStop);
}

/// Any part of a shortest solution is a shortest solution of its own board.
Board partOf(const Board &solution, int presses, Random &random)
{
    std::vector<Press> buttons = Answer{.presses = solution}.sequence();
    random.shuffle(buttons);
    Board part(solution.size(), solution.states());
    for (const Press press : std::span(buttons).first(presses))
        part.add(press.button, 1);
    return part;
}

/// Takes back presses from the start of a puzzle with dial rules, as far as it gets. It takes back
/// whole steps, since single presses in both directions would mostly cancel.
Puzzle dialsPlayedBackward(Puzzle puzzle, int presses, Random &random)
{
    const Rules &rules = puzzle.rules;
    const std::vector<Cell> buttons = rules.buttons();
    for (const Cell light : rules.uncounted)
        puzzle.initial.set(light, random.below(rules.states));
    for (int tries = 20 * presses; presses > 0 && tries > 0 && !buttons.empty(); --tries) {
        const Cell button = buttons[random.below(int(buttons.size()))];
        const Press press(button, rules.bothWays && random.below(2) == 0 ? -1 : 1);
        for (int times = 1 + random.below(rules.states - 1); times > 0 && presses > 0; --times) {
            Board before = puzzle.initial;
            rules.press(before, button, -press.direction);
            for (const Wire &wire : rules.wiresOf(button)) {
                if (wire.sets)
                    before.set(wire.light, random.below(rules.states));
            }
            Board after = before;
            rules.press(after, button, press.direction);
            if (after != puzzle.initial || rules.blockingLight(before, press)
                || puzzle.neededAfter(presses - 1).value_or(before.at(button)) != before.at(button))
                break;
            puzzle.initial = before;
            --presses;
        }
    }
    puzzle.darkFirst = puzzle.neededAfter(presses) == 0;
    return puzzle;
}

/// Takes back this many presses from a goal, each of which the order would have allowed. It prefers
/// buttons that it has not used up. Empty if there comes a point where none can be taken back.
std::optional<Puzzle> playedBackward(Puzzle puzzle, int presses, Random &random)
{
    const Rules &rules = puzzle.rules;
    const std::vector<Board> goals = puzzle.goals();
    puzzle.initial = goals[random.below(int(goals.size()))];
    // Such a walk goes round in circles much of the time.
    if (constexpr int detours = 6; rules.hasDialRules())
        return dialsPlayedBackward(std::move(puzzle), detours * presses, random);
    std::vector<Cell> buttons = rules.buttons();
    Board used = rules.darkBoard();
    while (presses-- > 0) {
        const std::optional<int> needed = puzzle.neededAfter(presses);
        std::optional<Cell> chosen;
        random.shuffle(buttons);
        for (const Cell button : buttons) {
            const bool changesItself =
                needed && std::ranges::binary_search(rules.lightsOf(button), button);
            if (needed && (puzzle.initial.at(button) != needed) != changesItself)
                continue;
            chosen = button;
            if (used.at(button) + 1 < rules.states)
                break;
        }
        if (!chosen)
            return std::nullopt;
        rules.press(puzzle.initial, *chosen, -1);
        used.add(*chosen, 1);
    }
    return puzzle;
}

/// Lists each button once for every further press that would not be a repeat.
std::vector<Cell> furtherPresses(const Rules &rules, const Board &presses)
{
    std::vector<Cell> buttons;
    for (const Cell button : rules.possibleButtons())
        buttons.insert(buttons.end(), rules.states - 1 - presses.at(button), button);
    return buttons;
}

} // namespace

Generator::Generator(Puzzle kind, const StopCheck &shouldStop)
    : m_kind(std::move(kind))
    , m_elimination(eliminationOfPossibleButtons(m_kind, shouldStop))
    , m_solver(m_elimination ? ExactSolver(m_kind.rules, m_elimination) : ExactSolver(m_kind.rules))
    , m_boundedSolver(m_elimination
                          ? ExactSolver(m_kind.rules, std::make_shared<EliminationMethod>(
                                                          m_elimination->withoutBlockSearch()))
                          : m_solver)
{
    const Rules &rules = m_kind.rules;
    m_kind.darkFirst = false;
    const ParLimit limit = parLimitOf(m_solver);
    // An order may press a button many times. No search could prove a par past this.
    if (rules.isOrdered())
        m_parLimit = 4 * int(rules.buttonCount()) * (rules.states - 1);
    else if (rules.bothWays)
        m_parLimit = std::min(limit.atMost, int(rules.buttonCount()) * (rules.states / 2));
    else if (limit.exact || rules.hasDialRules())
        m_parLimit = limit.atMost;
    else
        m_parLimit = hardestOfFewBoards(m_solver, m_kind.goal).value_or(limit.atMost);
    m_expertPar = hasExactGrades(m_kind)
                      ? expertPar(limit, int(rules.buttonCount()), m_solver.nullity())
                      : expertAim(limit, m_kind, m_solver.nullity());
    if (rules.bothWays && !rules.isOrdered())
        m_expertPar = std::max(1, std::min(m_expertPar, m_parLimit * 2 / 3));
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
    const bool timed = std::holds_alternative<int>(difficulty);
    if (m_parLimit == 0 && !rules.isOrdered()) {
        return Error{
            Errors::tr("Under these rules no press changes a light, so there is no puzzle."),
            Error::Kind::ParImpossible};
    }
    if (par < 1 || (par > m_parLimit && !rules.isOrdered() && timed)) {
        return Error{
            Errors::tr(
                "No %1 puzzle has par %L2. On that board, par is at least 1 and at most %L3.")
                .arg(sizeText(rules.lightSize()))
                .arg(par)
                .arg(m_parLimit),
            Error::Kind::ParImpossible};
    }

    const StopCheck outOfTime = stopAfter(searchTime);
    const StopCheck stop = [&] { return (timed && outOfTime()) || (shouldStop && shouldStop()); };
    std::optional<GeneratedPuzzle> made;
    Growth growth{.wasStuck = true};
    if (!m_kind.goal.isOneBoard() || rules.isOrdered() || rules.hasDialRules())
        made = par <= m_parLimit || !rules.isOrdered() ? scrambleAndSolve(par, seed, !timed, stop)
                                                       : std::nullopt;
    else if (timed || hasExactGrades(m_kind))
        growth = growSolution(m_solver, par, seed, false, stop);
    else
        growth.presses = solutionOfGrade(std::get<Grade>(difficulty), seed, stop);
    if (const std::optional<Board> &presses = growth.presses; presses && !presses->isDark())
        made = {{m_kind, rules.afterPresses(m_kind.goal.board(), rules.darkBoard() - *presses),
                 m_kind.goal},
                int(presses->total())};
    if (!made && (!timed || par == 1)) {
        return Error{Errors::tr("A search found no puzzle under these rules. It seems that no "
                                "press leads from another board to the goal."),
                     Error::Kind::ParNotFound};
    }
    if (!made && !growth.wasStuck) {
        return Error{Errors::tr("No %1 puzzle of par %L2 could be made in time, since proving a "
                                "par is slow under these rules. Try a lower par.")
                         .arg(sizeText(rules.lightSize()))
                         .arg(par),
                     Error::Kind::ParNotFound};
    }
    if (!made) {
        return Error{Errors::tr("A search found no %1 puzzle of par %L2. Such puzzles are rare, if "
                                "there are any: try a lower par.")
                         .arg(sizeText(rules.lightSize()))
                         .arg(par),
                     Error::Kind::ParNotFound};
    }
    return *made;
}

// The four grades of one seed must have rising pars, so all four are grown. If their pars rise,
// they are used as they are. If not, a grade that is too short or too long for its place in that
// order is cut from the hardest solution that can be found.
std::optional<Board> Generator::solutionOfGrade(Grade grade, std::uint64_t seed,
                                                const StopCheck &shouldStop) const
{
    constexpr int grades = gradeKeys.size();
    if (!m_elimination)
        return growSolution(m_solver, parOf(grade), seed, true, shouldStop).presses;
    std::array<Board, grades> grown;
    std::array<int, grades> aims{};
    for (int index = 0; index < grades; ++index) {
        std::optional<Board> presses =
            growSolution(m_boundedSolver, parOf(Grade(index)), seed, true, shouldStop).presses;
        if (!presses)
            return std::nullopt;
        grown.at(index) = std::move(*presses);
        aims.at(index) = std::max(parOf(Grade(index)), index > 0 ? aims.at(index - 1) + 1 : 1);
    }
    const Board &own = grown.at(int(grade));
    if (std::ranges::adjacent_find(grown, std::greater_equal(), &Board::total) == grown.end())
        return own;

    const Board hardest = hardestSolution(std::ranges::max(grown, {}, &Board::total),
                                          std::min(aims.back(), m_parLimit), seed, shouldStop);
    if (shouldStop())
        return std::nullopt;
    const int par = std::min(aims.at(int(grade)), int(hardest.total()) - (grades - 1 - int(grade)));
    Random random(seed);
    return own.total() == par || hardest.total() < grades ? own : partOf(hardest, par, random);
}

Board Generator::hardestSolution(Board hardest, int wanted, std::uint64_t seed,
                                 const StopCheck &shouldStop) const
{
    constexpr double workForAll = 3e9;
    constexpr double leastWorkOfATrial = 1e7;
    const Rules &rules = m_solver.rules();
    // Random boards are hard, and then single further presses climb higher.
    Random random(seed);
    const auto trials =
        int(workForAll / std::max(leastWorkOfATrial, m_elimination->blockSearchWork({})));
    for (int trial = 0; trial < trials && hardest.total() < wanted && !shouldStop(); ++trial) {
        Board presses = hardest;
        const std::vector<Cell> buttons = rules.possibleButtons();
        for (std::size_t count = trial % 4 == 0 ? 4 * buttons.size() * rules.states : trial % 4;
             count > 0; --count)
            presses.add(buttons[random.below(int(buttons.size()))], 1);
        const Answer best = m_solver.shortened({.solvable = true, .presses = presses}, shouldStop);
        if (best.minimal && best.length() >= hardest.total())
            hardest = best.presses;
    }

    return hardest;
}

Generator::Growth Generator::growSolution(const ExactSolver &solver, int par, std::uint64_t seed,
                                          bool settleForLess, const StopCheck &shouldStop) const
{
    const Rules &rules = m_solver.rules();
    Random random(seed);
    Board presses = rules.darkBoard();
    int trials = 0;
    int unproven = 0;
    bool wasStuck = false;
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
            const Answer best = solver.shortened({.solvable = true, .presses = trial}, [&] {
                return shouldStop() || (settleForLess && ++checks > maxChecksOfTrial);
            });
            const bool fits = best.minimal && best.presses.total() == trial.total();
            unproven += best.minimal ? 0 : 1;
            if (shouldStop())
                return {std::nullopt, wasStuck};
            if (fits)
                presses = std::move(trial);
            const bool worn =
                (++trials > maxTrials || unproven > maxUnprovenTrials) && !presses.isDark();
            if (presses.total() == par || (settleForLess && worn))
                return {presses, wasStuck};
            if (fits || batch == 1)
                candidates.resize(candidates.size() - batch);
            batch = fits ? 2 * batch : (batch + 1) / 2;
        }

        wasStuck = true;
        if (settleForLess || presses.isDark())
            return {presses, wasStuck};
        const std::vector<Cell> kept = presses.litCells();
        for (int drops = 1 + random.below(3); drops > 0; --drops)
            presses.set(kept[random.below(int(kept.size()))], 0);
    }
}

// What is left of a shortest plan is a shortest plan. So a puzzle that needs too many presses is
// played until the par is left.
std::optional<GeneratedPuzzle> Generator::scrambleAndSolve(int par, std::uint64_t seed,
                                                           bool settleForLess,
                                                           const StopCheck &shouldStop) const
{
    Random random(seed);
    std::optional<GeneratedPuzzle> best;
    int presses = par;
    const int trials = m_kind.rules.hasDialRules() ? maxDialTrials : maxTrials;
    for (int trial = 0; trial < trials || !settleForLess; ++trial) {
        if (shouldStop())
            return std::nullopt;
        const std::optional<Puzzle> puzzle = playedBackward(m_kind, presses + trial % 4, random);
        if (!puzzle)
            continue;
        int checks = 0;
        const Answer plan =
            fewestPressesPlan(m_boundedSolver, *puzzle, anyPlan(m_boundedSolver, *puzzle),
                              [&] { return ++checks > maxChecksOfTrial || shouldStop(); });
        if (!plan.minimal) {
            presses = settleForLess ? (presses + 1) / 2 : presses;
            continue;
        }
        Game game(*puzzle);
        for (const Press press : plan.sequence()) {
            // An alternating puzzle has to start with a lit press.
            if (plan.length() - game.cursor() > par || game.neededValue() == 0)
                game.press(press);
        }
        if (const int left = int(plan.length()) - game.cursor(); left > (best ? best->par : 0))
            best = {game.remainingPuzzle(), left};
        // Alternating presses may allow only every other par.
        const int shortfall = m_kind.rules.order == PressOrder::Alternate && settleForLess ? 1 : 0;
        if (best && best->par + shortfall >= presses)
            break;
    }
    return best;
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

Puzzle randomPuzzle(const Puzzle &kind, Random &random)
{
    Puzzle puzzle{kind, kind.goal.board(), kind.goal};
    for (int trial = 0; trial < maxTrials && puzzle.isGoal(puzzle.initial); ++trial) {
        if (kind.rules.isOrdered())
            puzzle =
                playedBackward(puzzle,
                               int(kind.rules.buttonCount()) * (kind.rules.states - 1) + trial % 2,
                               random)
                    .value_or(puzzle);
        else
            puzzle.initial = randomPuzzle(kind.rules, kind.goal.board(), random).initial;
    }
    return puzzle;
}

} // namespace lightsout
