#include "core/solve/par_limit.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <unordered_set>

// With two states, a set of presses is a shortest solution exactly when it holds no more than half
// of any quiet pattern, since adding that pattern would otherwise shorten it.
//
// A button in no quiet pattern can always be included. Each of the others is in half of all the
// solutions to a board, so the average solution has half of them, and the shortest no more: that
// is the limit. Where the quiet patterns are few, the true maximum is found by trying every
// number of presses in each group of buttons that lie in the same patterns.

namespace lightsout {
namespace {

constexpr int maxExactNullity = 6;
constexpr double maxCombinations = 1 << 18;

struct Group
{
    /// One bit for each basic quiet pattern that holds these buttons.
    unsigned signature = 0;
    int buttons = 0;
};

/// Adds the amount to the entry of every sum of basic patterns that holds the group.
void addToPatterns(std::vector<int> &patterns, const Group &group, int amount)
{
    for (unsigned sum = 1; sum < patterns.size(); ++sum) {
        if (std::popcount(sum & group.signature) % 2 != 0)
            patterns[sum] += amount;
    }
}

/// `room` is each pattern's size, less twice the presses that it holds so far.
int mostPresses(std::span<const Group> groups, std::vector<int> room)
{
    if (groups.empty())
        return 0;
    int most = 0;
    for (int presses = 0; presses <= groups.front().buttons && std::ranges::min(room) >= 0;
         ++presses) {
        most = std::max(most, presses + mostPresses(groups.subspan(1), room));
        addToPatterns(room, groups.front(), -2);
    }
    return most;
}

std::vector<Group> groupsOf(const std::vector<Board> &patterns, const Rules &rules)
{
    std::map<unsigned, int> sizes;
    for (const Cell button : rules.possibleButtons()) {
        unsigned signature = 0;
        for (const Board &pattern : patterns)
            signature = signature << 1 | unsigned(pattern.at(button));
        ++sizes[signature];
    }
    sizes.erase(0);
    std::vector<Group> groups;
    groups.reserve(sizes.size());
    for (const auto &[signature, buttons] : sizes)
        groups.push_back({signature, buttons});
    return groups;
}

} // namespace

ParLimit parLimitOf(const ExactSolver &solver)
{
    if (const std::int64_t cells = solver.rules().size.cellCount();
        cells > maxCells && solver.rules().isClassic())
        return {int(cells), solver.nullity() == 0};
    const std::vector<Board> patterns = solver.basicQuietPatterns();
    const std::vector<Cell> buttons = solver.rules().possibleButtons();
    const int states = solver.rules().states;
    int covered = 0;
    int twiceTheAverage = 0;
    for (const Cell button : buttons) {
        // Across the solutions to a board, the presses of this button differ in steps of this size.
        int step = states;
        for (const Board &pattern : patterns)
            step = std::gcd(step, pattern.at(button));
        covered += step < states ? 1 : 0;
        twiceTheAverage += states + step - 2;
    }
    const int uncovered = int(buttons.size()) - covered;
    const ParLimit byAverage{twiceTheAverage / 2, covered == 0, covered};
    if (states > 2 || solver.nullity() > maxExactNullity)
        return byAverage;

    const std::vector<Group> groups = groupsOf(patterns, solver.rules());
    std::vector<int> room(std::size_t{1} << solver.nullity());
    double combinations = 1;
    for (const Group &group : groups) {
        addToPatterns(room, group, group.buttons);
        combinations *= group.buttons + 1;
    }
    if (combinations > maxCombinations)
        return byAverage;
    return {uncovered + mostPresses(groups, room), true, covered};
}

std::optional<int> hardestOfFewBoards(const ExactSolver &solver, const Goal &goal)
{
    constexpr double mostSteps = 5e6;
    const Rules &rules = solver.rules();
    if (rules.size.cellCount() > maxCells)
        return std::nullopt;
    const std::vector<Board> goals = goal.boards(rules);
    const std::vector<Cell> buttons = rules.possibleButtons();
    const double boards = std::pow(10, (double(buttons.size()) * std::log10(rules.states))
                                           - solver.quietPatternCount().logarithm());
    if (boards * double(buttons.size()) * (1 + (double(rules.size.cellCount()) / 100))
            * double(goals.size())
        > mostSteps)
        return std::nullopt;

    std::unordered_set<ModVector, ModVector::Hash> effects;
    for (const Cell button : buttons) {
        Board lights = rules.darkBoard();
        rules.press(lights, button, -1);
        effects.emplace(lights);
    }
    std::vector<ModVector> farthest(goals.begin(), goals.end());
    std::unordered_set<ModVector, ModVector::Hash> seen(farthest.begin(), farthest.end());
    int presses = -1;
    for (ModVector next; !farthest.empty(); ++presses) {
        for (const ModVector &lights : std::exchange(farthest, {})) {
            for (const ModVector &effect : effects) {
                next = lights;
                next.addMultiple(effect, 1);
                if (seen.insert(next).second)
                    farthest.push_back(next);
            }
        }
    }
    return presses;
}

} // namespace lightsout
