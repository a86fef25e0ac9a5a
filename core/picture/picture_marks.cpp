#include "core/picture/picture_marks.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace lightsout {

namespace {

/// Fonts need a display, which the command line has not. So each digit is a line through points of
/// a box that is 4 wide and 8 high, two characters a point.
constexpr std::array digitStrokes{
    "103042463818060210",         "012028",     "0110304143070848",
    "01103041433424344547381807", "3830050646", "400003334447381807",
    "3010020718384745341405",     "004018",     "14030110304143341405071838474534",
    "1838464130100103143443"};

QPainterPath numberPath(const QString &number)
{
    QPainterPath path;
    for (int place = 0; place < number.size(); ++place) {
        const std::string_view stroke = digitStrokes.at(number[place].digitValue());
        QPolygonF line;
        for (std::size_t at = 0; at < stroke.size(); at += 2)
            line << QPointF((6.5 * place) + stroke[at] - '0', stroke[at + 1] - '0');
        path.addPolygon(line);
    }
    return path.translated(-path.boundingRect().center());
}

void paintRing(QPainter &painter, QPointF centre, double span)
{
    painter.setBrush(Qt::NoBrush);
    for (const auto &[colour, width] :
         {std::pair{markOutline, (0.1 * span) + 2.5}, {pressColour, 0.1 * span}}) {
        painter.setPen({colour, width});
        painter.drawEllipse(centre, 0.21 * span, 0.21 * span);
    }
}

void paintNumber(QPainter &painter, QPointF centre, double span, int number)
{
    painter.setPen({markOutline, 1.5});
    painter.setBrush(pressColour);
    painter.drawEllipse(centre, 0.28 * span, 0.28 * span);
    const QPainterPath path = numberPath(QString::number(number));
    const double scale = 0.33 * span / std::max(9.0, 0.85 * path.boundingRect().width());
    painter.strokePath(QTransform::fromScale(scale, scale).map(path).translated(centre),
                       {markOutline, 1.4 * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
}

} // namespace

double cellSpan(const PictureGrid &grid, Cell cell)
{
    const QPolygonF box = grid.toPicture().map(cornersOf(grid.unitBoxOf(cell)));
    return std::min(QLineF(box[0], box[1]).length(), QLineF(box[1], box[2]).length());
}

void paintPresses(QPainter &painter, const PictureGrid &grid, const BoardMarks &marks)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : grid.cells()) {
        const auto step = std::ranges::find(marks.order, cell, &Step::button);
        const int times = markAt(marks.presses, cell);
        if (cell == marks.hint)
            paintRing(painter, grid.centreOf(cell), 1.5 * cellSpan(grid, cell));
        if (step != marks.order.end())
            paintNumber(painter, grid.centreOf(cell), cellSpan(grid, cell),
                        int(step - marks.order.begin()) + 1);
        else if (times > 1)
            paintNumber(painter, grid.centreOf(cell), cellSpan(grid, cell), times);
        else if (times == 1)
            paintRing(painter, grid.centreOf(cell), cellSpan(grid, cell));
    }
}

QImage sideBySide(const std::vector<GoalPanel> &panels)
{
    constexpr int tilesInGoal = 3;
    const QSize size = panels.front().marked.size();
    const int unit = std::max(12, std::max(size.width(), size.height()) / 24);
    const int width = std::max(size.width(), 7 * unit);
    const int head = (tilesInGoal + 1) * unit;
    QImage all((int(panels.size()) * (width + unit)) - unit, head + size.height(),
               QImage::Format_RGB32);
    all.fill(QColor(0x70, 0x76, 0x80));
    QPainter painter(&all);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const GoalPanel &panel : panels) {
        painter.drawImage((width - size.width()) / 2, head, panel.marked);
        const QRectF goal((width / 2.0) - (unit / 2.0), unit / 2.0, tilesInGoal * unit,
                          tilesInGoal * unit);
        for (const Cell cell : Size{tilesInGoal, tilesInGoal}.cells())
            painter.drawImage(QRectF(goal.topLeft() + (QPointF(cell.column, cell.row) * unit),
                                     QSizeF(unit, unit)),
                              panel.tile);
        painter.setPen({Qt::white, unit / 6.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        const QPointF tip(goal.left() - (unit / 2.0), goal.center().y());
        painter.drawLine(tip - QPointF(1.6 * unit, 0), tip);
        painter.drawPolyline(
            QPolygonF{tip + (QPointF(-1, -1) * unit / 2), tip, tip + (QPointF(-1, 1) * unit / 2)});
        if (!panel.isSolvable) {
            painter.setPen({QColor(0xF0, 0x40, 0x40), unit / 4.0, Qt::SolidLine, Qt::RoundCap});
            painter.drawLines({QLineF(goal.topLeft(), goal.bottomRight()),
                               QLineF(goal.bottomLeft(), goal.topRight())});
        }
        painter.translate(width + unit, 0);
    }
    painter.end();
    return all;
}

} // namespace lightsout
