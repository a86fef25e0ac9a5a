#include "core/algebra/echelon.h"

#include <numeric>
#include <utility>

namespace lightsout {

namespace {

/// The factor that turns the value into a divisor of the modulus, and can be undone.
int unitFor(int value, int modulus)
{
    int unit = 1;
    while (std::gcd(unit, modulus) != 1 || unit * value % modulus != std::gcd(value, modulus))
        ++unit;
    return unit;
}

} // namespace

// A vector is reduced by the row that starts where it does. Any remainder is smaller than that
// row's lead and takes its place, as in Euclid's algorithm. A row whose lead is not 1 has a
// multiple that starts later, which has to be inserted too: that is all that Howell adds to Gauss.
void Echelon::insert(ModVector vector)
{
    std::vector<ModVector> waiting;
    waiting.push_back(std::move(vector));
    while (!waiting.empty()) {
        ModVector rest = std::move(waiting.back());
        waiting.pop_back();
        for (int i = rest.firstNonZero(); i < rest.length(); i = rest.firstNonZero(i)) {
            std::optional<Row> &row = m_rows[i];
            if (row)
                rest.addMultiple(row->vector, -(rest.at(i) / row->lead()));
            if (rest.at(i) == 0)
                continue;
            if (row)
                waiting.push_back(std::move(row->vector));
            row = Row{i, rest.times(unitFor(rest.at(i), rest.modulus()))};
            rest = row->vector.times(row->order());
        }
    }
}

ModVector Echelon::reduced(ModVector vector, int from) const
{
    for (int i = vector.firstNonZero(from); i < vector.length(); i = vector.firstNonZero(i + 1)) {
        if (const std::optional<Row> &row = m_rows[i])
            vector.addMultiple(row->vector, -(vector.at(i) / row->lead()));
    }
    return vector;
}

std::vector<Echelon::Row> Echelon::rows(int from, const StopCheck &shouldStop) const
{
    std::vector<Row> result;
    for (const std::optional<Row> &row : std::span(m_rows).subspan(from)) {
        if (!row)
            continue;
        throwIfStopped(shouldStop);
        result.push_back({row->start, reduced(row->vector, row->start + 1)});
    }
    return result;
}

} // namespace lightsout
