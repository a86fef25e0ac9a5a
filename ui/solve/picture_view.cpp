#include "ui/solve/picture_view.h"

#include "core/picture/picture_marks.h"
#include "ui/solve/corner_handle.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace lightsout {

namespace {

/// The cell's outline, shrunk to this share of its size.
QPolygonF outlineOf(const PictureGrid &grid, Cell cell, double share = 1)
{
    const QPointF centre = grid.unitBoxOf(cell).center();
    const QPolygonF unit =
        QTransform::fromScale(share, share).map(grid.unitOutlineOf(cell).translated(-centre));
    return grid.toPicture().map(unit.translated(centre));
}

void strokeOutlined(QPainter &painter, const QPolygonF &polygon, const QColor &colour, double width,
                    Qt::PenStyle style = Qt::SolidLine)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen({markOutline, width + 2});
    painter.drawPolygon(polygon);
    painter.setPen({colour, width, style});
    painter.drawPolygon(polygon);
}

void paintGridLines(QPainter &painter, const PictureGrid &grid)
{
    QPainterPath lines;
    for (const Cell cell : grid.cells()) {
        lines.addPolygon(outlineOf(grid, cell));
        lines.closeSubpath();
    }
    painter.strokePath(
        lines, {QColor(pressColour.red(), pressColour.green(), pressColour.blue(), 110), 1});
    strokeOutlined(painter, grid.corners, pressColour, 1.5);
}

/// The dot of a light, or the cross of a hole, is near the cell's top right.
void paintDot(QPainter &painter, const PictureGrid &grid, Cell cell, const BoardScene &scene,
              const std::vector<Rgb> &colours)
{
    const QPointF centre = outlineOf(grid, cell, 0.68)[1];
    const double radius = std::clamp(0.1 * cellSpan(grid, cell), 2.0, 8.0);
    if (!scene.rules.hasCell(cell)) {
        for (const QPointF arm : {QPointF(radius, radius), QPointF(radius, -radius)})
            strokeOutlined(painter, QList{centre - arm, centre + arm}, Qt::white, 1.5);
        return;
    }
    painter.setPen({markOutline, 1});
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, radius + 2, radius + 2);
    painter.setBrush(QColor(colours[scene.lights.at(cell)]));
    painter.drawEllipse(centre, radius, radius);
}

void paintFrames(QPainter &painter, const PictureGrid &grid, Cell cell, const BoardScene &scene)
{
    if (scene.rules.locked.contains(cell)) {
        const QPolygonF outline = outlineOf(grid, cell, 0.5);
        strokeOutlined(painter, QList{outline.front(), outline[outline.size() / 2]}, Qt::white, 2);
    }
    if (markAt(scene.marks.suspect, cell))
        strokeOutlined(painter, outlineOf(grid, cell, 0.9), boardTheme().warning, 3, Qt::DotLine);
    else if (markAt(scene.marks.framed, cell))
        strokeOutlined(painter, outlineOf(grid, cell, 0.9), pressColour, 3);
    if (markAt(scene.marks.pencil, cell)) {
        const QPolygonF outline = outlineOf(grid, cell, 0.12);
        strokeOutlined(painter, outline, Qt::white, 2);
    }
    if (scene.cursor == cell)
        strokeOutlined(painter, outlineOf(grid, cell), Qt::white, 2.5);
}

} // namespace

PictureView::PictureView() : BoardView("picture", BoardLook::Large)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const std::array names{tr("First corner"), tr("Second corner"), tr("Third corner"),
                           tr("Fourth corner")};
    for (int index = 0; index < std::ssize(m_handles); ++index) {
        m_handles[index] = new CornerHandle("corner" + QString::number(index), this);
        m_handles[index]->setAccessibleName(names[index]);
        connect(m_handles[index], &CornerHandle::moved, this,
                std::bind_front(&PictureView::moveCorner, this, index));
    }
    connect(this, &BoardView::sceneChanged, this, qOverload<>(&QWidget::update));
}

void PictureView::setScreenshot(const Screenshot &screenshot, const PictureReading &reading)
{
    const bool isNewPicture = m_image.cacheKey() != screenshot.image.cacheKey();
    const bool hasMoved = m_reading.grid.corners != reading.grid.corners;
    m_image = screenshot.image;
    m_reading = reading;
    if (isNewPicture)
        hideCursor();
    if (hasMoved || isNewPicture) {
        m_corners = m_reading.grid.corners;
        showPart(surroundings());
    }
    placeHandles();
}

void PictureView::setGridEditable(bool editable)
{
    for (CornerHandle *handle : m_handles)
        handle->setVisible(editable);
    if (std::exchange(m_isGridEditable, editable) != editable)
        showPart(surroundings());
}

void PictureView::setShowsAll(bool showsAll)
{
    if (std::exchange(m_showsAll, showsAll) != showsAll)
        showPart(surroundings());
}

