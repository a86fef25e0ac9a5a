#include "core/search/information_set_search.h"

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
    ModVector best = presses;
    int bestTotal = best.total();

    /// Tries the solutions with from `least` to `most` presses on the pivots of these rows. A row
    /// is zero at the pivots before its own, so nothing needs to be undone.
    void tryAll(std::span<const Echelon::Row> rows, int least, int most)
    {
        if (rows.empty()) {
            if (least <= 0 && counter.step() && presses.total() < bestTotal) {
                best = presses;
                bestTotal = best.total();
            }
            return;
        }
        const Echelon::Row &row = rows.front();
        const int highest = presses.modulus() - 1;
        const int lead = row.lead();
        const int roomAfter = highest * (int(rows.size()) - 1);
        for (int value = presses.at(row.start) % lead;
             value <= std::min(highest, most) && !counter.isStopped(); value += lead) {
            if (least - value > roomAfter)
                continue;
            if (const int change = value - presses.at(row.start); change != 0)
                presses.addMultiple(row.vector, change / lead);
            tryAll(rows.subspan(1), least - value, most - value);
        }
        // Where leads are not 1, many branches end without a solution.
        if (lead != 1)
            counter.step();
    }
};

} // namespace

InformationSetSearch::InformationSetSearch(const QuietPatterns &patterns,
                                           const StopCheck &shouldStop)
    : m_solutionCount(patterns.orders.capped())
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

SearchResult InformationSetSearch::run(const Board &solution, const StopCheck &shouldStop,
                                       const SearchWatcher &watcher) const
{
    StopCheck check;
    Walk walk{ModVector(solution), StepCounter(check)};
    int fixed = 0;
    int round = 0;
    check = [&] {
        if (watcher)
            watcher(double(round) / (walk.bestTotal - fixed + 1),
                    [&] { return walk.best.toBoard(solution.size()); });
        return shouldStop && shouldStop();
    };
    for (const int cell : m_fixedCells)
        fixed += walk.presses.at(cell);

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
