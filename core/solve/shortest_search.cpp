#include "core/solve/shortest_search.h"

#include "core/solve/bit_vector.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

// There are 2^nullity solutions: four billion on 39 x 39. This search looks at few of them.
//
// Colour the cells in four classes by the parity of row and column, and join the classes in two
// halves: even-even with odd-odd, and the other two. A solution that beats the best so far weighs
// less than half of that best on one of the halves, so it is enough to list, for each half, the
// solutions that are that light on it.
//
// That list is cheap because, under classic rules, about half of the quiet patterns can be chosen
// to leave one class of a half alone, and most others to leave the other class alone. The two
// classes then vary independently: weigh the 2^(nullity / 2) choices for each, and try pairs in
// order of their summed weight until that reaches the bound.
//
// Nothing here assumes that structure. Patterns that touch both classes, or neither, are simply
// enumerated, so under other rules the search slows down to a walk through every solution.

namespace lightsout {
namespace {

using Basis = std::vector<BitVector>;

/// Bounds the memory: a list of choices has at most 2^22 entries.
constexpr std::size_t maxListedPatterns = 22;

/// A basis, recombined so that some vectors are independent on a mask and the rest are zero there.
struct Separation
{
    Basis visible;
    Basis hidden;
};

/// Each vector is changed only by those before it, and both parts keep their order.
Separation separate(const Basis &basis, const BitVector &mask)
{
    Separation result;
    std::vector<int> pivots;
    for (BitVector vector : basis) {
        for (std::size_t i = 0; i < pivots.size(); ++i) {
            if (vector.test(pivots[i]))
                vector ^= result.visible[i];
        }
        const int pivot = (vector & mask).firstSet();
        if (pivot >= 0)
            pivots.push_back(pivot);
        (pivot >= 0 ? result.visible : result.hidden).push_back(std::move(vector));
    }
    return result;
}

/// One class of cells, and the quiet patterns that change it but not the other class of its half.
struct Side
{
    BitVector cells;
    Basis patterns;
    /// For each weight on the class, the sums of patterns that give it, one bit a pattern.
    std::vector<std::vector<std::uint32_t>> choicesByWeight;

    void addChoice(BitVector &presses, std::uint32_t choice) const
    {
        for (; choice != 0; choice &= choice - 1)
            presses ^= patterns[std::countr_zero(choice)];
    }
};

class Search
{
public:
    Search(const BitVector &solution, const Basis &quietPatterns, Size size,
           const StopCheck &shouldStop)
        : m_quietPatterns(quietPatterns)
        , m_size(size)
        , m_counter(shouldStop)
        , m_varying(int(size.cellCount()))
        , m_best(solution)
    {
        for (const BitVector &pattern : quietPatterns)
            m_varying |= pattern;
        m_bestWeight = solution.countWithin(m_varying);
    }

    SearchResult run()
    {
        searchHalf(parityClass(0, 0), parityClass(1, 1));
        searchHalf(parityClass(0, 1), parityClass(1, 0));
        return {m_best.toBoard(m_size), !m_counter.isStopped()};
    }

private:
    BitVector parityClass(int rowParity, int columnParity) const
    {
        BitVector cells(int(m_size.cellCount()));
        for (const Cell cell : m_size.cells()) {
            if (cell.row % 2 == rowParity && cell.column % 2 == columnParity)
                cells.flip(m_size.indexOf(cell));
        }
        return cells & m_varying;
    }

    void searchHalf(const BitVector &firstClass, const BitVector &secondClass)
    {
        const Separation first =
            separate(separate(m_quietPatterns, secondClass).hidden, firstClass);
        const Separation second =
            separate(separate(m_quietPatterns, firstClass).hidden, secondClass);
        const Basis &touchNeither = first.hidden;
        std::array sides{Side{firstClass, first.visible}, Side{secondClass, second.visible}};

        Basis accountedFor = touchNeither;
        for (Side &side : sides) {
            side.patterns.resize(std::min(side.patterns.size(), maxListedPatterns));
            accountedFor.insert(accountedFor.end(), side.patterns.begin(), side.patterns.end());
        }
        forEachSum(m_best, complementOf(accountedFor), [&](const BitVector &start) {
            for (Side &side : sides)
                weighChoices(side, start);
            tryLightPairs(start, sides, touchNeither);
        });
    }

    /// The further patterns that it takes to span all the quiet ones.
    Basis complementOf(Basis patterns) const
    {
        const auto given = std::ssize(patterns);
        patterns.insert(patterns.end(), m_quietPatterns.begin(), m_quietPatterns.end());
        const Basis independent = separate(patterns, m_varying).visible;
        return {independent.begin() + given, independent.end()};
    }

    void weighChoices(Side &side, const BitVector &start)
    {
        side.choicesByWeight.assign(side.cells.countWithin(side.cells) + 1, {});
        std::uint32_t step = 0;
        forEachSum(start, side.patterns, [&](const BitVector &presses) {
            side.choicesByWeight[presses.countWithin(side.cells)].push_back(step ^ (step >> 1));
            ++step;
        });
    }

    void tryLightPairs(const BitVector &start, const std::array<Side, 2> &sides,
                       const Basis &touchNeither)
    {
        const auto &[first, second] = sides;
        for (int sum = 0; 2 * sum < m_bestWeight; ++sum) {
            for (int weight = 0; weight <= sum; ++weight) {
                if (weight >= std::ssize(first.choicesByWeight)
                    || sum - weight >= std::ssize(second.choicesByWeight))
                    continue;
                for (const std::uint32_t firstChoice : first.choicesByWeight[weight]) {
                    for (const std::uint32_t secondChoice : second.choicesByWeight[sum - weight]) {
                        if (m_counter.isStopped())
                            return;
                        BitVector presses = start;
                        first.addChoice(presses, firstChoice);
                        second.addChoice(presses, secondChoice);
                        forEachSum(std::move(presses), touchNeither,
                                   [this](const BitVector &candidate) { offer(candidate); });
                    }
                }
            }
        }
    }

    void offer(const BitVector &presses)
    {
        if (const int weight = presses.countWithin(m_varying); weight < m_bestWeight) {
            m_bestWeight = weight;
            m_best = presses;
        }
    }

    /// Visits the start plus every sum of the basis, in Gray-code order: one addition a step.
    template <typename Visit>
    void forEachSum(BitVector sum, const Basis &basis, Visit visit)
    {
        for (std::uint64_t step = 1; m_counter.step(); ++step) {
            visit(sum);
            const std::size_t next = std::countr_zero(step);
            if (next >= basis.size())
                return;
            sum ^= basis[next];
        }
    }

    const Basis &m_quietPatterns;
    Size m_size;
    StepCounter m_counter;
    /// The cells on which solutions differ. Only these are weighed.
    BitVector m_varying;
    BitVector m_best;
    int m_bestWeight = 0;
};

} // namespace

SearchResult findShortest(const Board &solution, const std::vector<Board> &quietPatterns,
                          const StopCheck &shouldStop)
{
    const Basis basis(quietPatterns.begin(), quietPatterns.end());
    return Search(BitVector(solution), basis, solution.size(), shouldStop).run();
}

} // namespace lightsout
