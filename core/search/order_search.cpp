#include "core/search/order_search.h"

#include "core/base/random.h"
#include "core/search/position_search.h"

#include <unordered_map>

namespace lightsout {

namespace {

/// The memory that one table of positions may take, roughly.
constexpr std::size_t bytesForPositions = std::size_t{150} << 20;
constexpr std::size_t bytesOfEntry = 48;
/// Enough to find that a game is stuck, or to search all of a tiny board.
constexpr std::size_t fewPositions = 2000;
constexpr int quickPlayouts = 4;
constexpr int fullPlayouts = 64;

template <typename Set>
class OrderFinder
{
public:
    OrderFinder(const OrderSearch &search, const StopCheck &shouldStop)
        : m_search(search)
        , m_puzzle(search.puzzle)
        , m_shouldStop(shouldStop)
        , m_counter(shouldStop)
    {
        for (const Board &solution : search.solutions) {
            Target target{
                m_puzzle.setOf(solution),
                m_puzzle.setOf(search.puzzle.rules.afterPresses(search.puzzle.initial, solution)),
                m_targets.size()};
            if (allowsSpares(target, 0) || allowsSpares(target, 1))
                m_targets.push_back(std::move(target));
        }
        std::ranges::sort(m_targets, {}, [](const Target &target) {
            return std::pair(target.presses.count(), target.number);
        });
    }

    OrderResult run()
    {
        const bool full = m_search.effort == Effort::Full;
        if ((m_targets.empty() && m_search.hasAllSolutions) || searchPositions(fewPositions))
            return result(true);
        playOut(full ? fullPlayouts : quickPlayouts);
        if (full && !m_best && searchPositions(maxPositions))
            return result(true);
        const bool exhausted = full && deepen();
        m_failed = {};
        if (m_best
            && ((exhausted && m_search.hasAllSolutions) || std::ssize(*m_best) <= m_search.atLeast))
            return result(true);
        // On a small board with very many solutions, the positions are the fewer.
        return result(exhausted && m_best && searchPositions(maxPositions));
    }

private:
    static constexpr std::size_t maxPositions =
        bytesForPositions / (3 * sizeof(Set) + bytesOfEntry);

    /// Keeps extend() within the smallest stack that a thread has on any platform.
    static constexpr int deepestRecursion = 16'000 / int(sizeof(Set));

    struct Target
    {
        /// The buttons to press an odd number of times.
        Set presses;
        Set goal;
        /// Breaks ties, so that every platform finds the same order.
        std::size_t number = 0;
    };

    OrderResult result(bool proven) const
    {
        OrderResult found{.proven = proven};
        if (m_best)
            std::ranges::transform(*m_best, std::back_inserter(found.order.emplace()),
                                   [this](int button) { return m_puzzle.cells[button]; });
        return found;
    }

    /// Whether the last press and the parity permit an order with this many spare pairs of presses.
    /// Only the parity of that number matters.
    bool allowsSpares(const Target &target, int spares) const
    {
        const int length = target.presses.count() + 2 * spares;
        const int onLit = m_puzzle.alternates() ? (length + int(m_puzzle.needsLit(0))) / 2 : length;
        return !m_puzzle.allowedBefore(target.goal, length - 1).isEmpty()
               && (!m_puzzle.hasParity
                   || (onLit + spares) % 2 == m_puzzle.parityOf(target.presses, m_puzzle.start));
    }

    bool searchPositions(std::size_t limit)
    {
        PositionSearch<Set> search(m_puzzle);
        if (!search.run(limit, m_counter))
            return false;
        m_best = search.order();
        return true;
    }

    /// Plays greedily, for some order to fall back on. Where none of the presses that are due can
    /// be made, it makes one of the nearest that can.
    void playOut(int tries)
    {
        Random random(0);
        for (int attempt = 0; attempt < tries && !m_targets.empty(); ++attempt) {
            if (attempt >= quickPlayouts && m_shouldStop && m_shouldStop())
                return;
            Set due = m_targets[attempt / 2 % m_targets.size()].presses;
            Set lights = m_puzzle.start;
            std::vector<int> order;
            const std::size_t limit = m_best ? m_best->size() - 1 : 8 * m_puzzle.cells.size() + 400;
            while (!isGoal(lights) && order.size() < limit) {
                Set choices = nearestTo(due, m_puzzle.allowed(lights, int(order.size())), random);
                if (choices.isEmpty())
                    break;
                for (int skipped = random.below(choices.count()); skipped > 0; --skipped)
                    choices.takeFirst();
                order.push_back(choices.takeFirst());
                due.flip(order.back());
                lights = lights ^ m_puzzle.changes[order.back()];
            }
            if (isGoal(lights))
                m_best = order;
        }
    }

    bool isGoal(const Set &lights) const { return std::ranges::count(m_puzzle.goals, lights) > 0; }

