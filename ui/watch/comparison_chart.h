#pragma once

#include "core/session/race.h"

#include <QWidget>

namespace lightsout {

/// The cycles that the runs of each setting took, as a box plot on a logarithmic axis.
class ComparisonChart : public QWidget
{
    Q_OBJECT

public:
    ComparisonChart();

    void setSeries(const QStringList &names, const std::vector<Race::Lane> &series);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal xOf(qint64 cycles) const;
    void paintRow(QPainter &painter, int index) const;
    static QString medianText(const Race::Lane &series);
    static QString cappedText(const Race::Lane &series);
    int rowHeight() const { return fontMetrics().height() * 4; }

    QStringList m_names;
    std::vector<Race::Lane> m_series;
};

} // namespace lightsout
