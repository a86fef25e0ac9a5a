#include "ui/learn/matrix_view.h"

#include "core/formats/board_text.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace lightsout {

namespace {

constexpr int longestShownSide = 9;
constexpr int bracketRoom = 5;

} // namespace

MatrixView::MatrixView(const QString &name)
{
    setObjectName(name);
}

QRect MatrixView::partAround(Cell centre, Size size)
{
    const int width = std::min(size.width, longestShownSide);
    const int height = std::min(size.height, longestShownSide);
    return {std::clamp(centre.column - width / 2, 0, size.width - width),
            std::clamp(centre.row - height / 2, 0, size.height - height), width, height};
}

void MatrixView::setMatrix(const Design &design, const Board &board, const Board &changed,
                           QRect part)
{
    m_holes = design.rules.holes;
    m_board = board;
    m_changed = changed;
    m_part = part;
    setAccessibleDescription(design.rules.size.cellCount() <= maxCells ? shapedText(board, design)
                                                                       : QByteArray());
    fitHeight();
    update();
}

void MatrixView::paintEvent(QPaintEvent *)
{
    if (m_board.size().cellCount() == 0)
        return;
    const int step = pitch();
    const QRectF grid((width() - step * m_part.width()) / 2.0, 3, step * m_part.width(),
                      step * m_part.height());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont digits = font();
    digits.setPixelSize(
        std::max(8, std::min(step - 2, std::max(step * 5 / 8, fontMetrics().height() * 7 / 8))));

    for (const Cell shown : Size{m_part.width(), m_part.height()}.cells()) {
        const Cell cell{m_part.top() + shown.row, m_part.left() + shown.column};
        if (m_holes.contains(cell))
            continue;
        const QRectF rect(grid.topLeft() + QPointF(shown.column, shown.row) * step,
                          QSizeF(step, step));
        if (m_changed.at(cell) != 0) {
            painter.setPen(theme().accent);
            painter.setBrush(theme().control);
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 3, 3);
        }
        const int value = m_board.at(cell);
        digits.setBold(value != 0);
        painter.setFont(digits);
        painter.setPen(value != 0 ? theme().text : theme().secondaryText);
        painter.drawText(rect, Qt::AlignCenter, QString::number(value));
    }

    painter.setPen(QPen(theme().text, 1.5));
    for (const int side : {-1, 1}) {
        const qreal outer = grid.center().x() + side * (grid.width() / 2 + bracketRoom - 1.5);
        const qreal inner = outer - side * bracketRoom;
        painter.drawPolyline(QPolygonF({{inner, grid.top() - 2},
                                        {outer, grid.top() - 2},
                                        {outer, grid.bottom() + 2},
                                        {inner, grid.bottom() + 2}}));
    }
}

void MatrixView::resizeEvent(QResizeEvent *)
{
    fitHeight();
}

int MatrixView::pitch() const
{
    return std::clamp((width() - 2 * bracketRoom) / m_part.width() / 2 * 2, 1,
                      std::max(8, window()->height() / 3 / m_part.height()));
}

void MatrixView::fitHeight()
{
    setFixedHeight(pitch() * m_part.height() + 6);
}

} // namespace lightsout
