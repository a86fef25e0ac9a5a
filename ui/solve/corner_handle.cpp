#include "ui/solve/corner_handle.h"

#include "core/picture/picture_marks.h"
#include "ui/widgets/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>

namespace lightsout {

CornerHandle::CornerHandle(const QString &name, QWidget *parent) : QAbstractButton(parent)
{
    setObjectName(name);
    setFixedSize(2 * radius, 2 * radius);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeAllCursor);
    setToolTip(tr("Drag this corner, or move it with the arrow keys. Shift makes larger steps."));
}

void CornerHandle::setCentre(QPointF centre)
{
    m_centre = centre;
    move(centre.toPoint() - QPoint(radius, radius));
}

void CornerHandle::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre(radius, radius);
    const double size = hasFocus() ? 12 : 9;
    painter.setPen({markOutline, 1.5});
    painter.setBrush(pressColour);
    painter.drawEllipse(centre, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? markOutline : Qt::white);
    painter.drawEllipse(centre, 5.5, 5.5);
}

void CornerHandle::mousePressEvent(QMouseEvent *event)
{
    m_grip = m_centre - mapToParent(event->position());
    m_hasMoved = false;
}

void CornerHandle::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        emit moved(mapToParent(event->position()) + m_grip, std::exchange(m_hasMoved, true));
}

void CornerHandle::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Cell> step = arrowStep(event->key());
    if (!step) {
        event->ignore();
        return;
    }
    const int distance = event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 2;
    emit moved(m_centre + (QPointF(step->column, step->row) * distance),
               std::exchange(m_hasMoved, true));
}

void CornerHandle::focusInEvent(QFocusEvent *event)
{
    m_hasMoved = false;
    QAbstractButton::focusInEvent(event);
}

} // namespace lightsout
