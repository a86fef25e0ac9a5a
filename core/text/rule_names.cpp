#include "core/text/rule_names.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>

namespace lightsout {

namespace {

struct RuleNames
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::RuleNames)
};

} // namespace

QString presetName(const Preset &preset)
{
    const QHash<QString, QString> names{
        {"classic", RuleNames::tr("Classic: 5 × 5")},
        {"mini", RuleNames::tr("Mini: 4 × 4, wrapped")},
        {"deluxe", RuleNames::tr("Deluxe: 6 × 6")},
        {"2000", RuleNames::tr("2000: 5 × 5, three states")},
        {"merlin", RuleNames::tr("Merlin: 3 × 3, its own wiring")},
        {"xl-25", RuleNames::tr("XL-25: 5 × 5, knight's moves")},
        {"ring", RuleNames::tr("Ring: one wrapped row")},
    };
    return names.value(preset.key);
}

QString reachName(const Reach &reach)
{
    const QHash<QString, QString> names{
        {"plus", RuleNames::tr("Plus")},
        {"cross", RuleNames::tr("Diagonal cross")},
        {"square", RuleNames::tr("3 × 3 square")},
        {"knight", RuleNames::tr("Knight's moves")},
        {"row-column", RuleNames::tr("Row and column")},
    };
    if (std::holds_alternative<Wiring>(reach))
        return RuleNames::tr("Wired button by button");
    const auto named = std::ranges::find(namedReaches(), reach, &NamedReach::reach);
    return named == namedReaches().end() ? RuleNames::tr("Custom mask") : names.value(named->key);
}

QString rulesText(const Rules &rules)
{
    if (rules.isClassic())
        return RuleNames::tr("classic rules");
    QStringList parts;
    if (rules.reach != Reach(Pattern::plus()))
        parts << reachName(rules.reach);
    if (rules.states > 2)
        parts << RuleNames::tr("%Ln state(s)", nullptr, rules.states);
    if (rules.wrap)
        parts << RuleNames::tr("wrapped");
    if (!rules.holes.empty())
        parts << RuleNames::tr("%Ln hole(s)", nullptr, int(rules.holes.size()));
    return parts.join(", ");
}

} // namespace lightsout
