#include "core/infer/rule_guesses.h"

#include "core/board/presets.h"

#include <QLineF>

#include <algorithm>
#include <complex>
#include <numbers>

namespace lightsout {

namespace {

bool hasFixedPlaces(const Rules &board)
{
    return !board.shapeInfo().isWired() && board.tiling()->isFlat();
}

/// The same for all places that differ only by rounding.
Cell keyOfPlace(QPointF place)
{
    constexpr int stepsInTile = 16;
    return {qRound(stepsInTile * place.y()), qRound(stepsInTile * place.x())};
}

/// A single row keeps its wrap, since that decides whether it is drawn as a ring.
Rules withReach(const Rules &board, const Reach &reach, bool wrap)
{
    Rules rules = board;
    rules.reach = reach;
    rules.wrap = wrap;
    if (board.size.height == 1 && wrap != board.wrap) {
        rules.reach = rules.wiring();
        rules.wrap = board.wrap;
    }
    return rules;
}

/// The wrap that is tried first comes first.
std::vector<bool> wrapsOf(const Rules &board)
{
    if (!board.shapeInfo().isRectangle())
        return {false};
    return {board.isRing(), !board.isRing()};
}

Rules withMaskOf(const Rules &board, const SeenWires &seen, bool wrap)
{
    const std::unique_ptr<Tiling> tiling = board.tiling();
    const bool isRectangle = board.shapeInfo().isRectangle();
    const auto offsetOf = [&](Cell button, Cell light) {
        if (!isRectangle)
            return keyOfPlace(tiling->centreOf(light) - tiling->centreOf(button));
        const Cell offset{light.row - button.row, light.column - button.column};
        if (!wrap)
            return offset;
        return Cell{reducedAmount(offset.row, board.size.height),
                    reducedAmount(offset.column, board.size.width)};
    };
    std::map<Cell, int> amounts;
    for (const auto &[button, wires] : seen) {
        for (const auto &[light, amount, sets] : wires)
            amounts[offsetOf(button, light)] = amount;
    }

    Pattern pattern;
    for (const auto &[offset, amount] : amounts) {
        if (amount == 1)
            pattern.offsets.insert(offset);
    }
    if (isRectangle && !amounts.empty() && pattern.offsets.size() == amounts.size()
        && maskOf(pattern).size().cellCount() <= maxCells)
        return withReach(board, pattern, wrap);

    SeenWires all;
    const std::vector<Cell> lights = board.lights();
    for (const Cell button : board.possibleButtons()) {
        for (const Cell light : lights) {
            if (const auto found = amounts.find(offsetOf(button, light)); found != amounts.end())
                all[button].push_back({light, found->second});
        }
    }
    return freeRule(board, all);
}

/// A turn by one of `turns` equal steps, after a mirror image or without one.
struct Symmetry
{
    int step;
    int turns;
    bool mirrors;

    QPointF imageOf(QPointF place) const
    {
        const std::complex image = std::complex(mirrors ? -place.x() : place.x(), place.y())
                                   * std::polar(1.0, 2 * std::numbers::pi * step / turns);
        return {image.real(), image.imag()};
    }
};

/// Empty if two images give one button different wires.
std::optional<SeenWires> withImages(const Rules &board, const SeenWires &seen, int turns)
{
    const std::unique_ptr<Tiling> tiling = board.tiling();
    const QPointF middle(tiling->extent().width() / 2, tiling->extent().height() / 2);
    std::map<Cell, Cell> cellAtPlace;
    for (const Cell light : board.lights())
        cellAtPlace[keyOfPlace(tiling->centreOf(light) - middle)] = light;

    SeenWires all;
    for (int number = 0; number < 2 * turns; ++number) {
        const Symmetry symmetry{number % turns, turns, number >= turns};
        const auto imageOf = [&](Cell cell) {
            const auto found =
                cellAtPlace.find(keyOfPlace(symmetry.imageOf(tiling->centreOf(cell) - middle)));
            return found == cellAtPlace.end() ? Cell{-1, -1} : found->second;
        };
        for (const auto &[button, wires] : seen) {
            if (!board.canBeButton(imageOf(button)))
                continue;
            std::vector<Wire> images;
            for (const auto &[light, amount, sets] : wires) {
                if (board.isLight(imageOf(light)))
                    images.push_back({imageOf(light), amount});
            }
            std::ranges::sort(images, {}, &Wire::light);
            if (all.try_emplace(imageOf(button), images).first->second != images)
                return std::nullopt;
        }
    }
    return all;
}

} // namespace

bool agrees(const Rules &rules, const SeenWires &seen)
{
    return std::ranges::all_of(
        seen, [&](const auto &entry) { return rules.wiresOf(entry.first) == entry.second; });
}

std::vector<Rules> namedRules(const Rules &board)
{
    if (board.shapeInfo().isWired())
        return {};
    if (!board.shapeInfo().isRectangle())
        return {withReach(board, Pattern::plus(), false)};
    std::vector<Rules> all;
    for (const bool wrap : wrapsOf(board)) {
        for (const NamedReach &named : namedReaches())
            all.push_back(withReach(board, named.reach, wrap));
    }
    return all;
}

std::optional<Rules> maskRule(const Rules &board, const SeenWires &seen)
{
    if (!hasFixedPlaces(board))
        return std::nullopt;
    for (const bool wrap : wrapsOf(board)) {
        if (Rules rules = withMaskOf(board, seen, wrap); agrees(rules, seen))
            return rules;
    }
    return std::nullopt;
}

std::optional<Rules> symmetricRule(const Rules &board, const SeenWires &seen)
{
    if (!hasFixedPlaces(board))
        return std::nullopt;
    // A half turn and a mirror image give the mirror images in both axes.
    constexpr int halfTurns = 2;
    const bool isRegular = board.size.width == board.size.height;
    for (const int turns : {isRegular ? board.tiling()->cornerCount() : halfTurns, halfTurns}) {
        if (const std::optional<SeenWires> all = withImages(board, seen, turns))
            return freeRule(board, *all);
    }
    return std::nullopt;
}

Rules freeRule(const Rules &board, const SeenWires &seen)
{
    Wiring wiring;
    wiring.wires.resize(board.size.cellCount());
    for (const auto &[button, wires] : seen)
        wiring.wires[board.size.indexOf(button)] = wires;
    return withReach(board, wiring, board.isRing());
}

std::vector<Cell> lightsAround(const Rules &board, Cell cell)
{
    if (!hasFixedPlaces(board))
        return {};
    const std::unique_ptr<Tiling> tiling = board.tiling();
    std::vector<Cell> lights;
    for (const Cell step : Size{3, 3}.cells()) {
        const Cell other{cell.row + step.row - 1, cell.column + step.column - 1};
        if (board.isLight(other)
            && QLineF(tiling->centreOf(cell), tiling->centreOf(other)).length() < 1.5)
            lights.push_back(other);
    }
    return lights;
}

} // namespace lightsout
