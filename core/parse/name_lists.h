#pragma once

#include "core/parse/lines.h"

namespace lightsout::parse {

/// Without the brackets and the words such as "lever" around it, unless it has no others.
QString bareName(Text written);
/// The names in a list, which has commas between them or else spaces.
QStringList namesIn(Text list);
/// Whether a description has to put this name in quotation marks.
bool needsQuotes(const QString &name);

struct Edge
{
    Text from;
    Text to;
};

/// "A-B A-C", "AB, AC" or "A -- B -- C". Empty if the list is something else.
std::vector<Edge> edgesIn(Text list);

} // namespace lightsout::parse
