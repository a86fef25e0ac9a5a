#pragma once

#include "core/algebra/mod_vector.h"
#include "core/base/stop_check.h"

#include <optional>
#include <vector>

namespace lightsout {

/// The span of some vectors, in Howell form. That is the row echelon form if the modulus is prime,
/// and its generalisation if it is not.
///
/// At most one row has its pivot at each index, and each pivot divides the modulus. Every vector of
/// the span that is zero before an index is a combination of the rows with pivots from there on. So
/// each vector is exactly one combination whose coefficients are below the rows' orders.
class Echelon
{
public:
    struct Row
    {
        int start = 0;
        ModVector vector;

        int lead() const { return vector.at(start); }
        int order() const { return vector.modulus() / lead(); }
    };

    explicit Echelon(int length) : m_rows(length) {}

    void insert(ModVector vector);

    /// Subtracts rows until each entry from `from` on is as low as they can make it. Vectors that
    /// differ by a member of the span give the same result, so its members give zero.
    ModVector reduced(ModVector vector, int from = 0) const;

    /// The rows that start at or after `from`, in order, each reduced by the later ones. May
    /// throw Stopped.
    std::vector<Row> rows(int from = 0, const StopCheck &shouldStop = {}) const;

private:
    std::vector<std::optional<Row>> m_rows;
};

} // namespace lightsout
