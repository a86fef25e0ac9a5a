#pragma once

#include "ui/charts/axis_scale.h"

#include <QWidget>

#include <optional>

namespace lightsout {

/// What the charts share: a title line, labelled axes, and the value under the mouse. The arrow
/// keys pick a value too.
class Chart : public QWidget
{
    Q_OBJECT

public:
    /// Beside the title: the value that is picked, or else what the chart shows.
    QString note() const;
    /// What there is to see, for those who cannot.
    QString summary() const;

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
    /// Called only while there are axes.
    virtual QString describeData() const = 0;
    /// Empty if the slot has no value.
    virtual QString describeSlot(qint64 slot) const = 0;

    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    std::optional<qint64> pickedSlot() const;
    void pick(std::optional<qint64> offset);
    void paintTitles(QPainter &painter) const;
    void paintTicks(QPainter &painter) const;

    Labels m_labels;
    std::optional<Axes> m_axes;
    /// Counted from the first slot.
    std::optional<qint64> m_picked;
};

} // namespace lightsout
