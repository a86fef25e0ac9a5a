#pragma once

#include "core/picture/picture_grid.h"
#include "core/vision/look_samples.h"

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
    LookSamples samples;

    /// False if the grid is most likely that of something else than a board.
    bool isCredible() const;
    bool isSure() const { return certainty == Grid::Sure && looks.isClear(); }
    bool showsOneLook() const;
    int lookOf(Cell cell) const;
    std::vector<Rgb> stateColours() const;
    /// The same, followed by the colours of holes.
    std::vector<Rgb> looksInOrder() const;
    /// The reading with these looks, of which the first are the states. A look that the picture
    /// shows keeps its own colour. Empty if it shows another one.
    std::optional<PictureReading> inLooks(const std::vector<Rgb> &known, int states) const;
    std::vector<Cell> doubtfulCells() const;
    /// A cell with this look, or just its colour if the picture has none.
    QImage tileOf(int look, const QImage &image) const;

    /// The shape, the states and the holes, with the usual press.
    Rules rules() const;
    Board lights() const;
};

/// One for each of the grid's cells.
std::vector<Patch> patchesIn(const QImage &image, const PictureGrid &grid);

/// There is always a reading: where no board is found, that of a dark grid in the middle of the
/// picture. The image is one from checkedPicture().
PictureReading readPicture(const QImage &image, const PictureHints &hints = {});
/// Reads the grid by the looks of another picture. Empty if its cells are not like those.
std::optional<PictureReading> readLike(const PictureReading &earlier, const QImage &image,
                                       const PictureGrid &grid);
/// The corners and the size of a hexagon in the picture, if there is one.
std::optional<PictureHints> hintsForHexagon(const QImage &image);

} // namespace lightsout
