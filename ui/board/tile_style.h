#pragma once

#include "ui/board/board_geometry.h"

#include <QColor>
#include <QPainterPath>

#include <vector>

namespace lightsout {

struct Theme;

/// "×2", or "−2" for turning back.
inline QString timesMark(int times)
{
    return (times < 0 ? "−" : "×") + QString::number(std::abs(times));
}

inline QRectF grown(const QRectF &rect, qreal by)
{
    return rect.adjusted(-by, -by, by, by);
}

/// All that decides how a tile looks, and the measures that follow from it.
struct TileStyle
{
    int pitch = 0;
    qreal pixelRatio = 1;
    BoardLook look = BoardLook::Large;
    const Theme *colours = nullptr;
    int states = 2;
    TileShape shape;
    /// What each state shows in place of its digit: an arrow at this angle, or else a name.
    std::vector<int> angles;
    QStringList names;
    /// See BoardScene::colours.
    std::vector<std::uint32_t> ownColours;
    /// A count of presses may be negative.
    bool bothWays = false;

    QColor colourOf(int value) const;
    bool isShaded() const;
    bool hasFaces() const { return !angles.empty() || !names.isEmpty(); }

    /// A state shows as a number, which could be taken for a count of presses.
    bool showsNumbers() const
    {
        return angles.empty() && (names.isEmpty() || names.front().front().isDigit());
    }

    /// A diamond or a count goes in a corner, so as not to hide which state a light has.
    bool hasMarksInCorners() const { return states > 2 && pitch >= 48 && look == BoardLook::Large; }

    /// The lit tile within a cell, and how round its corners are.
    QRectF tileRect(const QRectF &cell) const;
    qreal radius() const;
    /// The edge of a tile, moved outward by this much.
    QPainterPath outline(const QRectF &tile, qreal spread = 0) const;
    QPainterPath leverOutline(const QRectF &tile, qreal spread = 0) const;
    /// There is room for a state and a mark.
    bool isRoomy() const { return pitch >= 40; }
    /// How far the glow reaches beyond a cell on each side.
    int glowMargin() const;

    bool operator==(const TileStyle &) const = default;
};

} // namespace lightsout
