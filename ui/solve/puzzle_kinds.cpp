#include "ui/solve/puzzle_kinds.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/wiring_edits.h"

#include <QCoreApplication>
#include <QHash>

#include <cmath>
#include <numbers>

namespace lightsout {

namespace {

struct PuzzleKinds
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::PuzzleKinds)
};

Puzzle darkPuzzle(const Rules &rules)
{
    return {rules, rules.darkBoard(), rules.darkBoard()};
}

PuzzleKind kindOfPreset(const QString &key, const QString &presetKey)
{
    Puzzle start = std::ranges::find(presets(), presetKey, &Preset::key)->puzzle();
    // In a row or a ring, a letter is easier to find than a place.
    if (start.rules.size.height == 1)
        fillInNames(start);
    return {key, start, withSampleLights(start)};
}

PuzzleKind wiredKind(const Rules &sample)
{
    const ShapeInfo &info = sample.shapeInfo();
    Rules unwired = rulesOfShape(info.shape, info.usualDimensions);
    for (const Cell button : unwired.possibleButtons())
        setWires(unwired, button, {});
    return {info.key, darkPuzzle(unwired), withSampleLights(darkPuzzle(sample))};
}

PuzzleKind slidingLock()
{
    Rules rules{.size = {5, 1}, .states = 7, .bothWays = true, .endsStop = true};
    for (const Cell plate : rules.possibleButtons())
        setWires(rules, plate, {{plate}});
    Puzzle start(Design(rules, {.form = Form::Sliders}), rules.uniformBoard(3),
                 rules.uniformBoard(3));
    fillInNames(start);
    return {"lock", start, withSampleLights(start)};
}

PuzzleKind concentricRings()
{
    const Rules rules = withStates(lampsAndLevers({3, 1}, 3), 6);
    const Puzzle start(Design(rules, {.form = Form::Rings}), rules.darkBoard(), rules.darkBoard());
    return {"rings", start, withSampleLights(start)};
}

Rules sampleNetwork()
{
    Rules rules = rulesOfShape(Shape::Network, {6, 1});
    for (const auto &[a, b] :
         {std::pair{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}, {0, 5}, {2, 5}, {3, 5}}) {
        addSteps(rules, {0, a}, {0, b});
        addSteps(rules, {0, b}, {0, a});
    }
    return rules;
}

} // namespace

std::vector<PuzzleKind> puzzleKinds()
{
    return {kindOfPreset("grid", "classic"),
            kindOfPreset("turning", "statues"),
            slidingLock(),
            concentricRings(),
            kindOfPreset("ring", "ring"),
            kindOfPreset("hexagon", "hexagon"),
            wiredKind(rulesOfShape(Shape::Levers, {5, 4})),
            wiredKind(sampleNetwork()),
            kindOfPreset("cube", "cube")};
}

QString kindName(const Design &design)
{
    if (design.form() != Form::Tiles)
        return design.form() == Form::Rings ? PuzzleKinds::tr("Rings")
                                            : PuzzleKinds::tr("Sliding lock");
    if (!design.rules.shapeInfo().isRectangle())
        return design.rules.shapeInfo().name();
    if (design.appearance.arrows)
        return PuzzleKinds::tr("Things that turn");
    return design.rules.isRing() ? PuzzleKinds::tr("Circle of lights")
                                 : PuzzleKinds::tr("Grid of lights");
}

Puzzle withSampleLights(const Puzzle &puzzle)
{
    // Steps of the golden ratio spread the states evenly, with no pattern to be seen.
    Puzzle sample = puzzle;
    double place = 0;
    for (const Cell light : puzzle.rules.lights()) {
        place = std::fmod(place + std::numbers::phi, 1.0);
        sample.initial.set(light, int(place * puzzle.rules.states));
    }
    return sample;
}

QString presetDescription(const Preset &preset)
{
    const QHash<QString, QString> lines{
        {"classic", PuzzleKinds::tr("A press switches a light and the four beside it.")},
        {"mini", PuzzleKinds::tr("A press at one edge reaches the opposite edge.")},
        {"deluxe", PuzzleKinds::tr("The classic rule on a larger board.")},
        {"2000", PuzzleKinds::tr("Lights go through two colours, and then off.")},
        {"merlin", PuzzleKinds::tr("Light all but the middle. Corners switch a block.")},
        {"xl-25", PuzzleKinds::tr("A press reaches as a knight does. Light them all.")},
        {"ring", PuzzleKinds::tr("A press switches a light and both neighbours.")},
        {"hexagon", PuzzleKinds::tr("A press switches a light and all that touch it.")},
        {"cube", PuzzleKinds::tr("A press reaches around the edges of the cube.")},
        {"orbix", PuzzleKinds::tr("A press switches five neighbours, but not itself.")},
        {"arrows", PuzzleKinds::tr("A press turns an arrow and all around it.")},
        {"statues", PuzzleKinds::tr("Striking one turns it and those beside it.")},
        {"lockbox", PuzzleKinds::tr("Three symbols take turns. Any one may fill the board.")},
        {"alien-tiles", PuzzleKinds::tr("A press moves its row and column on by one colour.")},
        {"clocks", PuzzleKinds::tr("Each press turns a group of hands. Set them all to twelve.")},
    };
    return lines.value(preset.key);
}

} // namespace lightsout
