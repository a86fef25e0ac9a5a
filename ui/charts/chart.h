#pragma once

#include <QString>
#include <QWidget>

#include <optional>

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
