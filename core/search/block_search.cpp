#include "core/search/block_search.h"

#include "core/base/cpu_dispatch.h"
#include "core/base/parallel_for.h"
#include "core/board/press.h"

#include <array>
#include <bit>
#include <numeric>

namespace lightsout {

namespace {

/// A number of presses.
using Cost = std::int16_t;
constexpr Cost noCost = 30'000;
using CostLanes = std::array<Cost, laneChunk>;
using ValueLanes = std::array<std::uint8_t, laneChunk>;
/// The same bytes, eight to a word. Words can be added as long as no byte overflows.
struct alignas(32) PackedLanes
{
    std::array<std::uint64_t, laneChunk / 8> words{};
};

/// One choice of a block's own patterns and of the links on both of its sides.
struct BlockOption
{
    int linkIn = 0;
    int own = 0;
    int linkOut = 0;
    /// What it adds to each cell of the block.
    std::vector<std::uint8_t> added;
};

/// What is known of a block before the search.
struct BlockTable
{
    std::vector<BlockOption> options;
    int linksOut = 1;
    /// Where its options begin among those of all blocks.
    int firstOption = 0;
    /// For each chunk and option: the presses on the cells that no stepped pattern touches.
    std::vector<CostLanes> settled;
    /// The places in the block of the cells that both lanes and stepped patterns touch.
    std::vector<int> mixed;
    /// For each chunk, mixed cell and value: the presses for that value plus the lanes'.
    std::vector<PackedLanes> mixedValues;
};

/// A cell that only stepped patterns touch.
struct SteppedCell
{
    int cell = 0;
    int firstOption = 0;
    int optionCount = 0;
    /// For each value of the cell, its presses under each option of its block.
    std::vector<Cost> presses;
};

/// The tables for one plan and one solution, which all threads share.
class ScoringTables
{
public:
    ScoringTables(const BlockPlan &ofPlan, const ModVector &solution, bool bothWays)
        : plan(ofPlan)
        , states(solution.modulus())
        , zero(solution.length(), states)
        , laneCount(int(combinationsOf(plan.inLanes)))
        , chunks((laneCount + laneChunk - 1) / laneChunk)
    {
        for (int sum = 0; sum < 3 * states; ++sum)
            m_pressesOfSum.push_back(std::uint8_t(pressesFor(sum % states, states, bothWays)));
        // The lanes past the last repeat the first ones.
        for (int lane = 0; lane < chunks * laneChunk; ++lane)
            m_lanes.push_back(combination(plan.inLanes, lane % laneCount, zero));
        for (std::size_t index = 0; index < plan.chain.size(); ++index)
            addBlock(plan.chain[index],
                     index > 0 ? plan.chain[index - 1].links : std::vector<Multiples>(), solution);
    }

    /// The presses for the sum of up to three values.
    std::uint8_t pressesOf(int sum) const { return m_pressesOfSum[sum]; }

    const BlockPlan &plan;
    int states;
    ModVector zero;
    int laneCount;
    int chunks;
    int optionCount = 0;
    std::vector<BlockTable> blocks;
    std::vector<SteppedCell> steppedCells;

private:
    void addBlock(const Block &block, const std::vector<Multiples> &linksIn,
                  const ModVector &solution)
    {
        BlockTable &table = blocks.emplace_back();
        table.linksOut = int(combinationsOf(block.links));
        const Size choices{int(combinationsOf(block.own)), int(combinationsOf(linksIn))};
        for (int linkOut = 0; linkOut < table.linksOut; ++linkOut) {
            for (const auto [linkIn, own] : choices.cells()) {
                const ModVector sum = combination(
                    linksIn, linkIn,
                    combination(block.own, own, combination(block.links, linkOut, zero)));
                BlockOption &option =
                    table.options.emplace_back(BlockOption{linkIn, own, linkOut, {}});
                for (const int cell : block.cells)
                    option.added.push_back(std::uint8_t(sum.at(cell)));
            }
        }
        table.firstOption = std::exchange(optionCount, optionCount + int(table.options.size()));
        table.settled.resize(chunks * table.options.size());

        for (int place = 0; const int cell : block.cells) {
            if (!touches(plan.stepped, cell))
                addSettledCell(table, place, cell, solution.at(cell));
            else if (touches(plan.inLanes, cell))
                table.mixed.push_back(place);
            else
                addSteppedCell(table, place, cell);
            ++place;
        }
        for (int chunk = 0; chunk < chunks; ++chunk) {
            for (const int place : table.mixed) {
                for (int value = 0; value < states; ++value)
                    table.mixedValues.push_back(
                        std::bit_cast<PackedLanes>(pressesIn(chunk, block.cells[place], value)));
            }
        }
    }

