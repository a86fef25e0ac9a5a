#pragma once

#include "ui/board/tile_style.h"

#include <QPixmap>

#include <functional>

namespace lightsout {

/// A picture that is drawn when it is first used, since most boards need few of them.
class Stamp
{
public:
    Stamp() = default;
    explicit Stamp(std::function<QPixmap(const TileStyle &)> draw) : m_draw(std::move(draw)) {}

    bool isNull() const { return !m_draw; }
    /// The style is that of its set.
    const QPixmap &pixmap(const TileStyle &style) const
    {
        if (m_pixmap.isNull() && m_draw)
            m_pixmap = m_draw(style);
        return m_pixmap;
    }

private:
    std::function<QPixmap(const TileStyle &)> m_draw;
    mutable QPixmap m_pixmap;
};

/// The pictures that cells are stamped from, drawn once for a size and a theme.
struct TileSet
{
    TileSet() = default;
    explicit TileSet(TileStyle wanted);

    /// A mark that needs another ink on a lit tile.
    struct Inked
    {
        Stamp onLit;
        Stamp onUnlit;

        const Stamp &on(int value) const { return value != 0 ? onLit : onUnlit; }
    };

    TileStyle style;
    Stamp unlit;
    /// The arrow or the name of state 0.
    Stamp unlitFace;
    Stamp lever;
    Stamp pulledLever;
    /// On a light that cannot be pressed.
    Inked lock;
    /// The pictures that depend on a value, for each from 1.
    struct OfValue
    {
        Stamp lit;
        /// Null where lights do not glow.
        Stamp glow;
        /// With more than two states or with faces: the light's value, alone or beside a mark; the
        /// presses; and the goal's value.
        Stamp digit, digitBesideMark, pressCount, goalDigit;
        /// From 2 on.
        Stamp pencilCount;
    };
    std::vector<OfValue> values;
    /// On a button to press.
    Stamp ring;
    /// On a light that the goal has lit.
    Stamp goalDot;
    Inked pencil;
    Inked never;
    Inked pressed;
    Stamp ruledOut;
    /// On a button that went wrong.
    Stamp diamond;
    Stamp repeatMark;
    Stamp afterglow;
    /// On lights that a lesson speaks of.
    Stamp frame;
    Stamp dashedFrame;
    Stamp dashedRing;
    Stamp suspectFrame;
};

} // namespace lightsout
