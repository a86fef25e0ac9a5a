#pragma once

#include "core/session/annealer_comparison.h"

#include <QWidget>

namespace lightsout {

/// The cycles that the runs of each setting took, as a box plot on a logarithmic axis.
class ComparisonChart : public QWidget
{
    Q_OBJECT

public:
    ComparisonChart();

    /// The last series is the player's own.
    void setSeries(const QStringList &names, const std::vector<AnnealerComparison::Series> &series);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal xOf(qint64 cycles) const;
    void paintRow(QPainter &painter, int index) const;
    static QString medianText(const AnnealerComparison::Series &series);
    static QString cappedText(const AnnealerComparison::Series &series);
    int rowHeight() const { return fontMetrics().height() * 5 / 2; }

    QStringList m_names;
    std::vector<AnnealerComparison::Series> m_series;
};

} // namespace lightsout
