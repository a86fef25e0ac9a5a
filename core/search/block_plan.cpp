#include "core/search/block_plan.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>

namespace lightsout {

namespace {

using Patterns = std::vector<ModVector>;
using Lines = std::vector<std::vector<int>>;

constexpr double mostOptionsOfBlock = 400;

/// Groups patterns that share a cell, directly or through others.
std::vector<Patterns> independentGroups(const Patterns &basis)
{
    std::vector<int> groupOf(basis.size());
    std::iota(groupOf.begin(), groupOf.end(), 0);
    for (int cell = 0; cell < basis.front().length(); ++cell) {
        int first = -1;
        for (std::size_t index = 0; index < basis.size(); ++index) {
            if (basis[index].at(cell) == 0 || groupOf[index] == first)
                continue;
            if (first < 0)
                first = groupOf[index];
            else
                std::ranges::replace(groupOf, int(groupOf[index]), first);
        }
    }
    std::map<int, Patterns> byGroup;
    for (std::size_t index = 0; index < basis.size(); ++index)
        byGroup[groupOf[index]].push_back(basis[index]);
    std::vector<Patterns> groups;
    groups.reserve(byGroup.size());
    for (auto &[group, patterns] : byGroup)
        groups.push_back(std::move(patterns));
    return groups;
}

/// Generators of the patterns that lie within these cells. Elimination with the other cells first
/// leaves them as the last rows.
Patterns patternsWithin(const Patterns &basis, const std::vector<int> &cells)
{
    const int length = basis.front().length();
    Echelon echelon(length + int(cells.size()));
    for (const ModVector &pattern : basis) {
        ModVector moved(length + int(cells.size()), pattern.modulus());
        for (int cell = pattern.firstNonZero(); cell < length;
             cell = pattern.firstNonZero(cell + 1))
            moved.set(cell, pattern.at(cell));
        for (int place = length; const int cell : cells) {
            moved.set(place++, pattern.at(cell));
            moved.set(cell, 0);
        }
        echelon.insert(std::move(moved));
    }
    Patterns within;
    for (const Echelon::Row &row : echelon.rows(length)) {
        ModVector &pattern = within.emplace_back(length, row.vector.modulus());
        for (int place = length; const int cell : cells)
            pattern.set(cell, row.vector.at(place++));
    }
    return within;
}

/// The patterns that lie within each row, or each column, and within each two neighbouring ones.
struct SparseFamily
{
    SparseFamily(const Patterns &basis, Lines ofCells, const StopCheck &shouldStop)
        : lines(std::move(ofCells))
    {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            throwIfStopped(shouldStop);
            std::vector<int> cells = lines[line];
            if (line + 1 < lines.size())
                cells.insert(cells.end(), lines[line + 1].begin(), lines[line + 1].end());
            inPair.push_back(patternsWithin(basis, cells));
            inLine.push_back(inPair.back().empty() ? Patterns()
                                                   : patternsWithin(inPair.back(), lines[line]));
        }
    }

