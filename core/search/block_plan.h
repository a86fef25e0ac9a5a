#pragma once

#include "core/algebra/echelon.h"
#include "core/algebra/quiet_patterns.h"

namespace lightsout {

// How the block search goes through the solutions; README.md explains the terms.

/// A quiet pattern, which is taken from 0 to `order` - 1 times.
struct Multiples
{
    ModVector pattern;
    int order = 1;
};

/// Some cells, and what the chain's patterns can add to them.
struct Block
{
    std::vector<int> cells;
    /// The patterns that lie within this block.
    std::vector<Multiples> own;
    /// The patterns that lie within this block and the next.
    std::vector<Multiples> links;
};

/// The quiet patterns of cells that share none with any other cell.
struct BlockPlan
{
    /// Between them, the blocks have every such cell.
    std::vector<Block> chain;
    /// Every quiet pattern is one combination of these, plus one of the chain's patterns.
    std::vector<Multiples> inLanes;
    std::vector<Multiples> stepped;
    /// An estimate of the vector instructions for each combination of the stepped patterns.
    double workOfStep = 0;

    double work() const;
};

/// Solutions that are scored at once.
constexpr int laneChunk = 128;

bool touches(std::span<const Multiples> generators, int cell);
double workOfAll(const std::vector<BlockPlan> &plans);
double combinationsOf(std::span<const Multiples> generators);
/// The sum with this number, in which the first generator's factor changes fastest.
ModVector combination(std::span<const Multiples> generators, std::int64_t number, ModVector start);

/// The cheapest plan for each independent group of cells, the quickest first. May throw Stopped.
std::vector<BlockPlan> planBlocks(const QuietPatterns &patterns, const StopCheck &shouldStop = {});

} // namespace lightsout
