#pragma once

#include "core/algebra/echelon.h"
#include "core/algebra/quiet_patterns.h"
#include "core/search/block_plan.h"
#include "core/search/information_set_search.h"
#include "core/solve/method.h"

#include <mutex>

namespace lightsout {

/// For any rules: elimination modulo the states. It depends on the rules alone, so it is done once,
/// in the constructor, and serves every board.
class EliminationMethod : public Method
{
public:
    /// May throw Stopped.
    explicit EliminationMethod(const Rules &rules, const StopCheck &shouldStop = {})
        : EliminationMethod(rules, rules.buttons(), shouldStop)
    {
    }
    EliminationMethod(Rules rules, const std::vector<Cell> &buttons, const StopCheck &shouldStop);

    /// The same without the block search. What the other searches prove within a number of stop
    /// checks decides the puzzle of a seed, and so must not change.
    EliminationMethod withoutBlockSearch() const;
    /// An estimate of the vector instructions in which the block search proves any board. May throw
    /// Stopped.
    double blockSearchWork(const StopCheck &shouldStop) const
    {
        return workOfAll(blockPlans(shouldStop));
    }

    const Count &quietPatternCount() const override { return m_quietPatterns.orders; }
    Board basicQuietPattern(int index) const override { return m_quietPatterns.basis[index]; }
    const Count &invariantCount() const override { return m_invariantCount; }
    std::optional<Board> pressesFor(const Board &task) const override;
    SearchResult shortest(const Board &solution, const StopCheck &shouldStop,
                          const SearchWatcher &watcher) const override;
    Board withFewestButtons(const Board &shortest, const StopCheck &shouldStop) const override;
    Board witnessFor(const Board &task) const override;
    Board anyRepairFor(const Board &task) const override;
    LightShifts shiftsFor(const Board &task) const override;

private:
    /// The part of the task that no presses can clear, followed by the presses that clear the rest.
    ModVector reduced(const Board &task) const
    {
        return m_echelon.reduced(ModVector(task, 2 * m_cellCount));
    }

    /// They are made when they are first needed. May throw Stopped.
    const std::vector<BlockPlan> &blockPlans(const StopCheck &shouldStop) const;
    SearchResult shortestWithoutBlocks(const Board &solution, const StopCheck &shouldStop,
                                       const SearchWatcher &watcher) const;

    struct PlanCache
    {
        std::mutex mutex;
        std::optional<std::vector<BlockPlan>> plans;
    };

    Rules m_rules;
    int m_cellCount;
    /// Each row is some lights, followed by the presses that change them.
    Echelon m_echelon;
    QuietPatterns m_quietPatterns;
    /// Weights on the lights whose sum no press changes.
    std::vector<ModVector> m_invariants;
    Count m_invariantCount;
    InformationSetSearch m_search;
    /// Null if the block search is not to be used.
    std::shared_ptr<PlanCache> m_planCache = std::make_shared<PlanCache>();
};

} // namespace lightsout
