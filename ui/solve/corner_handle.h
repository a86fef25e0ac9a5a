#pragma once

#include <QAbstractButton>

namespace lightsout {

/// A round handle that is dragged, or moved by the arrow keys.
class CornerHandle : public QAbstractButton
{
    Q_OBJECT

public:
    static constexpr int radius = 14;

    CornerHandle(const QString &name, QWidget *parent);

    /// In the parent's coordinates.
    void setCentre(QPointF centre);

signals:
    /// `continued` is true for all but the first step of a drag, or of a series of keys.
    void moved(QPointF centre, bool continued);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    QPointF m_centre;
    /// From the pointer to the centre, during a drag.
    QPointF m_grip;
    bool m_hasMoved = false;
};

} // namespace lightsout
