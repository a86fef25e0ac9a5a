#include "core/board/shapes.h"

#include "core/board/sizes.h"

#include <array>

namespace lightsout {

namespace {

struct Shapes
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Shapes)
};

QString hexagonName(Size dimensions)
{
    return Shapes::tr("hexagon of side %L1").arg(dimensions.width);
}

QString cubeName(Size dimensions)
{
    return Shapes::tr("cube of side %L1").arg(dimensions.width);
}

QString networkName(Size dimensions)
{
    return Shapes::tr("network of %Ln node(s)", nullptr, dimensions.width);
}

QString leversName(Size dimensions)
{
    return Shapes::tr("%1 for %2")
        .arg(Shapes::tr("%Ln lever(s)", nullptr, dimensions.height),
             Shapes::tr("%Ln lamp(s)", nullptr, dimensions.width));
}

using Sizing = ShapeInfo::Sizing;

constexpr std::array shapeTable{
    ShapeInfo{.shape = Shape::Grid,
              .key = "grid",
              .untranslatedName = QT_TRANSLATE_NOOP("lightsout::Shapes", "Grid"),
              .boardName = sizeText,
              .sizing = Sizing::WidthAndHeight,
              .usualDimensions = {5, 5}},
    ShapeInfo{.shape = Shape::Hexagon,
              .key = "hexagon",
              .untranslatedName = QT_TRANSLATE_NOOP("lightsout::Shapes", "Hexagon"),
              .boardName = hexagonName,
              .sizing = Sizing::Side,
              .usualDimensions = {3, 1},
              .longest = 12,
              .untranslatedLimit =
                  QT_TRANSLATE_NOOP("lightsout::Shapes", "A hexagon has a side of %L1 to %L2."),
              .sizeOfSide = [](int side) { return Size{2 * side - 1, 2 * side - 1}; },
              .untranslatedMisfit = QT_TRANSLATE_NOOP(
                  "lightsout::Shapes",
                  "The board is not a hexagon, whose rows have lengths such as 3, 4, 5, 4, 3."),
              .tiling = hexagonTiling},
    ShapeInfo{.shape = Shape::Cube,
              .key = "cube",
              .untranslatedName = QT_TRANSLATE_NOOP("lightsout::Shapes", "Cube"),
              .boardName = cubeName,
              .sizing = Sizing::Side,
              .usualDimensions = {3, 1},
              .longest = 6,
              .untranslatedLimit =
                  QT_TRANSLATE_NOOP("lightsout::Shapes", "A cube has a side of %L1 to %L2."),
              .sizeOfSide = [](int side) { return Size{4 * side, 3 * side}; },
              .untranslatedMisfit = QT_TRANSLATE_NOOP(
                  "lightsout::Shapes", "The board is not a cube's net. That has 3N rows and 4N "
                                       "columns, with # outside the six faces."),
              .tiling = cubeTiling},
    ShapeInfo{.shape = Shape::Network,
              .key = "network",
              .untranslatedName = QT_TRANSLATE_NOOP("lightsout::Shapes", "Network"),
              .boardName = networkName,
              .sizing = Sizing::Nodes,
              .usualDimensions = {6, 1},
              .longest = 200,
              .links = ShapeInfo::Links::Edges},
    ShapeInfo{.shape = Shape::Levers,
              .key = "levers",
              .untranslatedName = QT_TRANSLATE_NOOP("lightsout::Shapes", "Levers and lamps"),
              .boardName = leversName,
              .sizing = Sizing::LampsAndLevers,
              .usualDimensions = {6, 4},
              .links = ShapeInfo::Links::Cables},
};

} // namespace

QString ShapeInfo::name() const
{
    return shapeText(untranslatedName);
}

int ShapeInfo::sideOf(Size rectangle) const
{
    int side = 1;
    while (sizeOfSide(side).width < rectangle.width)
        ++side;
    return side;
}

std::span<const ShapeInfo> shapes()
{
    return shapeTable;
}

QStringList shapeKeys()
{
    QStringList keys;
    for (const ShapeInfo &info : shapeTable)
        keys << info.key;
    return keys;
}

QString shapeText(const char *untranslated)
{
    return QCoreApplication::translate("lightsout::Shapes", untranslated);
}

} // namespace lightsout
