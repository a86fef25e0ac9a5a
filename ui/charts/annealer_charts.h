#pragma once

#include "core/anneal/annealer.h"
#include "ui/charts/chart.h"

namespace lightsout {

/// The annealer's errors over its last cycles, with the pokes marked.
class HistoryChart : public Chart
{
    Q_OBJECT

public:
    HistoryChart();

    void setSnapshot(const AnnealerSnapshot &snapshot);

protected:
    void paintData(QPainter &painter) const override;
    QString describeData() const override;
    QString describeSlot(qint64 cycle) const override;

private:
    std::vector<AnnealerSnapshot::Sample> m_samples;
    /// Cycles are numbered from 1.
    qint64 m_firstCycle = 1;
};

/// How many cycles of the whole run ended at each error count. The present count stands out.
class HistogramChart : public Chart
{
    Q_OBJECT

public:
    HistogramChart();

    void setSnapshot(const AnnealerSnapshot &snapshot);

protected:
    void paintData(QPainter &painter) const override;
    QString describeData() const override;
    QString describeSlot(qint64 errors) const override;

private:
    std::vector<std::int64_t> m_cycles;
    int m_currentErrors = 0;
};

} // namespace lightsout
