#pragma once

#include "core/board/rules.h"
#include "ui/board/board_scene.h"
#include "ui/board/tile_set.h"

#include <QImage>

#include <optional>

namespace lightsout {

class LightFader;

/// Draws a scene, at a cost in proportion to the part that is exposed.
class BoardPainter
{
public:
    explicit BoardPainter(BoardLook look) : m_look(look) {}

    void paint(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
               const BoardScene &scene, const LightFader *fader = nullptr);

    /// Draws a cell as lit, over what paint() has drawn.
    void paintLit(QPainter &painter, const BoardGeometry &geometry, Cell cell, qreal opacity) const;

    /// How far beyond its own rectangle anything is drawn for a cell.
    static constexpr int overhang = 16;

private:
    void paintTiles(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
                    const BoardScene &scene, const LightFader *fader) const;

    void paintOutlines(QPainter &painter, const BoardGeometry &geometry,
                       const BoardScene &scene) const;

    BoardLook m_look;
    TileSet m_tiles;
};

/// The scene as the large board shows it, in a picture of its own. A very large board gets a pixel
/// or two for each light.
QImage boardPicture(const BoardScene &scene);

} // namespace lightsout
