#pragma once

#include "core/parse/words.h"

#include <QStringList>

#include <optional>

namespace lightsout::parse {

// The forms that a line can have. A row may be written in the names of the states.

/// "KEY: VALUE".
struct Setting
{
    Text line;
    Key key = Key::None;
    Text name;
    Text value;
};

/// "NAME VERB REST", where a colon or an arrow counts as a verb. It is a button, the value of a
/// light, a row with a label, or a title.
struct Entry
{
    Text line;
    Text name;
    Token verb;
    Text rest;
};

/// Also a key such as "Goal" alone, "int goal[3][3] = {" and the edge "A -- B".
std::optional<Setting> asSetting(Text line);
std::optional<Entry> asEntry(Text line);
/// "A = 3, B = 1". Empty if the line is something else.
std::vector<Entry> asValues(Text line);

/// A comment is #, // or % and then words, or any line that starts with // or %.
Text withoutComment(Text line, const QStringList &states = {});
/// Without a bullet, or the mark of a quotation in a mail.
Text withoutBullet(Text line);

/// A code fence, or LaTeX that only surrounds a matrix.
bool isMarkup(Text line);
/// Part of a box, or the line under the head of a table. "+-+" is that only beside rows with bars.
bool isDrawn(Text line, std::ptrdiff_t mostBarsInRow);
std::ptrdiff_t barsIn(Text line);

} // namespace lightsout::parse