    /// Now and then it looks one step further, so that the play does not go round in a circle.
    Set nearestTo(Set near, const Set &allowed, Random &random) const
    {
        constexpr int stepsPerDetour = 24;
        if (random.below(stepsPerDetour) == 0 && near.count() < stepsPerDetour)
            near = widened(near);
        for (Set before; (near & allowed).isEmpty(); near = widened(near)) {
            if (std::exchange(before, near) == near)
                return allowed;
        }
        return near & allowed;
    }

    Set widened(Set buttons) const
    {
        Set all = buttons;
        for (int button = 0; (button = buttons.takeFirst()) >= 0;)
            all = all | m_puzzle.neighbours[button];
        return all;
    }

    /// Tries each length below that of the best order so far, shortest first. Returns whether it
    /// has tried them all.
    bool deepen()
    {
        if (m_targets.empty())
            return false;
        const int longest = m_best ? int(m_best->size()) - 1 : 4 * m_puzzle.buttons.count();
        for (int length = m_targets.front().presses.count(); length <= longest; ++length) {
            if (length > deepestRecursion)
                return false;
            for (const Target &target : m_targets) {
                const int extra = length - target.presses.count();
                if (extra < 0 || extra % 2 != 0 || !allowsSpares(target, extra / 2))
                    continue;
                m_path.clear();
                m_failed.clear();
                if (extend(m_puzzle.start, target.presses, extra / 2)) {
                    m_best = m_path;
                    return true;
                }
                if (m_counter.isStopped())
                    return false;
            }
        }
        return true;
    }

    /// Continues m_path until nothing is due. Pressing a button that is not due makes it due, and
    /// uses up a spare pair.
    bool extend(const Set &lights, const Set &due, int spares)
    {
        if (isGoal(lights))
            return true;
        // With one target, what is due settles the board and whose turn it is.
        const auto failed = m_failed.find(due);
        if ((failed != m_failed.end() && failed->second >= spares) || !m_counter.step()
            || sparesNeeded(lights, due) > spares)
            return false;
        const Set allowed = m_puzzle.allowed(lights, int(m_path.size()));
        for (const bool spare : {false, true}) {
            Set moves = spare ? (spares > 0 ? allowed - due : Set()) : allowed & due;
            for (int button = 0; (button = moves.takeFirst()) >= 0;) {
                m_path.push_back(button);
                if (extend(lights ^ m_puzzle.changes[button], due ^ m_puzzle.only(button),
                           spares - int(spare)))
                    return true;
                m_path.pop_back();
            }
        }
        if (m_failed.size() >= maxPositions)
            m_failed.clear();
        m_failed[due] = spares;
        return false;
    }

    /// A lower bound for lit-only play. The buttons that are due fall into connected groups. A
    /// group that is all dark, or has the wrong parity, needs a spare press in it or beside it.
    int sparesNeeded(const Set &lights, Set due) const
    {
        int needed = 0;
        Set served;
        while (!m_puzzle.alternates() && !due.isEmpty()) {
            Set toVisit = m_puzzle.only(due.takeFirst());
            Set group = toVisit;
            Set around = toVisit;
            for (int button = 0; (button = toVisit.takeFirst()) >= 0;) {
                around = around | m_puzzle.neighbours[button];
                const Set joined = m_puzzle.neighbours[button] & due;
                due = due - joined;
                group = group | joined;
                toVisit = toVisit | joined;
            }
            const bool stuck =
                (group & lights).isEmpty()
                || (m_puzzle.hasParity && m_puzzle.parityOf(group, lights) != group.count() % 2);
            if (stuck && (around & served).isEmpty()) {
                served = served | around;
                ++needed;
            }
        }
        return needed;
    }

    const OrderSearch &m_search;
    const OrderedPuzzle<Set> m_puzzle;
    const StopCheck &m_shouldStop;
    StepCounter m_counter;
    /// The solutions that the parity and the last press do not rule out, the smallest first.
    std::vector<Target> m_targets;
    std::optional<std::vector<int>> m_best;
    std::vector<int> m_path;
    /// For what was due, the most spare pairs that were not enough.
    std::unordered_map<Set, int, typename Set::Hash> m_failed;
};

} // namespace

OrderResult OrderSearch::run(const StopCheck &shouldStop) const
{
    using SmallSet = LightSet<1>;
    using MediumSet = LightSet<4>;
    using LargeSet = LightSet<maxCells / 64 + 1>;
    const std::int64_t lights = puzzle.rules.lightCount();
    if (lights <= SmallSet::capacity)
        return OrderFinder<SmallSet>(*this, shouldStop).run();
    if (lights <= MediumSet::capacity)
        return OrderFinder<MediumSet>(*this, shouldStop).run();
    return OrderFinder<LargeSet>(*this, shouldStop).run();
}

} // namespace lightsout
