#include "core/vision/hexagon_finder.h"

#include "core/board/shapes.h"
#include "core/vision/regions.h"

#include <QLineF>

namespace lightsout {

namespace {

/// The centres of the figures that have about the size of this one, each once.
QList<QPointF> centresOfFiguresLike(const QRectF &model, const std::vector<QRectF> &figures)
{
    QList<QPointF> centres;
    for (const QRectF &figure : figures) {
        const QSizeF difference = figure.size() - model.size();
        const auto isHere = [&](QPointF centre) { return figure.contains(centre); };
        if (std::abs(difference.width()) + std::abs(difference.height()) < 0.25 * model.width()
            && std::ranges::none_of(centres, isHere))
            centres << figure.center();
    }
    return centres;
}

/// The hexagon in rows that has a tile at each of these centres, and no others.
std::optional<FoundHexagon> hexagonInRowsAt(const QList<QPointF> &centres)
{
    int side = shortestSide;
    while ((3 * side * (side - 1)) + 1 < centres.size())
        ++side;
    const ShapeInfo &info = infoOf(Shape::Hexagon);
    const std::unique_ptr<Tiling> tiling = info.tiling(info.sizeOfSide(side));
    if (std::ssize(tiling->cells()) != centres.size())
        return std::nullopt;

    const auto [left, right] = std::ranges::minmax(centres, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(centres, {}, &QPointF::y);
    const int steps = 2 * (side - 1);
    const QSizeF scale((right.x() - left.x()) / steps / tiling->pitch().width(),
                       (bottom.y() - top.y()) / steps / tiling->pitch().height());
    // Seven tiles in a line would fit a hexagon without any width.
    if (std::max(scale.width(), scale.height()) > 2 * std::min(scale.width(), scale.height()))
        return std::nullopt;
    QRectF box(0, 0, tiling->extent().width() * scale.width(),
               tiling->extent().height() * scale.height());
    box.moveCenter({(left.x() + right.x()) / 2, (top.y() + bottom.y()) / 2});
    for (const Cell cell : tiling->cells()) {
        const QPointF place = tiling->centreOf(cell);
        const QPointF wanted =
            box.topLeft() + QPointF(place.x() * scale.width(), place.y() * scale.height());
        if (std::ranges::none_of(centres, [&](QPointF centre) {
                return QLineF(centre, wanted).length() < 0.15 * scale.width();
            }))
            return std::nullopt;
    }
    return FoundHexagon{box, side};
}

} // namespace

std::optional<FoundHexagon> findHexagon(const Pixels &pixels)
{
    constexpr double smallestTile = 10;
    const Scene scene(pixels);
    double lastWidth = pixels.width * 2.0;
    for (const QRectF &model : scene.figures | std::views::reverse) {
        if (model.width() < smallestTile || model.width() > 0.97 * lastWidth)
            continue;
        lastWidth = model.width();
        QList<QPointF> centres = centresOfFiguresLike(model, scene.figures);
        if (const std::optional<FoundHexagon> found = hexagonInRowsAt(centres))
            return found;
        std::ranges::transform(centres, centres.begin(), &QPointF::transposed);
        if (const std::optional<FoundHexagon> found = hexagonInRowsAt(centres))
            return FoundHexagon{{found->box.topLeft().transposed(), found->box.size().transposed()},
                                found->side,
                                true};
    }
    return std::nullopt;
}

} // namespace lightsout
