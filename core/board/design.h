#pragma once

#include "core/board/rules.h"

#include <QStringList>

#include <map>

namespace lightsout {

/// What a board's parts are called and how its states are drawn. No solver sees it.
struct Appearance
{
    /// For every light and button, or for none.
    std::map<Cell, QString> names;
    /// For every state, or for none.
    QStringList stateNames;
    /// The lights are drawn as arrows that turn.
    bool arrows = false;

    bool hasNames() const { return !names.empty(); }
    /// The lights show arrows or names in place of their numbers.
    bool hasFaces() const { return arrows || !stateNames.isEmpty(); }
    bool isPlain() const { return !hasNames() && !hasFaces(); }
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
    bool operator==(const Design &) const = default;

    Rules rules;
    Appearance appearance;
};

} // namespace lightsout
