#pragma once

#include "core/vision/lattices.h"
#include "core/vision/patch.h"

namespace lightsout {

/// A cell of a lattice, which may or may not belong to the board.
struct Site
{
    Patch patch;
    /// The mean contrast of its inner bins with their median colour.
    double detail = 0;
    /// From 1 for what is plainly a tile, through 0 for a blank, to -1 for something else.
    double evidence = 0;

    bool isBlank() const;
    /// Whether the two show the same thing.
    bool isTwinOf(const Site &other) const;
};

/// The cells of a lattice that lie in the picture, in and around its span.
struct Sites
{
    Sites(const Lattice &lattice, const Scene &scene, const PatchCutter &cutter);

    const Site &at(QPoint cell) const { return all[indexOf(cell)]; }
    std::size_t indexOf(QPoint cell) const
    {
        return (std::size_t(cell.y() - window.top()) * window.width()) + cell.x() - window.left();
    }

    /// Their columns and rows.
    QRect window;
    /// In reading order.
    std::vector<Site> all;
};

/// The points of a rectangle, in reading order.
std::vector<QPoint> pointsIn(const QRect &rect);

} // namespace lightsout
