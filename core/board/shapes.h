#pragma once

#include "core/board/tiling.h"

#include <QStringList>

#include <memory>
#include <span>

namespace lightsout {

/// Every shape keeps its lights and buttons in the cells of a rectangle, so that one Board serves
/// them all. The cells that it does not use are holes. Share codes hold these numbers.
enum class Shape {
    /// A wrapped grid of one row is a ring.
    Grid,
    Hexagon,
    Cube,
    /// One row of nodes.
    Network,
    /// Rows of lamps, and below them rows of levers.
    Levers,
};

/// What a file or a command means where it names no shape.
constexpr Shape defaultShape = Shape::Grid;

constexpr int shortestSide = 2;

/// A row of the table of shapes. Code outside it asks for these properties, and not for a shape.
struct ShapeInfo
{
    /// What the two numbers of its dimensions stand for. Where one is enough, the second is 1.
    enum class Sizing { WidthAndHeight, Side, Nodes, LampsAndLevers };
    /// How a wiring is drawn between its tiles.
    enum class Links { None, Edges, Cables };

    Shape shape;
    /// For files and the command line. Never translated.
    const char *key;
    const char *untranslatedName;
    /// "hexagon of side 3".
    QString (*boardName)(Size dimensions);
    Sizing sizing;
    Size usualDimensions;
    /// The limit on its side or its nodes.
    int longest = 0;
    /// For a shape with a side: the error for a side outside %L1 to %L2, the rectangle of a side,
    /// and the error for a board of another form.
    const char *untranslatedLimit = nullptr;
    Size (*sizeOfSide)(int side) = nullptr;
    const char *untranslatedMisfit = nullptr;
    std::unique_ptr<Tiling> (*tiling)(Size rectangle) = squareTiling;
    Links links = Links::None;

    QString name() const;
    /// Only a whole rectangle takes a pattern and wrap, and can be chased.
    bool isRectangle() const { return sizing == Sizing::WidthAndHeight; }
    bool hasSide() const { return sizing == Sizing::Side; }
    bool hasTwoDimensions() const { return isRectangle() || sizing == Sizing::LampsAndLevers; }
    /// It has no neighbours but those of its wiring, and its cells go by their names.
    bool isWired() const { return links != Links::None; }
    bool takesHoles() const { return !isWired(); }
    /// The side whose rectangle is the narrowest that is at least as wide as this one.
    int sideOf(Size rectangle) const;
};

/// In the order of the enum.
std::span<const ShapeInfo> shapes();
QStringList shapeKeys();

inline const ShapeInfo &infoOf(Shape shape)
{
    return shapes()[std::size_t(shape)];
}

/// The translation of a text in the table.
QString shapeText(const char *untranslated);

} // namespace lightsout
