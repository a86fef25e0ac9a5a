#pragma once

#include "core/board/rules.h"

#include <QStringList>

#include <map>

namespace lightsout {

/// How a single row of lights is drawn.
enum class Form {
    Tiles,
    /// Each is a plate on a track of its own.
    Sliders,
    /// Each is one of several rings around a centre.
    Rings,
};

/// For files, in that order. Never translated.
inline constexpr std::array formKeys{"lights", "sliders", "rings"};

/// What a board's parts are called and how its states are drawn. No solver sees it.
struct Appearance
{
    /// For every light and button, or for none.
    std::map<Cell, QString> names;
    /// For every state, or for none.
    QStringList stateNames;
    /// The lights are drawn as arrows that turn.
    bool arrows = false;
    /// The form that was asked for: see Design::form().
    Form form = Form::Tiles;

    bool hasNames() const { return !names.empty(); }
    /// The lights show arrows or names in place of their numbers.
    bool hasFaces() const { return arrows || !stateNames.isEmpty(); }
    bool isPlain() const { return !hasNames() && !hasFaces() && form == Form::Tiles; }
    bool operator==(const Appearance &) const = default;
};

/// Rules together with their appearance: what it takes to draw a board or to write it down.
struct Design
{
    Design() = default;
    /// Where the shape needs names, cells that have none get letters or numbers.
    explicit Design(Rules itsRules, Appearance itsAppearance = {});

    /// Classic rules, and nothing else to say.
    bool isPlainClassic() const { return rules.isClassic() && appearance.isPlain(); }
    /// Nothing but a size, states, wrap, holes and the lights that each button adds 1 to.
    bool isPlainGrid() const;
    /// It has something that only the formats' versions for dials can hold.
    bool needsDialFormat() const;
    /// The form in which it is drawn. Lights whose ends stop are sliders by default, and a board
    /// that does not suit its form has tiles.
    Form form() const;
    /// Its buttons are plates that are pushed to the left and the right.
    bool isLock() const { return form() == Form::Sliders && !rules.hasLevers(); }
    bool operator==(const Design &) const = default;

    Rules rules;
    Appearance appearance;
};

} // namespace lightsout
