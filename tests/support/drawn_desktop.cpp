#include "tests/support/drawn_desktop.h"

#include "tests/support/drawn_boards.h"

#include <QPainter>

namespace lightsout::test {

QImage DrawnDesktop::grab(const QRect &area) const
{
    ++grabs;
    QImage image(area.size(), QImage::Format_RGB32);
    image.fill(0x35506A);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.translate(-area.topLeft());

    painter.save();
    painter.translate(window);
    painter.scale(scale, scale);
    painter.drawImage(0, 0, windowPicture());
    if (highlightsPointed && m_pointed)
        painter.fillRect(QRect(centreInWindow(*m_pointed) - QPoint(23, 23), QSize(46, 46)),
                         QColor(255, 255, 160, 120));
    painter.setPen(QPen(Qt::cyan, 5));
    for (const Cell cell : ringed)
        painter.drawEllipse(QPointF(centreInWindow(cell)), 16, 16);
    painter.restore();

    painter.fillRect(dialog, QColor(0xDADADA));
    return image;
}

std::optional<QPoint> DrawnDesktop::pointer() const
{
    return m_pointed && tellsPointer ? std::optional(centreOf(*m_pointed)) : std::nullopt;
}

QPolygonF DrawnDesktop::boardCorners() const
{
    const QRectF box = plainBox(game.rules.size);
    return QTransform(scale, 0, 0, scale, window.x(), window.y())
        .map(QPolygonF({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}));
}

QPoint DrawnDesktop::centreOf(Cell cell) const
{
    return window + centreInWindow(cell) * scale;
}

void DrawnDesktop::click(Cell cell)
{
    pointAt(cell);
    Board lights = game.initial;
    game.rules.press(lights, cell);
    show(lights);
}

void DrawnDesktop::show(const Board &lights)
{
    m_fadingOut = windowPicture();
    m_fadeStart = now;
    game.initial = lights;
}

QImage DrawnDesktop::windowPicture() const
{
    QImage picture = game.rules.shape == Shape::Hexagon ? hexagonScreenshot(game.initial)
                                                        : plainScreenshot(game.initial);
    if (now - m_fadeStart < fadeTime) {
        QPainter painter(&picture);
        painter.setOpacity(1 - std::chrono::duration<double>(now - m_fadeStart) / fadeTime);
        painter.drawImage(0, 0, m_fadingOut);
    }
    return picture;
}

QPoint DrawnDesktop::centreInWindow(Cell cell) const
{
    if (game.rules.shape == Shape::Hexagon)
        return hexagonCentre(cell);
    return plainBox(game.rules.size).topLeft() + QPoint(cell.column, cell.row) * 50
           + QPoint(25, 25);
}

} // namespace lightsout::test
