#include "core/picture/screenshot.h"

#include "core/board/reshape.h"

#include <QtMath>

namespace lightsout {

Screenshot::Screenshot(QImage picture, PictureHints itsHints)
    : image(std::move(picture))
    , hints(std::move(itsHints))
    , reading(readPicture(image, hints))
{
}

Screenshot Screenshot::of(const QImage &image)
{
    constexpr double mostKept = 4'500'000;
    const int factor = qCeil(std::sqrt(double(image.width()) * image.height() / mostKept));
    const QImage kept = image.scaled((image.size() / factor).expandedTo({1, 1}),
                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return {kept, {}};
}

bool Screenshot::fits(const Rules &rules) const
{
    return rules.size == reading.grid.size && rules.shape == reading.grid.shape
           && rules.states == std::ssize(reading.stateLooks);
}

bool Screenshot::keepOrderOf(const Screenshot &earlier)
{
    constexpr int sameColour = 40;
    const std::vector<Rgb> &colours = reading.looks.colours;
    std::vector<int> order;
    for (const Rgb colour : earlier.reading.stateColours()) {
        const auto nearest =
            std::ranges::min_element(colours, {}, std::bind_front(contrast, colour));
        const int look = int(nearest - colours.begin());
        if (contrast(*nearest, colour) > sameColour || std::ranges::count(order, look) > 0)
            return false;
        order.push_back(look);
    }
    if (colours.size() > earlier.reading.looks.colours.size())
        return false;
    reading.stateLooks = order;
    return true;
}

Puzzle Screenshot::puzzleAfter(const Puzzle &earlier) const
{
    const Rules read = reading.rules();
    const Rules &old = earlier.rules;
    const bool isSameBoard = old.shape == read.shape && old.size == read.size;
    if (old.shape != read.shape || old.isRing() || !earlier.appearance.isPlain()
        || (std::holds_alternative<Wiring>(old.reach) && !isSameBoard))
        return {read, reading.lights(),
                Goal::ofKind(earlier.goal.isOneBoard() ? Goal::Kind::Off : Goal::Kind::Same, read)};
    Rules rules = withStates(resized(old, dimensionsOf(read)), read.states);
    rules.holes = read.holes;
    rules.locked.clear();
    return earlier.carriedOver(Design(checkRules(rules) ? read : rules), reading.lights());
}

Puzzle Screenshot::puzzleAfter(const Puzzle &earlier, const PictureReading &earlierReading) const
{
    Puzzle puzzle = puzzleAfter(earlier);
    if (earlierReading.grid.cells() != reading.grid.cells()
        || earlierReading.looks.count() != reading.looks.count())
        return puzzle;
    const Rules rulesAsRead = earlierReading.rules();
    const Board lightsAsRead = earlierReading.lights();
    Rules rules = puzzle.rules;
    Board lights = puzzle.initial;
    for (const Cell cell : reading.grid.cells()) {
        const bool wasHole = earlier.rules.holes.contains(cell);
        const auto state = std::ranges::find(reading.stateLooks,
                                             earlierReading.stateLooks[earlier.initial.at(cell)]);
        if (wasHole && !rulesAsRead.holes.contains(cell)) {
            rules.holes.insert(cell);
        } else if (!wasHole && state != reading.stateLooks.end()
                   && (rulesAsRead.holes.contains(cell)
                       || earlier.initial.at(cell) != lightsAsRead.at(cell))) {
            rules.holes.erase(cell);
            lights.set(cell, int(state - reading.stateLooks.begin()));
        }
        if (earlier.rules.locked.contains(cell) && !rules.holes.contains(cell))
            rules.locked.insert(cell);
    }
    return checkRules(rules) ? puzzle : puzzle.carriedOver(Design(rules), lights);
}

} // namespace lightsout