    ValueLanes pressesIn(int chunk, int cell, int added) const
    {
        ValueLanes values;
        for (int lane = 0; lane < laneChunk; ++lane)
            values[lane] = pressesOf(m_lanes[(chunk * laneChunk) + lane].at(cell) + added);
        return values;
    }

    void addSettledCell(BlockTable &table, int place, int cell, int value) const
    {
        auto costs = table.settled.begin();
        for (int chunk = 0; chunk < chunks; ++chunk) {
            std::array<ValueLanes, maxStates> byAdded{};
            for (int added = 0; added < states; ++added)
                byAdded[added] = pressesIn(chunk, cell, value + added);
            for (const BlockOption &option : table.options) {
                std::ranges::transform(*costs, byAdded[option.added[place]], costs->begin(),
                                       [](Cost sum, Cost more) { return Cost(sum + more); });
                ++costs;
            }
        }
    }

    void addSteppedCell(const BlockTable &table, int place, int cell)
    {
        SteppedCell &stepped = steppedCells.emplace_back(
            SteppedCell{cell, table.firstOption, int(table.options.size()), {}});
        for (int value = 0; value < states; ++value) {
            for (const BlockOption &option : table.options)
                stepped.presses.push_back(pressesOf(value + option.added[place]));
        }
    }

    std::vector<std::uint8_t> m_pressesOfSum;
    std::vector<ModVector> m_lanes;
};

/// A combination of the stepped patterns and a lane, and the fewest presses that the chain gets
/// there.
struct ScoredChoice
{
    int cost = noCost;
    std::int64_t step = 0;
    int lane = 0;

    auto operator<=>(const ScoredChoice &) const = default;
};

/// One thread's way through the combinations of the stepped patterns.
class Scorer
{
public:
    Scorer(const ScoringTables &tables, const ModVector &solution)
        : m_tables(tables)
        , m_solution(solution)
        , m_steppedCosts(tables.optionCount)
        , m_scored(tables.steppedCells.size(), -1)
    {
        const int widest = std::ranges::max(tables.blocks, {}, &BlockTable::linksOut).linksOut;
        m_before.resize(widest);
        m_after.resize(widest);
        for (const BlockTable &table : tables.blocks)
            m_chosen.resize(m_chosen.size() + (table.options.size() * table.mixed.size()));
    }

    ScoredChoice bestAmong(std::int64_t first, std::int64_t end)
    {
        const std::vector<Multiples> &stepped = m_tables.plan.stepped;
        ModVector values = combination(stepped, first, m_solution);
        ScoredChoice best;
        for (std::int64_t step = first; step < end; ++step) {
            follow(values);
            chooseMixedValues(values);
            for (int chunk = 0; chunk < m_tables.chunks; ++chunk) {
                if (withWidestInstructions([&] { return scoreChunk(chunk, best.cost); })) {
                    const CostLanes &costs = m_before.front();
                    const auto *least = std::min_element(costs.data(), costs.data() + laneChunk);
                    best = {*least, step,
                            ((chunk * laneChunk) + int(least - costs.data())) % m_tables.laneCount};
                }
            }
            // Counts on by one, like an odometer.
            for (std::int64_t rest = step + 1; const auto &[pattern, order] : stepped) {
                const bool carries = rest % order == 0;
                values.addMultiple(pattern, carries ? 1 - order : 1);
                if (!carries)
                    break;
                rest /= order;
            }
        }
        return best;
    }

private:
    /// Brings the presses on the stepped cells up to date.
    void follow(const ModVector &values)
    {
        for (std::size_t index = 0; index < m_scored.size(); ++index) {
            const SteppedCell &cell = m_tables.steppedCells[index];
            const int now = values.at(cell.cell);
            const int before = std::exchange(m_scored[index], now);
            for (int option = 0; before != now && option < cell.optionCount; ++option) {
                const int change =
                    cell.presses[(now * cell.optionCount) + option]
                    - (before < 0 ? 0 : cell.presses[(before * cell.optionCount) + option]);
                m_steppedCosts[cell.firstOption + option] =
                    Cost(m_steppedCosts[cell.firstOption + option] + change);
            }
        }
    }

