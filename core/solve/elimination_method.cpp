#include "core/solve/elimination_method.h"

#include "core/search/block_search.h"
#include "core/search/split_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lightsout {

namespace {

/// For each cell, the cells that it is linked to and by what amount. Cells are numbered in reading
/// order.
using Links = std::vector<std::vector<std::pair<int, int>>>;

/// Eliminates the augmented matrix [links | identity]. The rows whose left half becomes zero are a
/// basis of the kernel.
Echelon eliminate(const Links &links, const std::vector<Cell> &rows, const Rules &rules,
                  const StopCheck &shouldStop)
{
    const int cells = int(links.size());
    Echelon echelon(2 * cells);
    for (const Cell cell : rows) {
        throwIfStopped(shouldStop);
        ModVector row(2 * cells, rules.states);
        for (const auto &[linked, amount] : links[rules.size.indexOf(cell)])
            row.set(linked, (amount + rules.states) % rules.states);
        row.set(cells + rules.size.indexOf(cell), 1);
        echelon.insert(std::move(row));
    }
    return echelon;
}

/// The split search can list 2^34 solutions in a few seconds. It does far better on a torus with
/// even sides, where the parity classes survive the wrap.
bool suitsSplitSearch(const Rules &rules, std::size_t nullity)
{
    const Rules torus{.size = rules.size, .wrap = true};
    const bool evenTorus =
        rules == torus && rules.size.width % 2 == 0 && rules.size.height % 2 == 0;
    return rules.states == 2 && nullity <= (evenTorus ? Tallies::maxPatterns : 34U);
}

} // namespace

EliminationMethod::EliminationMethod(Rules rules, const std::vector<Cell> &buttons,
                                     const StopCheck &shouldStop)
    : m_rules(std::move(rules))
    , m_cellCount(int(m_rules.size.cellCount()))
    , m_echelon(0)
{
    const Size size = m_rules.size;
    Links lightsOfButton(m_cellCount);
    Links buttonsOfLight(m_cellCount);
    for (const Cell button : buttons) {
        for (const auto &[light, amount, sets] : m_rules.wiresOf(button)) {
            if (sets || m_rules.uncounted.contains(light))
                continue;
            lightsOfButton[size.indexOf(button)].emplace_back(size.indexOf(light), amount);
            buttonsOfLight[size.indexOf(light)].emplace_back(size.indexOf(button), amount);
        }
    }

    m_echelon = eliminate(lightsOfButton, buttons, m_rules, shouldStop);
    std::vector<Echelon::Row> rows = m_echelon.rows(m_cellCount, shouldStop);
    for (const Echelon::Row &row : rows) {
        m_quietPatterns.basis.push_back(row.vector.toBoard(size, m_cellCount));
        m_quietPatterns.orders.factors.push_back(row.order());
    }
    // Under a symmetric wiring the invariants are the quiet patterns over again. As many buttons as
    // lights have no invariants if they have no quiet patterns.
    const std::vector<Cell> lights = m_rules.counted(m_rules.litBoard()).litCells();
    if (lights != buttons || (!rows.empty() && lightsOfButton != buttonsOfLight))
        rows = eliminate(buttonsOfLight, lights, m_rules, shouldStop).rows(m_cellCount, shouldStop);
    for (const Echelon::Row &row : rows) {
        m_invariants.emplace_back(row.vector.toBoard(size, m_cellCount));
        m_invariantCount.factors.push_back(row.order());
    }

    m_search = InformationSetSearch(m_quietPatterns, m_rules.bothWays, shouldStop);
}

std::optional<Board> EliminationMethod::pressesFor(const Board &task) const
{
    const ModVector rest = reduced(task);
    return rest.firstNonZero() < m_cellCount
               ? std::nullopt
               : std::optional(rest.toBoard(m_rules.size, m_cellCount));
}

EliminationMethod EliminationMethod::withoutBlockSearch() const
{
    EliminationMethod copy = *this;
    copy.m_planCache.reset();
    return copy;
}

const std::vector<BlockPlan> &EliminationMethod::blockPlans(const StopCheck &shouldStop) const
{
    std::unique_lock lock(m_planCache->mutex);
    if (!m_planCache->plans) {
        // Another thread that needs them meanwhile can still be stopped.
        lock.unlock();
        std::vector<BlockPlan> plans = planBlocks(m_quietPatterns, shouldStop);
        lock.lock();
        if (!m_planCache->plans)
            m_planCache->plans = std::move(plans);
    }
    return *m_planCache->plans;
}

