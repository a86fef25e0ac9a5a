#pragma once

#include <QString>

namespace lightsout {

/// A range with round numbers for ticks.
struct AxisScale
{
    qint64 low = 0;
    qint64 high = 1;
    qint64 step = 1;

    /// The tightest such range around the values, in steps of 1, 2 or 5 times a power of ten and
    /// with no more than `maxSteps` of them, which must be at least 2.
    static AxisScale covering(qint64 lowest, qint64 highest, int maxSteps);

    /// 0 at the low end and 1 at the high end.
    qreal fraction(qreal value) const { return (value - qreal(low)) / qreal(high - low); }
};

/// Three significant digits at most: "950", "1.5k", "20M".
QString compactNumber(qint64 value);

} // namespace lightsout
