#include "core/solve/exact_solver.h"

#include <algorithm>
#include <utility>

namespace lightsout {

namespace {

/// For each cell, the cells that it is linked to, all numbered in reading order.
using Links = std::vector<std::vector<int>>;

/// Eliminates each button's links followed by the button itself. The rows that are left without
/// links are the combinations that cancel.
Echelon eliminate(const Links &links, const Rules &rules)
{
    const int cells = int(links.size());
    Echelon echelon(2 * cells);
    for (const Cell button : rules.buttons()) {
        ModVector row(2 * cells, rules.states);
        for (const int linked : links[rules.size.indexOf(button)])
            row.set(linked, 1);
        row.set(cells + rules.size.indexOf(button), 1);
        echelon.insert(std::move(row));
    }
    return echelon;
}

/// The parity split needs the plus pattern, and classes that still alternate across a seam.
bool splitsByParity(const Rules &rules, int nullity)
{
    constexpr int highestListedNullity = 44;
    const Rules evenTorus{.size = rules.size, .wrap = true};
    return rules.isClassic()
           || (rules == evenTorus && rules.size.width % 2 == 0 && rules.size.height % 2 == 0
               && nullity <= highestListedNullity);
}

} // namespace

ExactSolver::ExactSolver(Rules rules)
    : m_rules(std::move(rules))
    , m_cellCount(int(m_rules.size.cellCount()))
    , m_echelon(0)
{
    const Size size = m_rules.size;
    Links lightsOfButton(m_cellCount);
    Links buttonsOfLight(m_cellCount);
    for (const Cell button : m_rules.buttons()) {
        for (const Cell light : m_rules.lightsOf(button)) {
            lightsOfButton[size.indexOf(button)].push_back(size.indexOf(light));
            buttonsOfLight[size.indexOf(light)].push_back(size.indexOf(button));
        }
    }

    m_echelon = eliminate(lightsOfButton, m_rules);
    std::vector<Echelon::Row> rows = m_echelon.rows(m_cellCount);
    for (const Echelon::Row &row : rows) {
        m_quietPatterns.basis.push_back(row.vector.toBoard(size, m_cellCount));
        m_quietPatterns.orders.factors.push_back(row.order());
    }
    // Under a symmetric wiring the invariants are the quiet patterns over again.
    if (!rows.empty() && lightsOfButton != buttonsOfLight)
        rows = eliminate(buttonsOfLight, m_rules).rows(m_cellCount);
    for (const Echelon::Row &row : rows)
        m_invariants.emplace_back(row.vector.toBoard(size, m_cellCount));

    if (!m_rules.isClassic())
        m_search.emplace(m_quietPatterns);
}

Count ExactSolver::solvableBoards() const
{
    // There are as many sets of presses as boards, and each quiet pattern gives one of them twice.
    Count count = Count::power(m_rules.states, m_rules.buttons().size() - nullity());
    for (const int order : m_quietPatterns.orders.factors)
        count.factors.push_back(m_rules.states / order);
    return count;
}

Answer ExactSolver::solve(const Board &initial, const Board &final) const
{
    const ModVector rest = reducedTask(initial, final);
    if (rest.firstNonZero() < m_cellCount)
        return {.witness = witnessFor(final - initial)};
    return {.solvable = true,
            .solutions = m_quietPatterns.orders,
            .presses = rest.toBoard(m_rules.size, m_cellCount),
            .minimal = nullity() == 0 || initial == final};
}

Answer ExactSolver::shortened(Answer answer, const StopCheck &shouldStop) const
{
    answer.minimal = answer.solvable && (answer.minimal || nullity() == 0);
    if (!answer.solvable || answer.minimal)
        return answer;
    SearchResult result{answer.presses};
    const bool splits = splitsByParity(m_rules, nullity());
    if (m_search) {
        // Before the split, it only gets the time that it needs for a short solution.
        int checks = 0;
        result = m_search->run(result.presses, [&] {
            return (splits && ++checks > 50) || (shouldStop && shouldStop());
        });
    }
    if (splits && !result.proven)
        result = findShortest(result.presses, m_quietPatterns.basis, shouldStop);
    answer.presses = result.presses;
    answer.minimal = result.proven;
    return answer;
}

Board ExactSolver::remainder(const Board &initial, const Board &final) const
{
    return m_rules.darkBoard() - reducedTask(initial, final).toBoard(m_rules.size);
}

/// What presses leave of the difference from the goal, followed by those presses.
ModVector ExactSolver::reducedTask(const Board &initial, const Board &final) const
{
    return m_echelon.reduced(ModVector(initial - final, 2 * m_cellCount));
}

/// Of the invariants that the difference breaks, the lightest is the easiest to check by eye.
Board ExactSolver::witnessFor(const Board &difference) const
{
    const ModVector wrong(difference);
    const auto rank = [&](const ModVector &weights) {
        return std::pair(weights.dot(wrong) == 0, weights.total());
    };
    return std::ranges::min_element(m_invariants, {}, rank)->toBoard(m_rules.size);
}

} // namespace lightsout
