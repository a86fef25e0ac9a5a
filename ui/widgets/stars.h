#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace lightsout {

QPolygonF starOutline(QPointF centre, qreal radius);
/// Three stars in a row that fills the rectangle's height: the earned ones solid, the rest hollow.
/// A fraction is a star that is growing into its place.
void paintStars(QPainter &painter, const QRectF &rect, qreal earned);

class Stars : public QWidget
{
    Q_OBJECT

public:
    /// After a win: how long until the first star, and then from one to the next.
    static constexpr int firstMilliseconds = 450;
    static constexpr int stepMilliseconds = 260;

    explicit Stars(int starSize);

    int earned() const { return m_earned; }
    void setEarned(int earned);
    /// The earned stars arrive one by one.
    void animateArrival();
    bool isArriving() const { return m_arrival.state() == QAbstractAnimation::Running; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_earned = 0;
    QVariantAnimation m_arrival;
};

} // namespace lightsout
