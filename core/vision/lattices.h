#pragma once

#include "core/board/grid.h"
#include "core/vision/regions.h"

#include <QRectF>

#include <cmath>

namespace lightsout {

/// The most rows or columns that a board in a picture may have.
constexpr int longestSideInPicture = 50;

/// An endless grid of equal cells, on which a board may lie.
struct Lattice
{
    /// The middle of the cell in row 0 and column 0.
    QPointF origin;
    QSizeF pitch;
    /// The cells that hold the figures of like size that suggested the lattice.
    std::vector<Cell> members;
    /// The columns and rows in which it has been seen.
    QRect span;

    QPointF centreOf(Cell cell) const
    {
        return origin + QPointF(cell.column * pitch.width(), cell.row * pitch.height());
    }
    QRectF boxOf(Cell cell) const
    {
        return {centreOf(cell) - (QPointF(pitch.width(), pitch.height()) / 2), pitch};
    }
    Cell cellAt(QPointF point) const
    {
        return {qRound((point.y() - origin.y()) / pitch.height()),
                qRound((point.x() - origin.x()) / pitch.width())};
    }
    /// Whether the point is in the middle of a cell, give or take this share of the pitch.
    bool isCentred(QPointF point, double tolerance) const;
    /// The columns and rows in and around the span, as far as three quarters of a cell are in the
    /// picture.
    QRect windowIn(QSize picture) const;
};

/// The few lattices that are most likely to hold a board.
std::vector<Lattice> likelyLattices(const Scene &scene);

} // namespace lightsout
