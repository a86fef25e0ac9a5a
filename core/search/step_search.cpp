#include "core/search/step_search.h"

#include "core/search/step_walk.h"

#include <array>

namespace lightsout {

namespace {

/// Nearly every lock opens with just its net presses, and most others with a few more.
constexpr std::array slacks{0, 2, 8};
constexpr std::size_t bytesOfQuickSearch = std::size_t{1} << 18;

/// A tag has a field for the goal, and one for what is due of each free button.
constexpr int bitsOfTagField = 16;
constexpr std::size_t mostFreeButtons = 3;

int pressCountOf(const NetPresses &nets)
{
    int count = 0;
    for (const std::optional<int> net : nets)
        count += std::abs(net.value_or(0));
    return count;
}

/// The goals that the equations do not rule out, and the targets that they give.
class TargetLister
{
public:
    TargetLister(const Puzzle &puzzle, const PackedPuzzle &packed)
        : m_buttonCount(packed.buttons().size())
    {
        for (const Board &goal : puzzle.goals()) {
            NetEquations equations(puzzle.rules, packed.buttons(), puzzle.initial, goal);
            if (!equations.areContradictory())
                m_goals.emplace_back(packed.packed(goal), std::move(equations));
        }
        m_canList = !m_goals.empty() && puzzle.rules.endsStop && !puzzle.rules.setsLights()
                    && freeButtons().size() <= mostFreeButtons;
    }

    /// One for each goal, with the net presses that all of its plans have.
    StepWalk::Targets ofEveryPlan() const
    {
        StepWalk::Targets targets;
        for (const auto &[goal, equations] : m_goals)
            targets.all.push_back({goal, equations.fixedNets(), targets.all.size()});
        if (targets.all.size() > 1)
            targets.tagWeights.resize(m_buttonCount);
        return targets;
    }

    /// One for each solution of the equations with at most this many presses.
    std::optional<StepWalk::Targets> within(int presses) const
    {
        if (!m_canList)
            return std::nullopt;
        StepWalk::Targets targets;
        if (m_goals.size() > 1 || !freeButtons().empty())
            targets.tagWeights.resize(m_buttonCount);
        for (int field = 1; const std::size_t button : freeButtons())
            targets.tagWeights[button] = PackedPuzzle::Word{1} << bitsOfTagField * field++;
        for (PackedPuzzle::Word number = 0; const auto &[goal, equations] : m_goals) {
            const std::optional<std::vector<NetPresses>> solutions =
                equations.solutionsWithin(presses);
            if (!solutions)
                return std::nullopt;
            for (const NetPresses &nets : *solutions) {
                StepWalk::Target &target =
                    targets.all.emplace_back(StepWalk::Target{goal, nets, number});
                for (const std::size_t button : freeButtons())
                    target.tag += targets.tagWeights[button] * *nets[button];
            }
            ++number;
        }
        return targets;
    }

    /// The fewest presses of any solution of the equations, if they can be listed so far.
    std::optional<int> fewestPresses() const
    {
        constexpr int mostListed = 1 << (bitsOfTagField - 3);
        for (int presses = 8; presses <= mostListed; presses += presses / 2) {
            const std::optional<StepWalk::Targets> targets = within(presses);
            if (!targets)
                break;
            const auto countOf = [](const StepWalk::Target &target) {
                return pressCountOf(target.nets);
            };
            if (!targets->all.empty())
                return std::ranges::min(targets->all | std::views::transform(countOf));
        }
        return std::nullopt;
    }

private:
    /// They are the same for every goal.
    const std::vector<std::size_t> &freeButtons() const
    {
        return m_goals.front().second.freeButtons();
    }

    std::size_t m_buttonCount;
    std::vector<std::pair<PackedPuzzle::Position, NetEquations>> m_goals;
    bool m_canList = false;
};

} // namespace

OrderResult StepSearch::run(const StopCheck &shouldStop) const
{
    using enum StepWalk::Aim;
    const PackedPuzzle packed(puzzle);
    const TargetLister lister(puzzle, packed);
    const StepWalk::Targets everyPlan = lister.ofEveryPlan();
    const std::size_t bytes = effort == Effort::Quick ? bytesOfQuickSearch : mostBytes;
    StepCounter counter(shouldStop);

    const auto findAnyPlan = [&](std::size_t limit) {
        StepWalk walk(packed, everyPlan, AnyPlan, INT_MAX, counter);
        const std::optional<std::vector<Press>> plan = walk.run(limit);
        return OrderResult{plan, !plan && walk.hasSeenAll()};
    };
    // Some plan to fall back on comes first, in case the time runs out.
    OrderResult fallback = effort == Effort::Full ? findAnyPlan(bytesOfQuickSearch) : OrderResult();

    const std::optional<int> fewestNets = lister.fewestPresses();
    int fewest = std::max(atLeast, fewestNets.value_or(0));
    for (std::size_t pass = 0; pass <= slacks.size(); ++pass) {
        const bool isLast = pass == slacks.size();
        const int longest = isLast ? INT_MAX : fewestNets.value_or(0) + slacks.at(pass);
        const auto targets = isLast ? everyPlan : lister.within(longest);
        if (!targets || (!isLast && !fewestNets))
            continue;
        StepWalk walk(packed, *targets, Shortest, longest, counter);
        const std::optional<std::vector<Press>> plan = walk.run(bytes);
        if (plan || (isLast && walk.hasSeenAll()))
            return {plan, true};
        if (walk.isCutShort()) {
            fewest = std::max(fewest, walk.atLeast());
            break;
        }
        fewest = std::max(fewest, longest + 1);
    }
    if (!fallback.order)
        fallback = findAnyPlan(bytes);
    if (fallback.order && effort == Effort::Full)
        fallback.proven = std::ssize(*fallback.order) <= fewest;
    return fallback;
}

} // namespace lightsout
