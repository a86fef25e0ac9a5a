#pragma once

#include "ui/board/board_geometry.h"

#include <QPainterPath>
#include <QPixmap>

#include <vector>

namespace lightsout {

struct Theme;

/// The pictures that cells are stamped from, drawn once for a size and a theme.
struct TileSet
{
    struct Key
    {
        int pitch = 0;
        qreal pixelRatio = 1;
        BoardLook look = BoardLook::Large;
        const Theme *colours = nullptr;
        int states = 2;
        TileShape shape = TileShape::Square;
        /// What each state shows in place of its digit: an arrow at this angle, or else a name.
        std::vector<int> angles;
        QStringList names;

        bool hasFaces() const { return !angles.empty() || !names.isEmpty(); }

        /// A state shows as a number, which could be taken for a count of presses.
        bool showsNumbers() const
        {
            return angles.empty() && (names.isEmpty() || names.front().front().isDigit());
        }

        /// A diamond or a count goes in a corner, so as not to hide which state a light has.
        bool hasMarksInCorners() const
        {
            return states > 2 && pitch >= 48 && look == BoardLook::Large;
        }

        bool operator==(const Key &) const = default;
    };

    TileSet() = default;
    explicit TileSet(Key wanted);

    /// The lit tile within a cell, and how round its corners are.
    QRectF tileRect(const QRectF &cell) const;
    qreal radius() const;
    /// The edge of a tile, moved outward by this much.
    QPainterPath outline(const QRectF &tile, qreal spread = 0) const;
    QPainterPath leverOutline(const QRectF &tile, qreal spread = 0) const;
    /// There is room for a state and a mark.
    bool isRoomy() const { return key.pitch >= 40; }
    /// How far the glow reaches beyond a cell on each side.
    int glowMargin() const;

    Key key;
    QPixmap unlit;
    /// The arrow or the name of state 0.
    QPixmap unlitFace;
    QPixmap lever;
    /// On a light that cannot be pressed.
    QPixmap lockOnLit;
    QPixmap lockOnUnlit;
    /// The pictures that depend on a value, for each from 1.
    struct OfValue
    {
        QPixmap lit;
        /// Null where lights do not glow.
        QPixmap glow;
        /// With more than two states or with faces: the light's value, alone or beside a mark; the
        /// presses; and the goal's value.
        QPixmap digit, digitBesideMark, pressCount, goalDigit;
    };
    std::vector<OfValue> values;
    /// On a button to press.
    QPixmap ring;
    /// On a light that the goal has lit.
    QPixmap goalDot;
    QPixmap pencilOnLit;
    QPixmap pencilOnUnlit;
    /// On a button that went wrong.
    QPixmap diamond;
    QPixmap repeatMark;
    QPixmap afterglow;
    /// On lights that a lesson speaks of.
    QPixmap frame;
    QPixmap dashedFrame;
};

} // namespace lightsout
