#include "core/solve/exact_solver.h"

#include "core/solve/chasing_method.h"
#include "core/solve/elimination_method.h"

#include <utility>

namespace lightsout {

std::int64_t Answer::length() const
{
    if (!order.empty())
        return std::ssize(order);
    return bothWays ? std::ssize(sequence()) : presses.total();
}

std::vector<Step> Answer::steps(std::size_t atMost) const
{
    std::vector<Step> first = stepsOf(order);
    if (order.empty()) {
        for (const Cell button : presses.litCells(atMost)) {
            const int value = presses.at(button);
            first.push_back({button, bothWays ? reducedAmount(value, presses.states()) : value});
        }
    }
    first.resize(std::min(first.size(), atMost));
    return first;
}

std::vector<Press> Answer::sequence(std::size_t atMost) const
{
    std::vector<Press> first = pressesOf(steps(atMost));
    first.resize(std::min(first.size(), atMost));
    return first;
}

void Answer::setOrder(std::vector<Press> all, Size size)
{
    order = std::move(all);
    presses = Board(size, maxDigitStates);
    // Past one digit, a count keeps only its parity.
    for (const auto [button, direction] : order)
        presses.add(button, presses.at(button) + 1 < maxDigitStates ? 1 : -1);
}

ExactSolver::ExactSolver(Rules rules, const StopCheck &shouldStop) : m_rules(std::move(rules))
{
    if (m_rules.isClassic())
        m_method = std::make_shared<ChasingMethod>(m_rules.size);
    else
        m_method = std::make_shared<EliminationMethod>(m_rules, shouldStop);
}

ExactSolver::ExactSolver(Rules rules, std::shared_ptr<const Method> method)
    : m_rules(std::move(rules))
    , m_method(std::move(method))
{
}

Answer ExactSolver::solve(const Board &initial, const Board &final) const
{
    const Board task = m_rules.counted(initial - final);
    const bool solved = task.isDark();
    std::optional<Board> presses = solved ? m_rules.darkBoard() : m_method->pressesFor(task);
    if (!presses)
        return {.witness = m_method->witnessFor(task)};
    return {.solvable = true,
            .solutions = quietPatternCount(),
            .presses = std::move(*presses),
            .minimal = solved || nullity() == 0,
            .bothWays = m_rules.bothWays};
}

Answer ExactSolver::shortened(Answer answer, const StopCheck &shouldStop,
                              const SearchWatcher &watcher) const
{
    answer.bothWays = m_rules.bothWays;
    answer.minimal = answer.solvable && (answer.minimal || nullity() == 0);
    if (answer.solvable && !answer.minimal) {
        SearchResult result = m_method->shortest(answer.presses, shouldStop, watcher);
        answer.presses = std::move(result.presses);
        answer.minimal = result.proven;
    }
    return answer;
}

std::vector<Board> ExactSolver::basicQuietPatterns() const
{
    std::vector<Board> patterns(nullity());
    for (int i = 0; i < nullity(); ++i)
        patterns[i] = m_method->basicQuietPattern(i);
    return patterns;
}

Board ExactSolver::withQuietPattern(Board presses, std::int64_t number) const
{
    return addNumbered(std::move(presses), number, quietPatternCount(),
                       [this](int index) { return m_method->basicQuietPattern(index); });
}

} // namespace lightsout
