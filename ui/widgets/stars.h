#pragma once

#include <QWidget>

namespace lightsout {

/// Three stars in a row that fills the rectangle's height: the earned ones solid, the rest hollow.
void paintStars(QPainter &painter, const QRectF &rect, int earned);

class Stars : public QWidget
{
    Q_OBJECT

public:
    explicit Stars(int starSize);

    int earned() const { return m_earned; }
    void setEarned(int earned);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_earned = 0;
};

} // namespace lightsout
