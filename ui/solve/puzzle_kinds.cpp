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

Puzzle presetPuzzle(const QString &key)
{
    const Preset &preset = *std::ranges::find(presets(), key, &Preset::key);
    return preset.puzzle();
}

Puzzle darkPuzzle(const Rules &rules)
{
    return {rules, rules.darkBoard(), rules.darkBoard()};
}

} // namespace

PuzzleKind kindOf(const Design &design)
{
    const Rules &rules = design.rules;
    if (rules.shape == Shape::Grid)
        return design.appearance.arrows ? PuzzleKind::Turning
                                        : (rules.isRing() ? PuzzleKind::Ring : PuzzleKind::Grid);
    using enum PuzzleKind;
    constexpr std::array ofShapes{Grid, Hexagon, Cube, Network, Levers};
    return ofShapes[int(rules.shape)];
}

QString kindName(PuzzleKind kind)
{
    const QStringList names{PuzzleKinds::tr("Grid of lights"),
                            PuzzleKinds::tr("Things that turn"),
                            PuzzleKinds::tr("Ring"),
                            PuzzleKinds::tr("Hexagon"),
                            PuzzleKinds::tr("Levers and lamps"),
                            PuzzleKinds::tr("Network"),
                            PuzzleKinds::tr("Cube")};
    return names[int(kind)];
}

Puzzle startingPuzzle(PuzzleKind kind)
{
    if (kind == PuzzleKind::Levers || kind == PuzzleKind::Network) {
        Rules rules = kind == PuzzleKind::Levers ? rulesOfShape(Shape::Levers, {6, 4})
                                                 : rulesOfShape(Shape::Network, {6, 1});
        for (const Cell button : rules.possibleButtons())
            setWires(rules, button, {});
        return darkPuzzle(rules);
    }
    Puzzle puzzle = presetPuzzle(
        kind == PuzzleKind::Grid ? "classic"
                                 : (kind == PuzzleKind::Turning ? "statues" : kindKeys[int(kind)]));
    // In a row or a ring, a letter is easier to find than a place.
    if (puzzle.rules.size.height == 1)
        fillInNames(puzzle);
    return puzzle;
}

Puzzle samplePuzzle(PuzzleKind kind)
{
    if (kind == PuzzleKind::Levers)
        return withSampleLights(darkPuzzle(rulesOfShape(Shape::Levers, {5, 4})));
    if (kind != PuzzleKind::Network)
        return withSampleLights(startingPuzzle(kind));
    Rules rules = rulesOfShape(Shape::Network, {6, 1});
    for (const auto &[a, b] :
         {std::pair{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}, {0, 5}, {2, 5}, {3, 5}}) {
        addStep(rules, {0, a}, {0, b});
        addStep(rules, {0, b}, {0, a});
    }
    return withSampleLights(darkPuzzle(rules));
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
