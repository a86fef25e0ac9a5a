#pragma once

#include "core/parse/characters.h"
#include "core/parse/reading.h"

#include <map>

namespace lightsout::parse {

/// A piece of a description, and the number of the line that it starts in.
struct Phrase
{
    QString text;
    int line = 0;

    /// Throws a Refusal that names the line.
    [[noreturn]] void refuse(const QString &message) const;
    [[noreturn]] void refuse(const Error &error) const;
};

/// A puzzle in words, sorted by the kind of line. No name in it has been looked up yet.
struct Statements
{
    /// A name and what is said of it.
    struct Entry
    {
        QString name;
        Phrase rest;
        /// For a button: the rest has one amount for each light.
        bool isVector = false;
    };

    /// The start or the goal: a board, or a value for each name.
    struct Position
    {
        std::optional<Phrase> rows;
        std::vector<Entry> values;

        bool isGiven() const { return rows || !values.empty(); }
    };

    /// By the key in lower case: "states", "lights", "self" and so on.
    std::map<QString, Phrase> settings;
    Position start;
    Position goal;
    std::vector<Entry> buttons;
    /// Each names two nodes. A node that is only declared has an edge to itself.
    std::vector<Entry> edges;
    /// Other lines of words. They are passed over unless they seem to speak of the puzzle.
    std::vector<Phrase> remarks;
    /// The first line that is neither a remark nor a comment.
    int firstLine = 0;
    std::vector<PassedOver> passedOver;

    const Phrase *setting(const QString &key) const
    {
        const auto found = settings.find(key);
        return found == settings.end() ? nullptr : &found->second;
    }
};

enum class Likeness {
    NoDescription,
    /// It has lines such as "1: 1 2", which could also be rows with labels.
    Possible,
    Certain,
};

/// Whether the text is a description rather than a board under a title.
Likeness likenessToDescription(Text text, int states);

/// Throws a Refusal. The names are those of the states, unless the text has its own.
Statements readStatements(Text text, QStringList stateNames);

/// The names in a list, which has commas between them or else spaces.
QStringList namesIn(const Phrase &list);
/// Whether a description has to put this name in quotation marks.
bool needsQuotes(const QString &name);
/// Whether the word may stand around a name without being part of it, as "lever" does.
bool isFiller(const QString &word);

} // namespace lightsout::parse
