#include "core/text/names.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/levels/catalogue.h"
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

/// The cells that only fill the rectangle do not count.
int holesWithinShape(const Rules &rules)
{
    if (rules.hasLevers())
        return 0;
    const std::unique_ptr<Tiling> tiling = rules.tiling();
    return int(
        std::ranges::count_if(rules.holes, [&](Cell hole) { return tiling->contains(hole); }));
}

} // namespace

QString gameTitle(const Origin &origin)
{
    switch (origin.kind) {
    case Origin::Kind::Free:
        return Names::tr("Free play");
    case Origin::Kind::Edited:
        return Names::tr("Your puzzle");
    case Origin::Kind::Level:
        if (!origin.title.isEmpty())
            return Names::tr("Level %1: %2")
                .arg(QLocale().toString(origin.number), packText(origin.title, origin.id));
        return Names::tr("Level %L1").arg(origin.number);
    case Origin::Kind::Daily:
        return QStringList{Names::tr("Daily, %1"), Names::tr("Daily shape, %1"),
                           Names::tr("Daily logic, %1")}
            .at(int(dailyKind(origin.id)))
            .arg(QLocale().toString(dailyDate(origin.id), Names::tr("d MMM", "date format")));
    }
    Q_UNREACHABLE();
}

QString packText(const QString &text, const QString &id)
{
    return isFromAddedPack(id)
               ? text
               : QCoreApplication::translate("lightsout::Levels", text.toUtf8().constData());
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
        {"hexagon", Names::tr("Hexagon: 19 lights")},
        {"cube", Names::tr("Cube: 3 × 3 on each face")},
        {"orbix", Names::tr("Orbix: 12 faces, all on")},
        {"arrows", Names::tr("Arrows: 3 × 3, all up")},
        {"statues", Names::tr("Statues: a row, all the same")},
        {"lockbox", Names::tr("Lockbox: 5 × 5, all the same")},
        {"alien-tiles", Names::tr("Alien Tiles: 7 × 7, row and column")},
        {"clocks", Names::tr("Clocks: 3 × 3, its own wiring")},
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

QString orderName(PressOrder order)
{
    const QStringList names{Names::tr("Any light"), Names::tr("Lit lights only"),
                            Names::tr("Lit and dark in turn")};
    return names[int(order)];
}

QString boardName(const Rules &rules)
{
    const Size dimensions = dimensionsOf(rules);
    return rules.isRing() ? Names::tr("ring of %L1").arg(dimensions.width)
                          : rules.shapeInfo().boardName(dimensions);
}

QString boardName(const Design &design)
{
    const int count = design.rules.size.width;
    if (design.form() == Form::Tiles)
        return boardName(design.rules);
    return design.form() == Form::Rings ? Names::tr("%Ln ring(s)", nullptr, count)
                                        : Names::tr("%Ln plate(s)", nullptr, count);
}

QString capitalised(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString placeText(Cell cell, const Design &design)
{
    const Rules &rules = design.rules;
    if (design.appearance.names.contains(cell))
        return nameOf(cell, design);
    if (const auto place = rules.tiling()->placeOnFace(cell))
        return place->face + ", " + cellText(place->cell);
    return rules.isRing() ? Names::tr("light %L1").arg(cell.column + 1) : cellText(cell);
}

QString stateText(int value, const Design &design)
{
    if (!design.appearance.stateNames.isEmpty())
        return design.appearance.stateNames[value];
    if (design.appearance.arrows && angleOf(value, design) % 90 == 0) {
        const QStringList names{Names::tr("up", "an arrow"), Names::tr("right", "an arrow"),
                                Names::tr("down", "an arrow"), Names::tr("left", "an arrow")};
        return names[angleOf(value, design) / 90];
    }
    if (design.form() != Form::Tiles)
        return Names::tr("position %L1").arg(value);
    if (value == 0)
        return Names::tr("off", "a light");
    return design.rules.states == 2 ? Names::tr("on", "a light")
                                    : Names::tr("state %L1").arg(value);
}

QString goalName(const Puzzle &puzzle)
{
    if (puzzle.goalKind() == Goal::Kind::Same)
        return Names::tr("All the same");
    const int state = puzzle.goal.commonState(puzzle.rules).value_or(0);
    if (puzzle.form() == Form::Sliders && puzzle.rules.states % 2 == 1
        && puzzle.goal == puzzle.usualGoal())
        return Names::tr("All in the middle");
    if (puzzle.form() == Form::Rings && angleOf(state, puzzle) == 0)
        return Names::tr("All at the top");
    if (puzzle.form() != Form::Tiles)
        return Names::tr("All at %1").arg(stateText(state, puzzle));
    if (puzzle.appearance.hasFaces() || state > 1 || (state == 1 && puzzle.rules.states > 2))
        return Names::tr("All %1").arg(stateText(state, puzzle));
    return state == 0 ? Names::tr("All off") : Names::tr("All on");
}

QString stateNumbersText(const Design &design)
{
    if (!design.appearance.hasFaces())
        return {};
    QStringList numbers;
    for (int value = 0; value < design.rules.states; ++value) {
        const bool isNameless =
            design.appearance.stateNames.isEmpty() && angleOf(value, design) % 90 != 0;
        const QString face =
            isNameless ? QString("%1°").arg(angleOf(value, design)) : stateText(value, design);
        numbers << face + " = " + QString::number(value);
    }
    return Names::tr("As numbers: %1.").arg(numbers.join(", "));
}

QString rulesText(const Rules &rules)
{
    if (rules.isClassic())
        return Names::tr("classic rules");
    QStringList parts;
    if ((rules.reach != Reach(Pattern::plus()) || rules.endsStop) && !rules.shapeInfo().isWired()
        && !(rules.endsStop && std::holds_alternative<Wiring>(rules.reach)))
        parts << reachName(rules.reach);
    if (rules.states > 2)
        parts << Names::tr("%Ln state(s)", nullptr, rules.states);
    if (rules.wrap && !rules.isRing())
        parts << Names::tr("wrapped");
    if (const int holes = holesWithinShape(rules); holes > 0)
        parts << Names::tr("%Ln hole(s)", nullptr, holes);
    if (!rules.locked.empty())
        parts << Names::tr("%Ln locked", nullptr, int(rules.locked.size()));
    if (rules.bothWays)
        parts << Names::tr("both ways");
    if (rules.endsStop)
        parts << Names::tr("ends stop");
    if (rules.setsLights())
        parts << Names::tr("buttons that set");
    if (!rules.uncounted.empty())
        parts << Names::tr("%Ln light(s) not counted", nullptr, int(rules.uncounted.size()));
    if (rules.order != PressOrder::Any)
        parts << (rules.order == PressOrder::LitOnly ? Names::tr("lit only")
                                                     : Names::tr("alternating"));
    return parts.isEmpty() ? Names::tr("%Ln state(s)", nullptr, rules.states) : parts.join(", ");
}

} // namespace lightsout
