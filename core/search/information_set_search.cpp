#include "core/search/information_set_search.h"

#include "core/board/press.h"

#include <algorithm>
#include <utility>

// An information set is some buttons whose presses decide the whole solution. A board has room for
// several that share no button. If there are m, a solution of fewer than m * t presses has fewer
// than t on one of them. So the search tries the solutions with no press on a set, then those with
// one, and so on, until the best so far is within that bound. This is the method of Brouwer and
// Zimmermann for the least weight of a linear code.

namespace lightsout {

namespace {

using InformationSet = std::vector<Echelon::Row>;

constexpr std::size_t maxInformationSets = 24;
/// Up to here it is quickest to walk through every solution.
constexpr std::int64_t fewSolutions = 4096;

/// The information set whose pivots come earliest in this order of the cells.
InformationSet earliestSet(const std::vector<ModVector> &patterns, const std::vector<int> &order,
                           const StopCheck &shouldStop)
{
    const int length = int(order.size());
    Echelon echelon(length);
    for (const ModVector &pattern : patterns) {
        throwIfStopped(shouldStop);
        ModVector reordered = pattern;
        for (int i = 0; i < length; ++i)
            reordered.set(i, pattern.at(order[i]));
        echelon.insert(std::move(reordered));
    }
    InformationSet set = echelon.rows(0, shouldStop);
    for (Echelon::Row &row : set) {
        const ModVector reordered = row.vector;
        for (int i = 0; i < length; ++i)
            row.vector.set(order[i], reordered.at(i));
        row.start = order[row.start];
    }
    return set;
}

struct Walk
{
    ModVector presses;
    StepCounter counter;
    bool bothWays = false;
    ModVector best = presses;
    int bestTotal = best.pressCount(bothWays);

    /// Tries the solutions with from `least` to `most` presses on the pivots of these rows. A row
    /// is zero at the pivots before its own, so nothing needs to be undone.
    void tryAll(std::span<const Echelon::Row> rows, int least, int most)
    {
        if (rows.empty()) {
            if (least <= 0 && counter.step() && presses.pressCount(bothWays) < bestTotal) {
                best = presses;
                bestTotal = best.pressCount(bothWays);
            }
            return;
        }
        const Echelon::Row &row = rows.front();
        const int states = presses.modulus();
        const int lead = row.lead();
        const int roomAfter = (bothWays ? states / 2 : states - 1) * (int(rows.size()) - 1);
        for (int value = presses.at(row.start) % lead; value < states && !counter.isStopped();
             value += lead) {
            const int cost = pressesFor(value, states, bothWays);
            if (cost > most || least - cost > roomAfter)
                continue;
            if (const int change = value - presses.at(row.start); change != 0)
                presses.addMultiple(row.vector, change / lead);
            tryAll(rows.subspan(1), least - cost, most - cost);
        }
        // Where leads are not 1, many branches end without a solution.
        if (lead != 1)
            counter.step();
    }
};

/// Goes through the solutions that are as short as a shortest one, for that with the fewest
/// buttons.
struct TieWalk
{
    ModVector presses;
    StepCounter counter;
    bool bothWays = false;
    const int shortest = presses.pressCount(bothWays);
    ModVector best = presses;
    int fewestButtons = best.nonZeroCount();

    /// The pivots of the earlier rows have this many presses, on this many buttons.
    void tryAll(std::span<const Echelon::Row> rows, int made, int buttons)
    {
        if (!counter.step())
            return;
        if (rows.empty()) {
            if (presses.pressCount(bothWays) == shortest
                && presses.nonZeroCount() < fewestButtons) {
                best = presses;
                fewestButtons = best.nonZeroCount();
            }
            return;
        }
        const Echelon::Row &row = rows.front();
        for (int value = presses.at(row.start) % row.lead();
             value < presses.modulus() && !counter.isStopped(); value += row.lead()) {
            const int allMade = made + pressesFor(value, presses.modulus(), bothWays);
            const int allButtons = buttons + (value != 0 ? 1 : 0);
            if (allMade > shortest || allButtons >= fewestButtons)
                continue;
            presses.addMultiple(row.vector, (value - presses.at(row.start)) / row.lead());
            tryAll(rows.subspan(1), allMade, allButtons);
        }
    }
};

} // namespace

InformationSetSearch::InformationSetSearch(const QuietPatterns &patterns, bool bothWays,
                                           const StopCheck &shouldStop)
    : m_bothWays(bothWays)
    , m_solutionCount(patterns.orders.capped())
{
    const std::vector<ModVector> basis(patterns.basis.begin(), patterns.basis.end());
    std::vector<int> unused;
    const int cellCount = basis.empty() ? 0 : basis.front().length();
    for (int cell = 0; cell < cellCount; ++cell) {
        const bool varies =
            std::ranges::any_of(basis, [cell](const ModVector &p) { return p.at(cell) != 0; });
        if (varies)
            unused.push_back(cell);
        else
            m_fixedCells.push_back(cell);
    }

    std::vector<int> used = m_fixedCells;
    do {
        std::vector<int> order = unused;
        order.insert(order.end(), used.begin(), used.end());
        InformationSet set = earliestSet(basis, order, shouldStop);
        for (const Echelon::Row &row : set) {
            if (std::erase(unused, row.start) == 0)
                return;
            used.push_back(row.start);
        }
        m_sets.push_back(std::move(set));
    } while (m_solutionCount > fewSolutions && m_sets.size() < maxInformationSets
             && unused.size() >= basis.size());
}

Board InformationSetSearch::withFewestButtons(const Board &shortest,
                                              const StopCheck &shouldStop) const
{
    TieWalk walk{ModVector(shortest), StepCounter(shouldStop), m_bothWays};
    walk.tryAll(m_sets.front(), 0, 0);
    return walk.best.toBoard(shortest.size());
}

SearchResult InformationSetSearch::run(const Board &solution, const StopCheck &shouldStop,
                                       const SearchWatcher &watcher) const
{
    StopCheck check;
    Walk walk{ModVector(solution), StepCounter(check), m_bothWays};
    int fixed = 0;
    int round = 0;
    check = [&] {
        if (watcher)
            watcher(double(round) / (walk.bestTotal - fixed + 1),
                    [&] { return walk.best.toBoard(solution.size()); });
        return shouldStop && shouldStop();
    };
    for (const int cell : m_fixedCells)
        fixed += pressesFor(walk.presses.at(cell), solution.states(), m_bothWays);

    // Every solution that is still unseen has at least `round` presses on the sets together.
    const int sets = int(m_sets.size());
    for (; fixed + round < walk.bestTotal && !walk.counter.isStopped(); ++round) {
        const int presses = round / sets;
        if (m_solutionCount <= std::max<std::int64_t>(fewSolutions, walk.counter.steps())) {
            walk.tryAll(m_sets.front(), presses, walk.bestTotal - fixed - 1);
            break;
        }
        walk.tryAll(m_sets[round % sets], presses, presses);
    }
    return {walk.best.toBoard(solution.size()), !walk.counter.isStopped()};
}

} // namespace lightsout
