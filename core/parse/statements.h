#pragma once

#include "core/parse/name_lists.h"
#include "core/parse/refusal.h"
#include "core/parse/segments.h"

#include <map>

namespace lightsout::parse {

/// What a text says of its puzzle. No name in it has been looked up yet.
struct Statements
{
    /// The start or the goal.
    struct Position
    {
        /// The line with its key. Empty for rows that stand alone.
        Text line;
        /// "up" for "all up". Empty unless one word beside the key could give every light.
        Text word;
        Segments rows;
        std::vector<Entry> values;
    };

    struct Button
    {
        QString name;
        Text list;
        /// The list has one amount for each light.
        bool isVector = false;
    };

    /// All but the start, the goal and the edges.
    std::map<Key, Setting> settings;
    /// From the setting for the lights, unless a single number there counts them.
    QStringList lightNames;
    Position start;
    Position goal;
    std::vector<Button> buttons;
    /// A node that is only declared has an edge to itself.
    std::vector<Edge> edges;
    /// A line that makes the text a description. Empty for a board alone.
    Text statement;
    /// Titles, comments and unread lines.
    std::vector<Skipped> skipped;

    const Setting *setting(Key key) const
    {
        const auto found = settings.find(key);
        return found == settings.end() ? nullptr : &found->second;
    }
};

/// Sorts every line into understood, title or unread. The names are those of the states, unless
/// the text has its own. Throws a Refusal.
Statements readStatements(Text text, const QStringList &states);

} // namespace lightsout::parse
