#include "core/solve/chasing_method.h"

#include "core/algebra/chase.h"
#include "core/base/random.h"
#include "core/board/packed_rows.h"
#include "core/solve/quiet_tile.h"

#include <algorithm>
#include <utility>

namespace lightsout {

namespace {

Polynomial powerOfX(int exponent)
{
    std::vector<Board::Word> words(exponent / 64 + 1);
    words.back() = Board::Word{1} << (exponent % 64);
    return Polynomial(std::move(words));
}

bool overlapsOddly(const Board &row, const Board &other)
{
    Board::Word shared = 0;
    for (std::size_t i = 0; i < row.rowWords(0).size(); ++i)
        shared ^= row.rowWords(0)[i] & other.rowWords(0)[i];
    return std::popcount(shared) % 2 != 0;
}

/// What one row's presses do to that row.
Board pressedRow(const Board &row)
{
    Board result(row.size());
    addPressedRow(result.writableRow(0).data(), row.rowWords(0).data(), row.size().width);
    return result;
}

} // namespace

ChasingMethod::ChasingMethod(Size size)
    : m_size(size)
    , m_modulus(Polynomial::ofColumn(size.width))
    , m_effectOfTopRow(Polynomial::ofColumn(size.height).atXPlusOne() % m_modulus)
    , m_common(commonDivisorOf(m_modulus, m_effectOfTopRow))
    , m_quietPatternCount(Count::power(2, nullity()))
{
}

Board ChasingMethod::basicQuietPattern(int index) const
{
    return quietPattern(powerOfX(index));
}

// Add the multiple of f(width) to r that makes r divisible by p. Its factor has a lower degree than
// p, so a wide, low board costs no more than a tall, narrow one.
std::optional<Board> ChasingMethod::pressesFor(const Board &task) const
{
    const Polynomial &effect = m_effectOfTopRow;
    Polynomial rest = Polynomial::ofRow(restAfterChasing(task));
    Polynomial remainder = rest;
    Polynomial quotient;
    remainder.divide(m_common.divisor, quotient);
    if (!remainder.isZero())
        return std::nullopt;
    if (!rest.isZero()) {
        rest.addProduct(quotient % effect * m_common.factor % effect, m_modulus);
        rest = std::move(rest) / effect;
    }
    return pressesFromTopRow(task, rest.toRow(m_size.width));
}

SearchResult ChasingMethod::shortest(const Board &solution, const StopCheck &shouldStop,
                                     const SearchWatcher &watcher) const
{
    // No quiet pattern has two neighbouring empty rows or columns, which bounds its size from
    // below. A solution of less than half that size is the shortest.
    constexpr int quickNullity = 20;
    const Board start =
        nullity() > quickNullity ? throughEmptyRows(solution, shouldStop) : solution;
    if (2 * start.total() <= std::max(m_size.width, m_size.height) / 2 + 1)
        return {start, true};

    const std::optional<Tallies> tallies =
        nullity() <= Tallies::maxPatterns
            ? QuietTile(basicTopRows(), m_size).talliesOf(start, shouldStop)
            : std::nullopt;
    if (!tallies)
        return {bySampling(start, shouldStop, watcher), false};
    return findBestPatterns(*tallies, nullity(), shouldStop, watcher, [&](PatternSet patterns) {
        return quietPattern(Polynomial({patterns})) + start;
    });
}

// A quiet pattern's dot product with the board equals its bottom row's dot product with the row
// left after chasing.
Board ChasingMethod::witnessFor(const Board &task) const
{
    const Board rest = restAfterChasing(task);
    Board row = quietTopRow(Polynomial({1}));
    while (!overlapsOddly(row, rest))
        row = pressedRow(row);
    Board witness = pressesFromTopRow(Board(m_size), row);
    for (int upper = 0; upper < m_size.height / 2; ++upper)
        std::ranges::swap_ranges(witness.writableRow(upper),
                                 witness.writableRow(m_size.height - 1 - upper));
    return witness;
}

Board ChasingMethod::anyRepairFor(const Board &task) const
{
    const Board row =
        (Polynomial::ofRow(restAfterChasing(task)) % m_common.divisor).toRow(m_size.width);
    return asLastRow(row, m_size.height);
}

LightShifts ChasingMethod::shiftsFor(const Board &task) const
{
    if (nullity() > Tallies::maxPatterns)
        return {.complete = false};
    return QuietTile(basicTopRows(), m_size).shiftsFor(restAfterChasing(task));
}

Board ChasingMethod::quietTopRow(const Polynomial &multiplier) const
{
    return (m_modulus / m_common.divisor * multiplier).toRow(m_size.width);
}

Board ChasingMethod::quietPattern(const Polynomial &multiplier) const
{
    return pressesFromTopRow(Board(m_size), quietTopRow(multiplier));
}

std::vector<Board> ChasingMethod::basicTopRows() const
{
    std::vector<Board> rows{quietTopRow(Polynomial({1}))};
    while (std::ssize(rows) < nullity())
        rows.push_back(pressedRow(rows.back()) + rows.back());
    return rows;
}

/// A puzzle that was made from few presses has a solution with two empty rows in a row, if only at
/// its edge. Two neighbouring rows determine a quiet pattern, so try the one that empties each such
/// pair.
Board ChasingMethod::throughEmptyRows(const Board &solution, const StopCheck &shouldStop) const
{
    constexpr int maxTries = 40;
    const auto changesNothingIn = [&](int row) {
        Board lights({m_size.width, 1});
        if (row >= 0 && row < m_size.height) {
            addPressedRow(lights.writableRow(0).data(), solution.rowWords(row).data(), m_size.width,
                          solution.rowWords(row - 1).data(), solution.rowWords(row + 1).data());
        }
        return lights.isDark();
    };
    const auto rowOf = [&](int row) {
        return row >= 0 && row < m_size.height ? solution.row(row) : Board({m_size.width, 1});
    };

    Board best = solution;
    int tries = 0;
    bool wasTried = false;
    for (int lower = 0; lower <= m_size.height && tries < maxTries; ++lower) {
        // One try is enough for each run of rows without lights.
        const bool promising = changesNothingIn(lower - 1) && changesNothingIn(lower);
        if (lower > 0 && lower < m_size.height
            && (std::exchange(wasTried, promising) || !promising))
            continue;
        if (shouldStop && shouldStop())
            break;
        ++tries;
        Board top = rowOf(lower);
        Board above = rowOf(lower - 1);
        for (int row = lower; row > 0; --row) {
            addPressedRow(top.writableRow(0).data(), above.rowWords(0).data(), m_size.width);
            std::swap(top, above);
        }
        if (!above.isDark() || !(Polynomial::ofRow(top) * m_common.divisor % m_modulus).isZero())
            continue;
        if (Board candidate = pressesFromTopRow(Board(m_size), top) + solution;
            candidate.total() < best.total())
            best = std::move(candidate);
    }
    return best;
}

/// For a kernel too large to search. Each round takes the best solution in a random subspace of it.
Board ChasingMethod::bySampling(Board solution, const StopCheck &shouldStop,
                                const SearchWatcher &watcher) const
{
    constexpr int patternsInSample = 20;
    // A round costs about the same for each cell. These take some ten seconds in all.
    const int rounds = m_size.cellCount() <= QuietTile::maxCells
                           ? int(std::min<std::int64_t>(2000, 100'000'000 / m_size.cellCount()))
                           : 0;
    Random random(1);
    for (int round = 0; round < rounds && !(shouldStop && shouldStop()); ++round) {
        std::vector<Board> patterns;
        while (std::ssize(patterns) < patternsInSample) {
            std::vector<Board::Word> words(nullity() / 64 + 1);
            std::ranges::generate(words, [&] { return random.next(); });
            patterns.push_back(quietPattern(Polynomial(std::move(words)) % m_common.divisor));
        }
        solution = findBestPatterns(
                       Tallies::of(solution, patterns), patternsInSample, shouldStop, {},
                       [&](PatternSet chosen) { return withPatterns(solution, patterns, chosen); })
                       .presses;
        if (watcher)
            watcher(double(round + 1) / rounds, [&] { return solution; });
    }
    return solution;
}

} // namespace lightsout
