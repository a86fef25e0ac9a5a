#pragma once

#include "core/algebra/polynomial.h"
#include "core/solve/method.h"

namespace lightsout {

/// For classic rules, in a time that grows only with the cells.
///
/// Rows are polynomials modulo f(width), with f as in Polynomial. Chasing a top row t down the
/// board adds p t to the last row, where p is f(height) evaluated at x + 1. One chase finds the
/// last row r, the extended Euclidean algorithm solves p t = r, and a second chase from t gives the
/// presses. The board is solvable if gcd(p, f(width)) divides r, and that gcd's degree is the
/// nullity.
class ChasingMethod : public Method
{
public:
    explicit ChasingMethod(Size size);

    const Count &quietPatternCount() const override { return m_quietPatternCount; }
    Board basicQuietPattern(int index) const override;
    std::optional<Board> pressesFor(const Board &task) const override;
    SearchResult shortest(const Board &solution, const StopCheck &shouldStop,
                          const SearchWatcher &watcher) const override;
    Board witnessFor(const Board &task) const override;
    Board anyRepairFor(const Board &task) const override;
    LightShifts shiftsFor(const Board &task) const override;

private:
    int nullity() const { return m_common.divisor.degree(); }
    /// The quiet patterns' top rows are the multiples of f(width) / divisor.
    Board quietTopRow(const Polynomial &multiplier) const;
    Board quietPattern(const Polynomial &multiplier) const;
    std::vector<Board> basicTopRows() const;

    Board throughEmptyRows(const Board &solution, const StopCheck &shouldStop) const;
    Board bySampling(Board solution, const StopCheck &shouldStop,
                     const SearchWatcher &watcher) const;

    Size m_size;
    Polynomial m_modulus;
    Polynomial m_effectOfTopRow;
    CommonDivisor m_common;
    Count m_quietPatternCount;
};

} // namespace lightsout
