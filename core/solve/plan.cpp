#include "core/solve/plan.h"

#include "core/algebra/echelon.h"
#include "core/search/order_search.h"
#include "core/search/step_search.h"

#include <algorithm>

namespace lightsout {

namespace {

/// Up to here the search for an order is given every solution, which lets it prove more.
constexpr std::int64_t maxOrderedSolutions = 1 << 13;

/// One answer for each goal.
std::vector<Answer> answersByGoal(const ExactSolver &solver, const Puzzle &puzzle)
{
    std::vector<Answer> answers;
    for (const Board &goal : puzzle.goals())
        answers.push_back(solver.solve(puzzle.initial, goal));
    return answers;
}

/// Combines the witnesses of all uniform goals into one whose weights add up to 0. Its sum is then
/// 0 on every uniform board, and something else on this one. Elimination finds the coefficients.
Board witnessOfEveryState(const std::vector<Answer> &answers, const Puzzle &puzzle)
{
    constexpr int totalAt = 0;
    constexpr int sumAt = 1;
    constexpr int coefficientsAt = 2;
    const int states = puzzle.rules.states;
    Echelon echelon(coefficientsAt + states);
    for (int goal = 0; goal < states; ++goal) {
        const Board &weights = answers[goal].witness;
        ModVector row(coefficientsAt + states, states);
        row.set(totalAt, int(weights.total() % states));
        row.set(sumAt, int(weightedSum(weights, puzzle.initial) % states));
        row.set(coefficientsAt + goal, 1);
        echelon.insert(std::move(row));
    }
    const ModVector combination = echelon.rows(sumAt).front().vector;
    Board witness = puzzle.rules.darkBoard();
    for (int goal = 0; goal < states; ++goal) {
        for (int times = combination.at(coefficientsAt + goal); times > 0; --times)
            witness += answers[goal].witness;
    }
    return witness;
}

/// The shortest of the goals' answers, with the solutions of all counted.
Answer nearestGoal(std::vector<Answer> answers, const Puzzle &puzzle)
{
    if (answers.size() == 1)
        return std::move(answers.front());
    if (std::ranges::none_of(answers, &Answer::solvable))
        return {.witness = witnessOfEveryState(answers, puzzle)};
    std::erase_if(answers, [](const Answer &answer) { return !answer.solvable; });
    Answer best = *std::ranges::min_element(answers, {}, &Answer::length);
    best.minimal = best.length() == 0 || std::ranges::all_of(answers, &Answer::minimal);
    if (answers.size() > 1)
        best.solutions.factors.push_back(int(answers.size()));
    return best;
}

/// The answer that takes no account of order. Where buttons set lights, algebra has no say.
Answer unordered(const ExactSolver &solver, const Puzzle &puzzle)
{
    if (!puzzle.rules.setsLights())
        return nearestGoal(answersByGoal(solver, puzzle), puzzle);
    const bool isSolved = puzzle.isGoal(puzzle.initial);
    return {.solvable = true,
            .solutions = {},
            .presses = puzzle.rules.darkBoard(),
            .minimal = isSolved};
}

OrderResult findOrder(const ExactSolver &solver, const Puzzle &puzzle, const Answer &answer,
                      Effort effort, const StopCheck &shouldStop)
{
    const int atLeast = answer.minimal ? int(answer.length()) : 1;
    if (puzzle.rules.hasDialRules())
        return StepSearch{puzzle, atLeast, effort}.run(shouldStop);

    OrderSearch search{
        .puzzle = puzzle, .solutions = {answer.presses}, .atLeast = atLeast, .effort = effort};
    search.hasAllSolutions = answer.solutions.capped() <= maxOrderedSolutions;
    if (search.hasAllSolutions) {
        for (std::int64_t number = 1; number < answer.solutions.capped(); ++number)
            search.solutions.push_back(numberedSolution(solver, puzzle, answer.presses, number));
    }
    return search.run(shouldStop);
}

/// Looks for an order of the presses, given the answer that takes no account of order.
Answer ordered(const ExactSolver &solver, const Puzzle &puzzle, Answer answer, Effort effort,
               const StopCheck &shouldStop)
{
    const OrderResult result = findOrder(solver, puzzle, answer, effort, shouldStop);
    if (!result.order)
        return {.solutions = result.proven ? Count::none() : answer.solutions,
                .undecided = !result.proven};
    answer.setOrder(*result.order, puzzle.rules.size);
    answer.minimal = result.proven;
    return answer;
}

/// For any order of presses, where each button that is used is a step.
Answer withFewestSteps(const ExactSolver &solver, const Puzzle &puzzle, Answer shortest,
                       const StopCheck &shouldStop)
{
    std::vector<Answer> rivals{shortest};
    if (!puzzle.goal.isOneBoard()) {
        // Another goal may be as near. This gets little time, since it saves no press.
        constexpr double checksOfGoal = 64;
        for (Answer &answer : answersByGoal(solver, puzzle))
            rivals.push_back(
                solver.shortened(std::move(answer), stopAfterChecks(checksOfGoal, shouldStop)));
    }
    for (const Answer &rival : rivals) {
        if (!rival.solvable || rival.length() != shortest.length())
            continue;
        Board presses = solver.method().withFewestButtons(rival.presses, shouldStop);
        if (presses.litCells().size() < shortest.presses.litCells().size())
            shortest.presses = std::move(presses);
    }
    return shortest;
}

} // namespace

Answer anyPlan(const ExactSolver &solver, const Puzzle &puzzle)
{
    Answer answer = unordered(solver, puzzle);
    if (!answer.solvable || !puzzle.rules.isOrdered() || puzzle.isGoal(puzzle.initial))
        return answer;
    return ordered(solver, puzzle, std::move(answer), Effort::Quick, {});
}

Answer fewestPressesPlan(const ExactSolver &solver, const Puzzle &puzzle, Answer first,
                         const StopCheck &shouldStop, const SearchWatcher &watcher)
{
    if (first.isImpossible() || first.minimal)
        return first;
    if (puzzle.goal.isOneBoard() && !puzzle.rules.isOrdered())
        return solver.shortened(std::move(first), shouldStop, watcher);

    Answer best;
    if (puzzle.rules.dependsOnValues()) {
        best = unordered(solver, puzzle);
    } else {
        std::vector<Answer> answers = answersByGoal(solver, puzzle);
        // A search reports its best so far, which is a plan only where any order will do.
        for (Answer &answer : answers)
            answer = solver.shortened(std::move(answer), shouldStop,
                                      puzzle.rules.isOrdered() ? SearchWatcher() : watcher);
        best = nearestGoal(std::move(answers), puzzle);
    }
    if (!puzzle.rules.isOrdered())
        return best;
    best = ordered(solver, puzzle, std::move(best), Effort::Full, shouldStop);
    return first.solvable && (!best.solvable || first.length() < best.length()) ? first : best;
}

Answer shortestPlan(const ExactSolver &solver, const Puzzle &puzzle, Answer first,
                    const StopCheck &shouldStop, const SearchWatcher &watcher)
{
    Answer best = fewestPressesPlan(solver, puzzle, std::move(first), shouldStop, watcher);
    // With two states every press is a step, and a search for an order has counted the steps.
    if (!best.minimal || puzzle.rules.states == 2 || puzzle.rules.isOrdered()
        || best.solutions.capped() == 1)
        return best;
    return withFewestSteps(solver, puzzle, std::move(best), shouldStop);
}

Board numberedSolution(const ExactSolver &solver, const Puzzle &puzzle, const Board &first,
                       std::int64_t number)
{
    const std::int64_t perGoal = solver.quietPatternCount().capped();
    if (number < perGoal)
        return solver.withQuietPattern(first, number);
    const Board reached = puzzle.rules.afterPresses(puzzle.initial, first);
    std::vector<Answer> others = answersByGoal(solver, puzzle);
    others.erase(others.begin() + *puzzle.rules.commonState(reached));
    std::erase_if(others, [](const Answer &answer) { return !answer.solvable; });
    return solver.withQuietPattern(others[number / perGoal - 1].presses, number % perGoal);
}

} // namespace lightsout
