#include "ui/solve/ring_overlay.h"

#include "core/follow/cell_reader.h"
#include "core/picture/picture_marks.h"
#include "ui/solve/desktop_screens.h"

#include <QBitmap>
#include <QPainter>

namespace lightsout {

RingOverlay::RingOverlay()
    : QWidget(nullptr, Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint
                           | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus
                           | Qt::X11BypassWindowManagerHint | Qt::NoDropShadowWindowHint)
{
    setObjectName("rings");
    setWindowTitle(tr("Rings"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_NoSystemBackground);
    setAttribute(Qt::WA_QuitOnClose, false);
}

void RingOverlay::showRings(const PictureGrid &grid, const BoardMarks &marks)
{
    const QRectF box = grid.corners.boundingRect();
    const ScreenScale scale = ScreenScale::at(box.center().toPoint());
    const QRect place = scale.toLogical(box);
    std::vector<Ring> rings;
    for (const Cell cell : grid.cells()) {
        const bool isBold = cell == marks.hint;
        if (!isBold && markAt(marks.presses, cell) == 0)
            continue;
        const qreal span = cellSpan(grid, cell) / scale.ratio;
        const qreal middle = (ringsFrom + ringsTo) / 2 * span;
        const qreal half = isBold ? (ringsTo - ringsFrom) / 2 * span : std::max(1.0, 0.016 * span);
        rings.push_back({scale.toLogical(grid.centreOf(cell)) - place.topLeft(), middle - half,
                         middle + half,
                         isBold ? pressColour.lighter(112) : pressColour.darker(112)});
    }
    if (!rings.empty() && (std::exchange(m_rings, rings) != rings || geometry() != place)) {
        setGeometry(place);
        setMask(ringMask());
        update();
    }
    setVisible(!rings.empty());
    // The other game may have been raised since.
    if (isVisible())
        raise();
}

/// A mask needs no compositor, without which a translucent window is black.
QBitmap RingOverlay::ringMask() const
{
    QBitmap mask(size());
    mask.clear();
    QPainter painter(&mask);
    for (const auto &[centre, inner, outer, colour] : m_rings) {
        painter.setPen({Qt::color1, outer - inner});
        painter.drawEllipse(centre, (inner + outer) / 2, (inner + outer) / 2);
    }
    return mask;
}

void RingOverlay::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), markOutline);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[centre, inner, outer, colour] : m_rings) {
        painter.setPen({colour, std::max(4.0, outer - inner - 2.5)});
        painter.drawEllipse(centre, (inner + outer) / 2, (inner + outer) / 2);
    }
}

} // namespace lightsout
