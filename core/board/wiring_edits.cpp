#include "core/board/wiring_edits.h"

#include <QPoint>

#include <algorithm>
#include <functional>

namespace lightsout {

namespace {

using PlaceMap = std::function<QPoint(QPoint)>;

/// Each cell's place from the middle of the board, in half cells. A hexagon's rows are 1 apart.
std::map<Cell, QPoint> placesFromCentre(const Rules &rules)
{
    std::map<Cell, QPoint> places;
    const Size lights = rules.lightSize();
    const auto hexagon = RegularShape::filling(Shape::Hexagon, rules.size);
    for (const Cell cell : rules.lights()) {
        places[cell] =
            rules.shape == Shape::Hexagon
                ? QPoint(hexagon.halfSteps(cell) - 2 * (hexagon.side - 1),
                         cell.row - hexagon.side + 1)
                : QPoint(2 * cell.column - lights.width + 1, 2 * cell.row - lights.height + 1);
    }
    if (rules.shape == Shape::Levers) {
        // One row, so far below the lamps that no turn or mirror image leads from it to them.
        const std::vector<Cell> levers = rules.possibleButtons();
        for (int i = 0; i < std::ssize(levers); ++i)
            places[levers[i]] = {2 * i - int(levers.size()) + 1, 4 * maxCells};
    }
    return places;
}

/// The turns come before the mirror images, so that a rule with a left and a right keeps them.
std::vector<PlaceMap> symmetriesOf(const Rules &rules)
{
    const bool hexagon = rules.shape == Shape::Hexagon;
    const int turns = hexagon ? 6 : 4;
    const int step = hexagon || rules.size.width == rules.size.height ? 1 : 2;
    std::vector<PlaceMap> maps;
    for (const int mirror : {1, -1}) {
        for (int count = 0; count < (rules.shape == Shape::Levers ? 1 : turns); count += step) {
            maps.emplace_back([=](QPoint p) {
                p.rx() *= mirror;
                for (int turn = 0; turn < count; ++turn)
                    p = hexagon ? QPoint((p.x() - 3 * p.y()) / 2, (p.x() + p.y()) / 2)
                                : QPoint(-p.y(), p.x());
                return p;
            });
        }
    }
    return maps;
}

PlaceMap shiftBy(QPoint offset, const Rules &rules)
{
    const auto wrapped = [wrap = rules.wrap](int place, int length) {
        return wrap ? (place + 5 * length - 1) % (2 * length) - length + 1 : place;
    };
    return [=, size = rules.size](QPoint p) {
        return QPoint(wrapped(p.x() + offset.x(), size.width),
                      wrapped(p.y() + offset.y(), size.height));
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

std::map<Cell, std::vector<Wire>> wiresLike(const Rules &rules, Cell button, Likewise how)
{
    if (rules.shape == Shape::Cube || rules.shape == Shape::Network)
        return {};
    const std::map<Cell, QPoint> places = placesFromCentre(rules);
    std::map<std::pair<int, int>, Cell> cells;
    for (const auto &[cell, place] : places)
        cells[{place.x(), place.y()}] = cell;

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
            const QPoint place = map(places.at(cell));
            const auto found = cells.find({place.x(), place.y()});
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