    void chooseMixedValues(const ModVector &values)
    {
        const int states = m_tables.states;
        int *chosen = m_chosen.data();
        for (std::size_t index = 0; index < m_tables.blocks.size(); ++index) {
            const BlockTable &table = m_tables.blocks[index];
            const std::vector<int> &cells = m_tables.plan.chain[index].cells;
            for (const BlockOption &option : table.options) {
                for (int first = 0; const int place : table.mixed) {
                    const int value = values.at(cells[place]) + option.added[place];
                    *chosen++ = first + (value < states ? value : value - states);
                    first += states;
                }
            }
        }
    }

    /// The Viterbi algorithm along the chain, in every lane at once. It leaves the totals in
    /// m_before, and returns whether any is below the bound.
    bool scoreChunk(int chunk, int bound)
    {
        m_before.front().fill(0);
        const int *chosen = m_chosen.data();
        for (const BlockTable &table : m_tables.blocks) {
            const std::size_t perLink = table.options.size() / table.linksOut;
            for (int link = 0; link < table.linksOut; ++link) {
                CostLanes least;
                least.fill(noCost);
                for (std::size_t option = link * perLink; option < (link + 1) * perLink; ++option)
                    tryOption(table, chunk, option, chosen, least);
                m_after[link] = least;
            }
            m_before.swap(m_after);
        }
        Cost least = noCost;
        for (const Cost cost : m_before.front())
            least = std::min(least, cost);
        return least < bound;
    }

    /// Moves `chosen` on past the entries of this option.
    void tryOption(const BlockTable &table, int chunk, std::size_t index, const int *&chosen,
                   CostLanes &least) const
    {
        const BlockOption &option = table.options[index];
        const CostLanes &before = m_before[option.linkIn];
        const CostLanes &settled = table.settled[(chunk * table.options.size()) + index];
        const Cost stepped = m_steppedCosts[table.firstOption + index];
        if (table.mixed.empty()) {
            for (int lane = 0; lane < laneChunk; ++lane)
                least[lane] = std::min(least[lane], Cost(before[lane] + settled[lane] + stepped));
            return;
        }
        CostLanes sum;
        for (int lane = 0; lane < laneChunk; ++lane)
            sum[lane] = Cost(before[lane] + settled[lane] + stepped);
        // Bytes are twice as fast to add, as long as they cannot overflow.
        const int states = m_tables.states;
        const std::size_t inAByte = 255 / (states - 1);
        const PackedLanes *ofChunk = &table.mixedValues[chunk * table.mixed.size() * states];
        for (std::size_t start = 0; start < table.mixed.size(); start += inAByte) {
            PackedLanes packed;
            for (const int *end = chosen + std::min(inAByte, table.mixed.size() - start);
                 chosen != end; ++chosen) {
                for (std::size_t word = 0; word < packed.words.size(); ++word)
                    packed.words[word] += ofChunk[*chosen].words[word];
            }
            const auto bytes = std::bit_cast<ValueLanes>(packed);
            for (int lane = 0; lane < laneChunk; ++lane)
                sum[lane] = Cost(sum[lane] + bytes[lane]);
        }
        for (int lane = 0; lane < laneChunk; ++lane)
            least[lane] = std::min(least[lane], sum[lane]);
    }

