#pragma once

#include "core/board/rules.h"
#include "ui/board/tile_set.h"

#include <map>
#include <optional>

namespace lightsout {

class LightFader;

/// What is drawn over the lights. A board that is left empty marks nothing.
struct BoardMarks
{
    /// Buttons to press, each with a ring.
    Board presses;
    /// Lights that the goal has lit, each with a dot.
    Board goal;
    Board pencil;
    /// Buttons that went wrong, each with a diamond in place of any ring.
    Board flagged;
    /// How often a button was pressed, where that is worth a number.
    std::map<Cell, int> counts;
    std::optional<Cell> hint;
    /// The row that a nudge points to.
    std::optional<int> row;

    bool operator==(const BoardMarks &) const = default;
};

/// Everything that a board widget shows.
struct BoardScene
{
    Rules rules;
    Board lights;
    BoardMarks marks;
    /// The lights that a click would change.
    std::vector<Cell> preview;
    std::optional<Cell> cursor;
};

/// Draws a scene, at a cost in proportion to the part that is exposed.
class BoardPainter
{
public:
    explicit BoardPainter(BoardLook look) : m_look(look) {}

    void paint(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
               const BoardScene &scene, const LightFader *fader = nullptr);

    /// How far beyond its own rectangle anything is drawn for a cell.
    static constexpr int overhang = 16;

private:
    void paintTiles(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
                    const BoardScene &scene, const LightFader *fader) const;
    void paintCounts(QPainter &painter, const BoardGeometry &geometry,
                     const BoardScene &scene) const;
    void paintOutlines(QPainter &painter, const BoardGeometry &geometry,
                       const BoardScene &scene) const;

    BoardLook m_look;
    TileSet m_tiles;
};

} // namespace lightsout