// The information-set search is quick if the solution is short, which cannot be known beforehand.
// The block search takes a known time. So the first gets a share of that time, and then the second
// runs.
SearchResult EliminationMethod::shortest(const Board &solution, const StopCheck &shouldStop,
                                         const SearchWatcher &watcher) const
{
    constexpr double firstChecks = 5;
    constexpr double workForACheck = 4e6;
    constexpr double quickWork = 3e8;
    constexpr double hopelessWork = 1e13;
    if (!m_planCache)
        return shortestWithoutBlocks(solution, shouldStop, watcher);
    SearchResult result = m_search.run(solution, stopAfterChecks(firstChecks, shouldStop));
    if (result.proven)
        return result;
    try {
        const double work = blockSearchWork(shouldStop);
        if (work > quickWork && suitsSplitSearch(m_rules, m_quietPatterns.basis.size()))
            return shortestWithoutBlocks(result.presses, shouldStop, watcher);
        // A little of the block search gives a far shorter solution to fall back on.
        if (work > quickWork)
            result = searchBlocks(blockPlans(shouldStop), result.presses, m_rules.bothWays,
                                  stopAfterChecks(firstChecks, shouldStop), watcher);
        if (!result.proven && work > quickWork)
            result = m_search.run(
                result.presses,
                stopAfterChecks(work < hopelessWork ? work / workForACheck : HUGE_VAL, shouldStop),
                watcher);
        return result.proven ? result
                             : searchBlocks(blockPlans(shouldStop), result.presses,
                                            m_rules.bothWays, shouldStop, watcher);
    } catch (const Stopped &) {
        return result;
    }
}

SearchResult EliminationMethod::shortestWithoutBlocks(const Board &solution,
                                                      const StopCheck &shouldStop,
                                                      const SearchWatcher &watcher) const
{
    const std::vector<Board> &basis = m_quietPatterns.basis;
    if (!suitsSplitSearch(m_rules, basis.size()))
        return m_search.run(solution, shouldStop, watcher);

    // Run the information-set search briefly first: it proves short solutions quickly.
    SearchResult early = m_search.run(solution, stopAfterChecks(50, shouldStop));
    if (early.proven)
        return early;
    return findBestPatterns(
        Tallies::of(early.presses, basis), int(basis.size()), shouldStop, watcher,
        [&](PatternSet chosen) { return withPatterns(early.presses, basis, chosen); });
}

/// Among very many solutions it gives the best that a fixed amount of work finds.
Board EliminationMethod::withFewestButtons(const Board &shortest, const StopCheck &shouldStop) const
{
    constexpr double mostChecks = 128;
    return m_search.withFewestButtons(shortest, stopAfterChecks(mostChecks, shouldStop));
}

/// Picks the violated invariant with the smallest weights, which is the easiest to check by eye.
Board EliminationMethod::witnessFor(const Board &task) const
{
    const ModVector wrong(task);
    const auto rank = [&](const ModVector &weights) {
        return std::pair(weights.dot(wrong) == 0, weights.total());
    };
    return std::ranges::min_element(m_invariants, {}, rank)->toBoard(m_rules.size);
}

Board EliminationMethod::anyRepairFor(const Board &task) const
{
    return m_rules.darkBoard() - reduced(task).toBoard(m_rules.size);
}

LightShifts EliminationMethod::shiftsFor(const Board &task) const
{
    const auto sums = [this](const auto &sumUnder) {
        ModVector result(int(m_invariants.size()), m_rules.states);
        for (int i = 0; i < result.length(); ++i)
            result.set(i, sumUnder(m_invariants[i]));
        return result;
    };
    const ModVector missing(m_rules.darkBoard() - task);
    LightShifts shifts{sums([&](const ModVector &weights) { return weights.dot(missing); })};
    for (const Cell light : m_rules.lights())
        shifts.ofLights.emplace_back(light, sums([&](const ModVector &weights) {
                                         return weights.at(m_rules.size.indexOf(light));
                                     }));
    return shifts;
}

} // namespace lightsout