    const ScoringTables &m_tables;
    const ModVector &m_solution;
    /// For each option of each block, the presses on its stepped cells.
    std::vector<Cost> m_steppedCosts;
    /// The value of each stepped cell that those count.
    std::vector<int> m_scored;
    /// For each option of each block, and each mixed cell: its entry among a chunk's mixed values.
    std::vector<int> m_chosen;
    /// The fewest presses up to a block, for each choice of the link after it.
    std::vector<CostLanes> m_before;
    std::vector<CostLanes> m_after;
};

/// Runs the Viterbi algorithm once more for one choice, to find the options that it took.
ModVector solutionOf(const ScoredChoice &choice, const ScoringTables &tables,
                     const ModVector &solution)
{
    const BlockPlan &plan = tables.plan;
    const ModVector start =
        combination(plan.inLanes, choice.lane, combination(plan.stepped, choice.step, solution));
    std::vector<std::pair<int, ModVector>> before{{0, start}};
    for (std::size_t index = 0; index < plan.chain.size(); ++index) {
        const Block &block = plan.chain[index];
        std::vector<std::pair<int, ModVector>> after(tables.blocks[index].linksOut, {noCost, {}});
        for (const BlockOption &option : tables.blocks[index].options) {
            int cost = before[option.linkIn].first;
            for (int place = 0; const int cell : block.cells)
                cost += tables.pressesOf(start.at(cell) + option.added[place++]);
            if (cost < after[option.linkOut].first)
                after[option.linkOut] = {cost,
                                         combination(block.own, option.own,
                                                     combination(block.links, option.linkOut,
                                                                 before[option.linkIn].second))};
        }
        before = std::move(after);
    }
    return before.front().second;
}

} // namespace

SearchResult searchBlocks(const std::vector<BlockPlan> &plans, const Board &solution, bool bothWays,
                          const StopCheck &shouldStop, const SearchWatcher &watcher)
{
    // Each number of the parallel loop stands for about this much work, a fraction of a
    // millisecond.
    constexpr double workOfBatch = 400'000;
    constexpr double mostSteps = 1e18;
    if (solution.size().cellCount() * (solution.states() - 1) >= noCost)
        return {solution, false};
    const double allWork = workOfAll(plans);
    double workDone = 0;
    ModVector presses(solution);
    for (const BlockPlan &plan : plans) {
        const ScoringTables tables(plan, presses, bothWays);
        const auto steps = std::int64_t(std::min(combinationsOf(plan.stepped), mostSteps));
        const std::int64_t batch = 1 + std::int64_t(workOfBatch / plan.workOfStep);
        std::mutex mutex;
        ScoredChoice best;
        const auto bestSolution = [&] {
            const std::scoped_lock lock(mutex);
            const ModVector found = solutionOf(best, tables, presses);
            return found.pressCount(bothWays) < presses.pressCount(bothWays) ? found : presses;
        };
        LoopControl control([&] {
            if (watcher)
                watcher((workDone + (control.done() * plan.work())) / allWork,
                        [&] { return bestSolution().toBoard(solution.size()); });
            return shouldStop && shouldStop();
        });
        parallelFor((steps + batch - 1) / batch, control, [&] {
            return [&, scorer = Scorer(tables, presses)](std::uint64_t number) mutable {
                const auto first = std::int64_t(number) * batch;
                const ScoredChoice found = scorer.bestAmong(first, std::min(steps, first + batch));
                const std::scoped_lock lock(mutex);
                best = std::min(best, found);
            };
        });
        presses = bestSolution();
        if (control.isStopped() || combinationsOf(plan.stepped) > mostSteps)
            return {presses.toBoard(solution.size()), false};
        workDone += plan.work();
    }
    return {presses.toBoard(solution.size()), true};
}

} // namespace lightsout
