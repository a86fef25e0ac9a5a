#pragma once

#include "core/board/board_marks.h"
#include "core/picture/picture_grid.h"

#include <QWidget>

namespace lightsout {

/// Rings over another program's board: a bold one for the hint, and thin ones for the other
/// presses. It takes neither clicks nor the keyboard.
class RingOverlay : public QWidget
{
    Q_OBJECT

public:
    RingOverlay();

    /// The grid is in the desktop's device pixels. Without a mark, the window hides.
    void showRings(const PictureGrid &grid, const BoardMarks &marks);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Ring
    {
        QPointF centre;
        qreal inner = 0;
        qreal outer = 0;
        QColor colour;

        bool operator==(const Ring &) const = default;
    };

    QBitmap ringMask() const;

    std::vector<Ring> m_rings;
};

} // namespace lightsout