    Lines lines;
    std::vector<Patterns> inLine;
    std::vector<Patterns> inPair;
};

/// Adds the patterns that are new to the span. The order of each is its least multiple that the
/// span had before, so the combinations of all that are ever added are all different.
void extend(Echelon &span, const Patterns &patterns, std::vector<Multiples> &added)
{
    for (const ModVector &pattern : patterns) {
        int order = 1;
        while (span.reduced(pattern.times(order)).firstNonZero() < pattern.length())
            ++order;
        if (order > 1) {
            span.insert(pattern);
            added.push_back({pattern, order});
        }
    }
}

double workOfAStep(const BlockPlan &plan)
{
    double perChunk = 0;
    double linksIn = 1;
    for (const Block &block : plan.chain) {
        const double options = linksIn * combinationsOf(block.own) * combinationsOf(block.links);
        if (options > mostOptionsOfBlock)
            return HUGE_VAL;
        const auto isMixed = [&](int cell) {
            return touches(plan.inLanes, cell) && touches(plan.stepped, cell);
        };
        perChunk += options * (24 + (4 * double(std::ranges::count_if(block.cells, isMixed))));
        linksIn = combinationsOf(block.links);
    }
    return perChunk * (0.5 + std::ceil(combinationsOf(plan.inLanes) / laneChunk));
}

/// More lanes spread the cost of a step, but the tables of many options have to stay in the cache.
double lanesFor(const BlockPlan &plan)
{
    const auto hasChoices = [](const Block &block) {
        return !block.own.empty() || !block.links.empty();
    };
    return (std::ranges::any_of(plan.chain, hasChoices) ? 5 : 12) * laneChunk;
}

/// Chains the lines of one family, and enumerates the rest with the sparse patterns of the other.
BlockPlan planWith(const Patterns &basis, const SparseFamily &chained, bool withLinks,
                   const SparseFamily &crossing)
{
    BlockPlan plan;
    Echelon span(basis.front().length());
    for (std::size_t line = 0; line < chained.lines.size(); ++line)
        extend(span, chained.inLine[line],
               plan.chain.emplace_back(Block{chained.lines[line], {}, {}}).own);
    if (withLinks) {
        for (std::size_t line = 0; line + 1 < chained.lines.size(); ++line)
            extend(span, chained.inPair[line], plan.chain[line].links);
    }

    std::vector<Multiples> rest;
    for (const std::vector<Patterns> *sparse : {&crossing.inLine, &crossing.inPair}) {
        for (const Patterns &patterns : *sparse)
            extend(span, patterns, rest);
    }
    extend(span, basis, rest);
    for (Multiples &generator : rest) {
        const bool fits = plan.stepped.empty()
                          && combinationsOf(plan.inLanes) * generator.order <= lanesFor(plan);
        (fits ? plan.inLanes : plan.stepped).push_back(std::move(generator));
    }
    // Blocks without a choice need not be scored apart.
    for (auto line = std::ssize(plan.chain) - 1; line > 0; --line) {
        const Block &block = plan.chain[line];
        Block &before = plan.chain[line - 1];
        if (block.own.empty() && block.links.empty() && before.own.empty() && before.links.empty()
            && (line == 1 || plan.chain[line - 2].links.empty())) {
            before.cells.insert(before.cells.end(), block.cells.begin(), block.cells.end());
            plan.chain.erase(plan.chain.begin() + line);
        }
    }
    plan.workOfStep = workOfAStep(plan);
    return plan;
}

BlockPlan cheapestPlan(const Patterns &basis, Size size, const StopCheck &shouldStop)
{
    Lines rows(size.height);
    Lines columns(size.width);
    for (const Cell cell : size.cells()) {
        const int index = size.indexOf(cell);
        if (std::ranges::any_of(
                basis, [index](const ModVector &pattern) { return pattern.at(index) != 0; })) {
            rows[cell.row].push_back(index);
            columns[cell.column].push_back(index);
        }
    }
    std::erase(rows, std::vector<int>());
    std::erase(columns, std::vector<int>());
    const SparseFamily inRows(basis, rows, shouldStop);
    const SparseFamily inColumns(basis, columns, shouldStop);
    SparseFamily none = inRows;
    std::ranges::fill(none.inLine, Patterns());

    BlockPlan best = planWith(basis, none, false, inColumns);
    for (const bool withLinks : {false, true}) {
        for (const BlockPlan &plan : {planWith(basis, inRows, withLinks, inColumns),
                                      planWith(basis, inColumns, withLinks, inRows)}) {
            if (plan.work() < best.work())
                best = plan;
        }
    }
    return best;
}

} // namespace

double BlockPlan::work() const
{
    constexpr double stepsForTables = 8;
    constexpr double mostSteps = 1e100;
    return workOfStep * (stepsForTables + std::min(combinationsOf(stepped), mostSteps));
}

bool touches(std::span<const Multiples> generators, int cell)
{
    return std::ranges::any_of(generators,
                               [cell](const Multiples &one) { return one.pattern.at(cell) != 0; });
}

double workOfAll(const std::vector<BlockPlan> &plans)
{
    return std::transform_reduce(plans.begin(), plans.end(), 0.0, std::plus(),
                                 std::mem_fn(&BlockPlan::work));
}

double combinationsOf(std::span<const Multiples> generators)
{
    double count = 1;
    for (const Multiples &generator : generators)
        count *= generator.order;
    return count;
}

ModVector combination(std::span<const Multiples> generators, std::int64_t number, ModVector start)
{
    for (const auto &[pattern, order] : generators) {
        start.addMultiple(pattern, int(number % order));
        number /= order;
    }
    return start;
}

std::vector<BlockPlan> planBlocks(const QuietPatterns &patterns, const StopCheck &shouldStop)
{
    std::vector<BlockPlan> plans;
    if (patterns.basis.empty())
        return plans;
    for (const Patterns &group :
         independentGroups(Patterns(patterns.basis.begin(), patterns.basis.end())))
        plans.push_back(cheapestPlan(group, patterns.basis.front().size(), shouldStop));
    std::ranges::sort(plans, {}, &BlockPlan::work);
    return plans;
}

} // namespace lightsout
