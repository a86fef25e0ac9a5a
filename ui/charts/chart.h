#pragma once

#include "ui/charts/axis_scale.h"

#include <QWidget>

#include <optional>

namespace lightsout {

/// What the charts share: a title line, labelled axes, and the value under the mouse.
class Chart : public QWidget
{
    Q_OBJECT

public:
    /// Beside the title: the value under the mouse, or else what the chart shows.
    QString note() const;

    QSize minimumSizeHint() const override;

protected:
    struct Labels
    {
        QString title;
        QString description;
        QString xAxis;
        QString yAxis;
    };

    /// The horizontal axis is a row of equal slots, one for each whole number in a range.
    struct Axes
    {
        qint64 firstSlot = 0;
        qint64 lastSlot = 0;
        std::vector<qint64> labelledSlots;
        AxisScale y;
    };

    Chart(const QString &name, Labels labels);

    /// With no axes the chart says that it has nothing to show.
    void setAxes(std::optional<Axes> axes);

    QRectF plotArea() const;
    QRectF slotRect(qint64 slot) const;
    qreal yOf(qint64 value) const;

    virtual void paintData(QPainter &painter) const = 0;
    /// Empty if the slot has no value.
    virtual QString describeSlot(qint64 slot) const = 0;

    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    std::optional<qint64> hoveredSlot() const;
    void paintTitles(QPainter &painter) const;
    void paintTicks(QPainter &painter) const;

    Labels m_labels;
    std::optional<Axes> m_axes;
    std::optional<QPointF> m_mouse;
};

} // namespace lightsout