QRectF PictureView::cellRect(Cell cell) const
{
    return outlineOf(shownGrid(), cell).boundingRect();
}

QTransform PictureView::toWidget() const
{
    constexpr int margin = CornerHandle::radius;
    const QRectF room = rect().adjusted(margin, margin, -margin, -margin);
    const double scale = std::min(room.width() / m_part.width(), room.height() / m_part.height());
    const QPointF offset = room.center() - (QRectF(m_part).center() * scale);
    return {scale, 0, 0, scale, offset.x(), offset.y()};
}

void PictureView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(boardTheme().well);
    painter.drawRoundedRect(rect(), 12, 12);
    const QRect target = toWidget().mapRect(QRectF(m_part)).toRect();
    if (m_scaled.isNull()) {
        m_scaled = QPixmap::fromImage(m_image.copy(m_part).scaled(
            target.size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    painter.fillRect(target, Qt::gray);
    painter.drawPixmap(target, m_scaled);
    if (m_box) {
        strokeOutlined(painter, cornersOf(*m_box), pressColour, 2, Qt::DashLine);
        return;
    }

    const PictureGrid grid = shownGrid();
    if (input() != Input::Press || !m_reading.isSure())
        paintGridLines(painter, grid);
    if (!m_reading.isCredible())
        return;
    const std::vector<Rgb> colours = m_reading.stateColours();
    const Board asRead = m_reading.lights();
    for (const Cell cell : grid.cells()) {
        // The picture is out of date where a light has been pressed or corrected.
        if (scene().rules.hasCell(cell) && scene().lights.at(cell) != asRead.at(cell)) {
            painter.setPen({markOutline, 1});
            painter.setBrush(QColor(colours[scene().lights.at(cell)]));
            painter.drawPolygon(outlineOf(grid, cell));
        }
        paintFrames(painter, grid, cell, scene());
        paintDot(painter, grid, cell, scene(), colours);
    }
    paintPresses(painter, grid, scene().marks);
}

void PictureView::resizeEvent(QResizeEvent *)
{
    showPart(m_part);
}

void PictureView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->position();
    else
        BoardView::mousePressEvent(event);
}

void PictureView::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(cellAt(event->position()) && !m_box ? Qt::PointingHandCursor : Qt::CrossCursor);
    if (!m_pressedAt || input() != Input::Paint)
        return;
    const QRectF box = QRectF(*m_pressedAt, event->position()).normalized();
    if (m_box || std::min(box.width(), box.height()) > QApplication::startDragDistance()) {
        m_box = box;
        update();
    }
}

void PictureView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !std::exchange(m_pressedAt, {}))
        return;
    update();
    if (const std::optional<QRectF> drawn = std::exchange(m_box, {})) {
        if (const QRectF box = toWidget().inverted().mapRect(*drawn) & m_image.rect();
            isUsableOutline(cornersOf(box)))
            emit boxDrawn(box);
    } else {
        BoardView::mousePressEvent(event);
        BoardView::mouseReleaseEvent(event);
    }
}

PictureGrid PictureView::shownGrid() const
{
    return {toWidget().map(m_corners), m_reading.grid.shape, m_reading.grid.size};
}

QRect PictureView::surroundings() const
{
    const QRectF board = m_corners.boundingRect();
    const double margin = 0.2 * std::max(board.width(), board.height());
    const QRect part =
        board.adjusted(-margin, -margin, margin, margin).toAlignedRect() & m_image.rect();
    const bool zoomsIn =
        m_reading.certainty == PictureReading::Grid::Sure && !m_isGridEditable && !m_showsAll;
    return zoomsIn && !part.isEmpty() ? part : m_image.rect();
}

void PictureView::showPart(const QRect &part)
{
    m_part = part;
    m_scaled = {};
    placeHandles();
}

void PictureView::placeHandles()
{
    constexpr int margin = CornerHandle::radius;
    for (int index = 0; index < m_corners.size(); ++index) {
        // A corner may lie a little outside the picture, and its handle must stay in reach.
        const QPointF centre = toWidget().map(m_corners[index]);
        m_handles[index]->setCentre(
            {qBound<double>(margin, centre.x(), std::max(margin, width() - margin)),
             qBound<double>(margin, centre.y(), std::max(margin, height() - margin))});
    }
    update();
}

void PictureView::moveCorner(int index, QPointF to, bool continued)
{
    const QPointF point = toWidget().inverted().map(to);
    const QRectF part = m_part;
    QPolygonF corners = m_corners;
    corners[index] = {std::clamp(point.x(), part.left(), part.right()),
                      std::clamp(point.y(), part.top(), part.bottom())};
    if (!isUsableOutline(corners))
        return;
    m_corners = corners;
    placeHandles();
    emit cornersMoved(corners, continued);
}

} // namespace lightsout
