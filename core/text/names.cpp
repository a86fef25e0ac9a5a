#include "core/text/names.h"

#include "core/levels/daily.h"

#include <QCoreApplication>
#include <QHash>
#include <QLocale>

#include <algorithm>

namespace lightsout {

namespace {

struct Names
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Names)
};

} // namespace

QString gameTitle(const Origin &origin)
{
    switch (origin.kind) {
    case Origin::Kind::Free:
        return Names::tr("Free play");
    case Origin::Kind::Edited:
        return Names::tr("Your puzzle");
    case Origin::Kind::Level:
        return Names::tr("Level %L1").arg(origin.number);
    case Origin::Kind::Daily:
        return Names::tr("Daily, %1")
            .arg(QLocale().toString(dailyDate(origin.id), Names::tr("d MMM", "date format")));
    }
    Q_UNREACHABLE();
}

QString packText(const QString &text)
{
    return QCoreApplication::translate("lightsout::Levels", text.toUtf8().constData());
}

QString allowanceName(int repeats)
{
    if (repeats < 0)
        return Names::tr("No limit on repeats");
    return repeats == 0 ? Names::tr("No repeats allowed")
                        : Names::tr("%Ln repeat(s) allowed", nullptr, repeats);
}

QString gradeName(Grade grade)
{
    const QStringList names{Names::tr("Easy"), Names::tr("Medium"), Names::tr("Hard"),
                            Names::tr("Expert")};
    return names[int(grade)];
}

QString presetName(const Preset &preset)
{
    const QHash<QString, QString> names{
        {"classic", Names::tr("Classic: 5 × 5")},
        {"mini", Names::tr("Mini: 4 × 4, wrapped")},
        {"deluxe", Names::tr("Deluxe: 6 × 6")},
        {"2000", Names::tr("2000: 5 × 5, three states")},
        {"merlin", Names::tr("Merlin: 3 × 3, its own wiring")},
        {"xl-25", Names::tr("XL-25: 5 × 5, knight's moves")},
        {"ring", Names::tr("Ring: one wrapped row")},
    };
    return names.value(preset.key);
}

QString reachName(const Reach &reach)
{
    const QHash<QString, QString> names{
        {"plus", Names::tr("Plus")},
        {"cross", Names::tr("Diagonal cross")},
        {"square", Names::tr("3 × 3 square")},
        {"knight", Names::tr("Knight's moves")},
        {"row-column", Names::tr("Row and column")},
    };
    if (std::holds_alternative<Wiring>(reach))
        return Names::tr("Wired button by button");
    const auto named = std::ranges::find(namedReaches(), reach, &NamedReach::reach);
    return named == namedReaches().end() ? Names::tr("Custom mask") : names.value(named->key);
}

QString rulesText(const Rules &rules)
{
    if (rules.isClassic())
        return Names::tr("classic rules");
    QStringList parts;
    if (rules.reach != Reach(Pattern::plus()))
        parts << reachName(rules.reach);
    if (rules.states > 2)
        parts << Names::tr("%Ln state(s)", nullptr, rules.states);
    if (rules.wrap)
        parts << Names::tr("wrapped");
    if (!rules.holes.empty())
        parts << Names::tr("%Ln hole(s)", nullptr, int(rules.holes.size()));
    return parts.join(", ");
}

} // namespace lightsout
