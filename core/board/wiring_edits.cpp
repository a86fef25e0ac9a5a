#include "core/board/wiring_edits.h"

#include <algorithm>
#include <complex>
#include <functional>
#include <numbers>

namespace lightsout {

namespace {

using PlaceMap = std::function<QPointF(QPointF)>;

/// Each cell's place from the middle of the lights, in tiles.
std::map<Cell, QPointF> placesFromCentre(const Rules &rules)
{
    const std::unique_ptr<Tiling> tiling = rules.shapeInfo().tiling(rules.lightSize());
    const QPointF middle(tiling->extent().width() / 2, tiling->extent().height() / 2);
    std::map<Cell, QPointF> places;
    for (const Cell cell : rules.lights())
        places[cell] = tiling->centreOf(cell) - middle;
    if (rules.hasLevers()) {
        // One row, so far below the lamps that no turn or mirror image leads from it to them.
        const std::vector<Cell> levers = rules.possibleButtons();
        for (int i = 0; i < std::ssize(levers); ++i)
            places[levers[i]] = {i - (qreal(levers.size()) - 1) / 2, 2 * maxCells};
    }
    return places;
}

/// The same for all places that differ only by rounding.
std::pair<int, int> keyOf(QPointF place)
{
    constexpr int stepsInTile = 16;
    return {qRound(stepsInTile * place.x()), qRound(stepsInTile * place.y())};
}

/// How many turns bring the board's outline onto itself, the full turn included.
int turnCountOf(const Rules &rules)
{
    if (rules.hasLevers())
        return 1;
    return rules.size.width == rules.size.height ? rules.tiling()->cornerCount() : 2;
}

/// The turns come before the mirror images, so that a rule with a left and a right keeps them.
std::vector<PlaceMap> symmetriesOf(const Rules &rules)
{
    const int turns = turnCountOf(rules);
    std::vector<PlaceMap> maps;
    for (const int mirror : {1, -1}) {
        for (int turn = 0; turn < turns; ++turn) {
            const std::complex rotation = std::polar(1.0, 2 * std::numbers::pi * turn / turns);
            maps.emplace_back([=](QPointF place) {
                const std::complex image = std::complex(mirror * place.x(), place.y()) * rotation;
                return QPointF(image.real(), image.imag());
            });
        }
    }
    return maps;
}

PlaceMap shiftBy(QPointF offset, const Rules &rules)
{
    return [offset, wrap = rules.wrap, size = rules.size](QPointF place) {
        place += offset;
        if (!wrap)
            return place;
        return QPointF(std::remainder(place.x(), size.width),
                       std::remainder(place.y(), size.height));
    };
}

} // namespace

void setWires(Rules &rules, Cell button, std::vector<Wire> wires)
{
    if (!std::holds_alternative<Wiring>(rules.reach))
        rules.reach = rules.wiring();
    std::get<Wiring>(rules.reach).wires[rules.size.indexOf(button)] = std::move(wires);
}

void addStep(Rules &rules, Cell button, Cell light)
{
    std::vector<Wire> wires = rules.wiresOf(button);
    auto wire = std::ranges::lower_bound(wires, light, {}, &Wire::light);
    if (wire == wires.end() || wire->light != light)
        wire = wires.insert(wire, {light, 0});
    wire->amount = reducedAmount(wire->amount + 1, rules.states);
    if (wire->amount == 0)
        wires.erase(wire);
    setWires(rules, button, std::move(wires));
}

bool canCopyWires(const Rules &rules)
{
    return rules.shapeInfo().links != ShapeInfo::Links::Edges && rules.tiling()->isFlat();
}

std::map<Cell, std::vector<Wire>> wiresLike(const Rules &rules, Cell button, Likewise how)
{
    if (!canCopyWires(rules))
        return {};
    const std::map<Cell, QPointF> places = placesFromCentre(rules);
    std::map<std::pair<int, int>, Cell> cells;
    for (const auto &[cell, place] : places)
        cells[keyOf(place)] = cell;

    std::vector<PlaceMap> maps;
    if (how == Likewise::Symmetric) {
        maps = symmetriesOf(rules);
    } else {
        for (const Cell other : rules.possibleButtons())
            maps.push_back(shiftBy(places.at(other) - places.at(button), rules));
    }

    std::map<Cell, std::vector<Wire>> copies;
    for (const PlaceMap &map : maps) {
        const auto imageOf = [&](Cell cell) {
            const auto found = cells.find(keyOf(map(places.at(cell))));
            return found == cells.end() ? Cell{-1, -1} : found->second;
        };
        std::vector<Wire> wires;
        for (const Wire &wire : rules.wiresOf(button)) {
            if (const Cell light = imageOf(wire.light); rules.isLight(light))
                wires.push_back({light, wire.amount});
        }
        std::ranges::sort(wires, {}, &Wire::light);
        if (const Cell other = imageOf(button); other != button && rules.canBeButton(other))
            copies.try_emplace(other, wires);
    }
    return copies;
}

} // namespace lightsout
