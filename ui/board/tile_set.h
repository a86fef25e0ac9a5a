#pragma once

#include "ui/board/board_geometry.h"

#include <QPainterPath>
#include <QPixmap>

#include <functional>
#include <vector>

namespace lightsout {

struct Theme;
struct TileSet;

inline QRectF grown(const QRectF &rect, qreal by)
{
    return rect.adjusted(-by, -by, by, by);
}

/// A picture that is drawn when it is first used, since most boards need few of them.
class Stamp
{
public:
    Stamp() = default;
    explicit Stamp(std::function<QPixmap(const TileSet &)> draw) : m_draw(std::move(draw)) {}

    bool isNull() const { return !m_draw; }
    /// `tiles` is the set that it belongs to.
    const QPixmap &pixmap(const TileSet &tiles) const
    {
        if (m_pixmap.isNull() && m_draw)
            m_pixmap = m_draw(tiles);
        return m_pixmap;
    }

private:
    std::function<QPixmap(const TileSet &)> m_draw;
    mutable QPixmap m_pixmap;
};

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
        TileShape shape;
        /// What each state shows in place of its digit: an arrow at this angle, or else a name.
        std::vector<int> angles;
        QStringList names;

        bool isShaded() const;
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
    Stamp unlit;
    /// The arrow or the name of state 0.
    Stamp unlitFace;
    Stamp lever;
    /// On a light that cannot be pressed.
    Stamp lockOnLit;
    Stamp lockOnUnlit;
    /// The pictures that depend on a value, for each from 1.
    struct OfValue
    {
        Stamp lit;
        /// Null where lights do not glow.
        Stamp glow;
        /// With more than two states or with faces: the light's value, alone or beside a mark; the
        /// presses; and the goal's value.
        Stamp digit, digitBesideMark, pressCount, goalDigit;
    };
    std::vector<OfValue> values;
    /// On a button to press.
    Stamp ring;
    /// On a light that the goal has lit.
    Stamp goalDot;
    Stamp pencilOnLit;
    Stamp pencilOnUnlit;
    /// On a button that went wrong.
    Stamp diamond;
    Stamp repeatMark;
    Stamp afterglow;
    /// On lights that a lesson speaks of.
    Stamp frame;
    Stamp dashedFrame;
};

} // namespace lightsout
