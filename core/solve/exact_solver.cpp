#include "core/solve/exact_solver.h"

#include <cassert>
#include <utility>

namespace lightsout {

std::string Answer::solutionCount() const
{
    if (!solvable)
        return "0";
    std::string digits = "1"; // lowest first
    for (int i = 0; i < nullity; ++i) {
        int carry = 0;
        for (char &digit : digits) {
            carry += (digit - '0') * 2;
            digit = char('0' + carry % 10);
            carry /= 10;
        }
        if (carry > 0)
            digits += '1';
    }
    return {digits.rbegin(), digits.rend()};
}

// Buttons are taken in one at a time. What the earlier pivots cannot cancel of a button's lights
// becomes a new pivot. If they cancel everything, the presses used form a quiet pattern.
ExactSolver::ExactSolver(Rules rules)
    : m_rules(std::move(rules))
    , m_cellCount(int(m_rules.size.cellCount()))
    , m_pivots(m_cellCount)
{
    assert(m_rules.states == 2);
    for (const Cell button : m_rules.buttons()) {
        Combination combination{BitVector(m_cellCount), BitVector(m_cellCount)};
        combination.presses.flip(m_rules.size.indexOf(button));
        for (const Cell light : m_rules.lightsOf(button))
            combination.lights.flip(m_rules.size.indexOf(light));

        reduce(combination);
        if (const int first = combination.lights.firstSet(); first >= 0)
            m_pivots[first] = std::move(combination);
        else
            m_quietPatterns.push_back(std::move(combination.presses));
    }
}

std::vector<Board> ExactSolver::quietPatterns() const
{
    std::vector<Board> patterns;
    patterns.reserve(m_quietPatterns.size());
    for (const BitVector &pattern : m_quietPatterns)
        patterns.push_back(pattern.toBoard(m_rules.size));
    return patterns;
}

Answer ExactSolver::solve(const Board &initial, const Board &final) const
{
    Combination rest{BitVector(final - initial), BitVector(m_cellCount)};
    reduce(rest);
    if (const int stuckLight = rest.lights.firstSet(); stuckLight >= 0)
        return {.nullity = nullity(), .witness = witnessFor(stuckLight).toBoard(m_rules.size)};
    return {.solvable = true,
            .nullity = nullity(),
            .presses = rest.presses.toBoard(m_rules.size),
            .minimal = nullity() == 0 || initial == final};
}

Answer ExactSolver::shortened(Answer answer, const StopCheck &shouldStop) const
{
    if (!answer.solvable || answer.minimal)
        return answer;
    const SearchResult result =
        findShortest(BitVector(answer.presses), m_quietPatterns, m_rules.size, shouldStop);
    answer.presses = result.presses.toBoard(m_rules.size);
    answer.minimal = result.proven;
    return answer;
}

/// Clears the lights in reading order, until none is left or the first one has no pivot.
void ExactSolver::reduce(Combination &combination) const
{
    for (int light = combination.lights.firstSet(); light >= 0 && m_pivots[light];
         light = combination.lights.firstSet(light)) {
        combination.lights ^= m_pivots[light]->lights;
        combination.presses ^= m_pivots[light]->presses;
    }
}

// Start from the light on which the reduction stuck, and work backwards: wherever a pivot changes
// an odd number of the chosen lights, choose its own light too. Later pivots do not change that
// light, so they stay even. The pivots span all presses, so every press is even. What was left of
// the board has the stuck light and none before it, so it is odd.
BitVector ExactSolver::witnessFor(int stuckLight) const
{
    BitVector witness(m_cellCount);
    witness.flip(stuckLight);
    for (int light = stuckLight - 1; light >= 0; --light) {
        if (m_pivots[light] && m_pivots[light]->lights.countWithin(witness) % 2 != 0)
            witness.flip(light);
    }
    return witness;
}

} // namespace lightsout
