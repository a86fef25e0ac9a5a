#pragma once

#include "core/picture/screenshot.h"
#include "ui/board/board_view.h"

#include <array>

namespace lightsout {

class CornerHandle;

/// A board that is drawn on its screenshot: the grid, a dot for each light, and the marks. A click
/// does what it does on any board, and a drag draws a box.
class PictureView : public BoardView
{
    Q_OBJECT

public:
    PictureView();

    /// The reading must fit the rules that are given to setLights().
    void setScreenshot(const Screenshot &screenshot, const PictureReading &reading);
    /// Shows the whole picture, and handles at the grid's corners.
    void setGridEditable(bool editable);
    /// Shows the whole picture even where its board is sure.
    void setShowsAll(bool showsAll);

    QRectF cellRect(Cell cell) const override;
    std::optional<Cell> cellAt(QPointF point) const override { return shownGrid().cellAt(point); }
    /// From the picture's pixels to the widget's.
    QTransform toWidget() const;

    QSize minimumSizeHint() const override { return {200, 200}; }

signals:
    /// Both are in the picture's pixels.
    void cornersMoved(const QPolygonF &corners, bool continued);
    void boxDrawn(const QRectF &box);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    PictureGrid shownGrid() const;
    /// The board with a margin, or the whole picture if the board is unsure or being moved.
    QRect surroundings() const;
    void showPart(const QRect &part);
    void placeHandles();
    void moveCorner(int index, QPointF to, bool continued);

    QImage m_image;
    PictureReading m_reading;
    /// Those of the reading, or ahead of it during a drag.
    QPolygonF m_corners;
    bool m_isGridEditable = false;
    bool m_showsAll = false;
    QRect m_part;
    /// That part at the size at which it is shown. It is made when it is first painted.
    QPixmap m_scaled;
    std::array<CornerHandle *, 4> m_handles{};
    std::optional<QPointF> m_pressedAt;
    std::optional<QRectF> m_box;
};

} // namespace lightsout
