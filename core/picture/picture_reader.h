#pragma once

#include "core/picture/picture_grid.h"
#include "core/vision/looks.h"

#include <QImage>

namespace lightsout {

/// What the user has said about a picture.
struct PictureHints
{
    /// Empty, or as in PictureGrid.
    QPolygonF corners;
    /// The corners only lie somewhere around the board.
    bool areCornersLoose = false;
    /// A hexagon needs its corners and its size.
    Shape shape = defaultShape;
    std::optional<Size> size;
    /// 0 if it is not known.
    int lookCount = 0;
};

/// A board as it was read from a picture.
struct PictureReading
{
    /// How well the place and the size of the grid are known.
    enum class Grid { NotFound, CutOff, Unsure, Sure };

    PictureGrid grid;
    Grid certainty = Grid::NotFound;
    /// Of the grid's cells. There are two colours or more, though no cell may have one of them.
    Looks looks;
    /// The look of each state. Cells with any other look are holes.
    std::vector<int> stateLooks;

    bool isSure() const { return certainty == Grid::Sure && looks.isClear(); }
    bool showsOneLook() const;
    int lookOf(Cell cell) const;
    std::vector<Rgb> stateColours() const;
    std::vector<Cell> doubtfulCells() const;

    /// The shape, the states and the holes, with the usual press.
    Rules rules() const;
    Board lights() const;
};

/// There is always a reading: where no board is found, that of a dark grid in the middle of the
/// picture. The image is one from checkedPicture().
PictureReading readPicture(const QImage &image, const PictureHints &hints = {});

} // namespace lightsout
