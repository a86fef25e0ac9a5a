#pragma once

#include "core/parse/tokens.h"

namespace lightsout::parse {

/// What the word before a colon sets.
enum class Key {
    None,
    States,
    Lights,
    Start,
    Goal,
    Self,
    Edges,
    Shape,
    Pattern,
    Wrap,
    Locked,
    Presses,
    Look,
    Ways,
    Ends
};

/// A word may have several roles.
enum Role {
    /// Stands between a button's name and its lights, as "toggles" does.
    Verb = 1 << 0,
    /// Stands around a name without being part of it, as "the" and "lever" do.
    Filler = 1 << 1,
    /// A kind of light or button, such as "torch".
    Thing = 1 << 2,
    /// In a button's list: its own light, and no light.
    Itself = 1 << 3,
    Nothing = 1 << 4,
    /// In a goal such as "turn all the lights on": the state, and the words around it.
    AllOn = 1 << 5,
    AllOff = 1 << 6,
    AroundState = 1 << 7,
    /// A key that needs no colon where it stands alone above a board.
    StandsAlone = 1 << 8,
    /// A LaTeX command that only surrounds a matrix.
    Command = 1 << 9,
    /// A JSON field that cannot change the puzzle.
    Harmless = 1 << 10,

    /// Joins the words of a title, but makes none by itself.
    Link = 1 << 11,
    /// Begins a title such as "Level: 3", and so never names a button.
    Heading = 1 << 12,
    /// The small words that make a sentence.
    Small = 1 << 13,
    /// Speaks of playing, as a message beside a share code may.
    Play = 1 << 14,
    /// Speaks of the rules or the goal.
    Rule = 1 << 15,
    /// Speaks of the rules too, except in a proper name such as "The Dark Tower".
    Loose = 1 << 16,
    /// Speaks of a rule that is not supported.
    Limit = 1 << 17,
    Permutation = 1 << 18,
};

/// What the table of words says of one.
struct Word
{
    int roles = 0;
    Key key = Key::None;

    bool has(int anyOfRoles) const { return (roles & anyOfRoles) != 0; }
};

/// Looks up a word in either case. Any other token, a quoted word too, has no role.
Word wordOf(const Token &token);

} // namespace lightsout::parse
