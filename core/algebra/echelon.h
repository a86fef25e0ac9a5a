#pragma once

#include "core/algebra/mod_vector.h"
#include "core/base/stop_check.h"

#include <optional>
#include <vector>

namespace lightsout {

/// The sums of some vectors, held in Howell form. That is Gaussian elimination where the modulus
/// is prime, and stays right where it is not.
///
/// At most one row starts at each index, with an entry that divides the modulus. Every sum that is
/// zero before an index can be made from the rows that start at or after it. So each sum is made
/// in exactly one way by taking every row fewer times than its order.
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
    /// differ by a sum give the same result, so the sums themselves give zero.
    ModVector reduced(ModVector vector, int from = 0) const;

    /// The rows that start at or after `from`, in order, each reduced by the later ones. May
    /// throw Stopped.
    std::vector<Row> rows(int from = 0, const StopCheck &shouldStop = {}) const;

private:
    std::vector<std::optional<Row>> m_rows;
};

} // namespace lightsout
