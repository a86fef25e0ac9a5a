#include "core/solve/repair.h"

#include <optional>
#include <unordered_map>
#include <utility>

// A repair has to cause a given shift (see LightShifts). A breadth-first search lists the shifts
// that one, two, three... lights can cause, and meets in the middle: a repair of 2d lights is the
// sum of two listed shifts of d lights each.

namespace lightsout {

namespace {

/// The search is never cut short where there are no more shifts than this.
constexpr std::int64_t alwaysSearched = 1 << 16;
/// These two bound its time and memory elsewhere. Long shifts count for more.
constexpr std::int64_t maxLookUps = 1 << 22;
constexpr std::int64_t maxListedShifts = 1 << 20;
constexpr int invariantsPerUnitOfWork = 24;

class RepairSearch
{
public:
    RepairSearch(const ExactSolver &solver, const LightShifts &shifts, const StopCheck &shouldStop)
        : m_rules(solver.rules())
        , m_wanted(shifts.wanted)
        , m_counter(shouldStop)
        , m_workPerShift(solver.method().invariantCount().capped() <= alwaysSearched
                             ? 0
                             : 1 + m_wanted.length() / invariantsPerUnitOfWork)
    {
        m_reached.emplace(m_wanted.times(0), LastChange{});
        for (const auto &[light, shift] : shifts.ofLights) {
            for (int amount = 1; amount < m_rules.states; ++amount) {
                const auto [entry, isNew] =
                    m_reached.try_emplace(shift.times(amount), LastChange{light, amount});
                if (isNew)
                    m_singles.push_back(&*entry);
            }
        }
    }

    /// A smallest repair, unless it has at least `limit` lights or the search is cut short.
    std::optional<Board> run(int limit)
    {
        Level level = m_singles;
        if (m_reached.contains(m_wanted))
            return changesOf(m_wanted);
        for (const Entry *single : m_singles) {
            if (limit > 2 && meets(single->first))
                return changesOf(single->first) + changesOf(m_rest);
        }
        // Each odd size is ruled out before the next level is listed, so the first repair is the
        // smallest.
        for (int lights = 3; lights < limit && !isCutShort(); ++lights) {
            if (auto repair = extend(level, lights % 2 == 0))
                return repair;
        }
        return std::nullopt;
    }

    bool isCutShort() const
    {
        return m_counter.isStopped() || m_counter.steps() * m_workPerShift > maxLookUps
               || std::ssize(m_reached) * m_workPerShift > maxListedShifts;
    }

private:
    struct LastChange;
    using Entry = std::pair<const ModVector, LastChange>;
    using Level = std::vector<const Entry *>;
    struct LastChange
    {
        Cell light;
        int amount = 0;
        /// The shift before this change; null for none.
        const Entry *before = nullptr;
    };

    /// Tries each shift of the level with one light more. If `keep`, those become the level.
    std::optional<Board> extend(Level &level, bool keep)
    {
        Level next;
        ModVector shift;
        for (const Entry *from : level) {
            for (const Entry *single : m_singles) {
                if (!m_counter.step() || isCutShort())
                    return std::nullopt;
                shift = from->first;
                shift.addMultiple(single->first, 1);
                if (keep) {
                    const auto [entry, isNew] = m_reached.try_emplace(
                        shift, LastChange{single->second.light, single->second.amount, from});
                    if (!isNew)
                        continue;
                    next.push_back(&*entry);
                }
                if (meets(shift))
                    return changesOf(from->first) + changesOf(single->first) + changesOf(m_rest);
            }
        }
        if (keep)
            level = std::move(next);
        return std::nullopt;
    }

    /// Whether the wanted shift minus this one is listed. That difference is left in m_rest.
    bool meets(const ModVector &shift)
    {
        m_rest = m_wanted;
        m_rest.addMultiple(shift, -1);
        return m_reached.contains(m_rest);
    }

    Board changesOf(const ModVector &shift) const
    {
        Board changes = m_rules.darkBoard();
        for (const Entry *entry = &*m_reached.find(shift); entry; entry = entry->second.before)
            changes.add(entry->second.light, entry->second.amount);
        return changes;
    }

    const Rules &m_rules;
    ModVector m_wanted;
    ModVector m_rest;
    std::unordered_map<ModVector, LastChange, ModVector::Hash> m_reached;
    /// The different shifts that one light can make.
    Level m_singles;
    StepCounter m_counter;
    int m_workPerShift;
};

} // namespace

Repair findRepair(const ExactSolver &solver, const Board &initial, const Board &final,
                  const StopCheck &shouldStop)
{
    const Board task = solver.rules().counted(initial - final);
    const Board any = solver.method().anyRepairFor(task);
    const int lights = int(any.litCells().size());
    const LightShifts shifts = lights > 1 ? solver.method().shiftsFor(task) : LightShifts();
    if (shifts.ofLights.empty())
        return {any, lights <= 1};

    RepairSearch search(solver, shifts, shouldStop);
    const std::optional<Board> smallest = search.run(lights);
    return {smallest.value_or(any), shifts.complete && (smallest || !search.isCutShort())};
}

Repair findRepair(const ExactSolver &solver, const Puzzle &puzzle, const StopCheck &shouldStop)
{
    std::optional<Repair> best;
    bool proven = true;
    for (const Board &goal : puzzle.goals()) {
        Repair repair = findRepair(solver, puzzle.initial, goal, shouldStop);
        proven = proven && repair.minimal;
        if (!best || repair.change.litCells().size() < best->change.litCells().size())
            best = std::move(repair);
    }
    return {best->change, proven || best->change.litCells(2).size() == 1};
}

} // namespace lightsout
