#include "ui/solve/picture_editor.h"

#include "core/board/reshape.h"
#include "core/picture/screenshot_intake.h"
#include "core/vision/lattices.h"

namespace lightsout {

namespace {

/// A hexagon may lie in rows or in columns, and reads clearly only the right way up.
Screenshot readEitherWayUp(const QImage &image, const PictureHints &hints)
{
    Screenshot upright(image, hints);
    if (infoOf(hints.shape).isRectangle() || !hints.areCornersLoose)
        return upright;
    PictureHints turned = hints;
    std::ranges::rotate(turned.corners, turned.corners.begin() + 1);
    Screenshot other(image, turned);
    return other.reading.looks.meanDoubt() < upright.reading.looks.meanDoubt() ? other : upright;
}

/// Gives `puzzle`, which is that of `reading`, the lights, the holes and the locks that were set by
/// hand. Those are the ones in which `earlier` differs from its own reading.
Puzzle withHandEdits(const Puzzle &puzzle, const PictureReading &reading, const Puzzle &earlier,
                     const PictureReading &earlierReading)
{
    if (earlierReading.grid.cells() != reading.grid.cells())
        return puzzle;
    const Rules rulesAsRead = earlierReading.rules();
    const Board lightsAsRead = earlierReading.lights();
    Rules rules = puzzle.rules;
    Board lights = puzzle.initial;
    for (const Cell cell : reading.grid.cells()) {
        const bool wasHole = earlier.rules.holes.contains(cell);
        const auto state = std::ranges::find(reading.stateLooks, earlier.initial.at(cell));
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

} // namespace

PictureEditor::PictureEditor(Document &document, Workbench &workbench, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_workbench(workbench)
{
}

void PictureEditor::moveCorners(const QPolygonF &corners, Document::EditStep step)
{
    PictureHints hints = currentHints();
    hints.corners = corners;
    reread({hints, step});
}

void PictureEditor::searchWithin(const QRectF &box)
{
    PictureHints hints = currentHints();
    hints.corners = cornersOf(box);
    hints.areCornersLoose = true;
    if (infoOf(hints.shape).isRectangle())
        hints.size.reset();
    reread({hints});
}

std::optional<Error> PictureEditor::resize(Size dimensions)
{
    PictureHints hints = currentHints();
    if (std::max(dimensions.width, dimensions.height) > longestSideInPicture)
        return Error{tr("A board in a picture may have up to %L1 rows and columns.")
                         .arg(longestSideInPicture)};
    if (auto error = checkDimensions(hints.shape, dimensions))
        return error;
    hints.size = rulesOfShape(hints.shape, dimensions).size;
    // A row that was missed lies outside the corners, unless those were set by hand.
    reread({.hints = hints, .searchesFirst = screenshotOf(m_document)->hints.corners.empty()});
    return std::nullopt;
}

void PictureEditor::setLookCount(int count)
{
    PictureHints hints = currentHints();
    hints.lookCount = count;
    reread({hints});
}

void PictureEditor::setShape(Shape shape)
{
    PictureHints hints = currentHints();
    if (std::exchange(hints.shape, shape) == shape)
        return;
    hints.size = Size{5, 5};
    hints.corners = cornersOf(hints.corners.boundingRect());
    hints.areCornersLoose = !infoOf(shape).isRectangle();
    reread({hints});
}

void PictureEditor::setOrder(const std::vector<int> &order)
{
    PictureReading reading = *shownReading(m_document);
    if (order.size() != reading.stateLooks.size()) {
        reading.stateLooks = order;
        apply(screenshotOf(m_document), reading, true, Document::EditStep::New);
        return;
    }
    Puzzle puzzle = m_workbench.puzzle();
    Evidence evidence = m_workbench.evidence();
    reorderStates(puzzle, evidence, order);
    evidence.isOrderTold = true;
    m_workbench.commit(puzzle, evidence);
}

PictureHints PictureEditor::currentHints() const
{
    if (isBusy() && !m_latest.hints.areCornersLoose)
        return m_latest.hints;
    const Screenshot &screenshot = *screenshotOf(m_document);
    const PictureGrid &grid = screenshot.reading.grid;
    return {.corners = grid.corners,
            .shape = grid.shape,
            .size = grid.size,
            .lookCount = screenshot.hints.lookCount};
}

void PictureEditor::reread(Request request)
{
    if (m_isWaiting && m_latest.step == Document::EditStep::New)
        request.step = Document::EditStep::New;
    m_latest = std::move(request);
    m_isWaiting = isBusy();
    if (!m_isWaiting)
        startReading(m_latest);
}

void PictureEditor::startReading(const Request &request)
{
    const SharedScreenshot earlier = screenshotOf(m_document);
    const auto read = [=](const StopCheck &) {
        if (request.searchesFirst) {
            PictureHints withoutCorners = request.hints;
            withoutCorners.corners.clear();
            if (Screenshot found(earlier->image, withoutCorners);
                found.reading.certainty == PictureReading::Grid::Sure)
                return std::make_shared<const Screenshot>(std::move(found));
        }
        return std::make_shared<const Screenshot>(readEitherWayUp(earlier->image, request.hints));
    };
    m_reader.start(read, [=, this](const SharedScreenshot &screenshot) {
        const bool wasWaiting = std::exchange(m_isWaiting, false);
        // An undo or another puzzle may have come between.
        const std::optional<PictureReading> shown = shownReading(m_document);
        if (!m_document.isSolving() || !shown || screenshotOf(m_document) != earlier)
            return;
        std::optional<PictureReading> same;
        if (screenshot->reading.looks.count() == shown->looks.count())
            same = screenshot->reading.inLooks(shown->looks.colours, int(shown->stateLooks.size()));
        apply(screenshot, same.value_or(screenshot->reading), same.has_value(), request.step);
        if (wasWaiting)
            startReading(m_latest);
    });
}

void PictureEditor::apply(const SharedScreenshot &screenshot, const PictureReading &reading,
                          bool hasSameLooks, Document::EditStep step)
{
    const Puzzle earlier = m_workbench.puzzle();
    Puzzle puzzle = puzzleLike(earlier, reading);
    if (hasSameLooks)
        puzzle = withHandEdits(puzzle, reading, earlier, *shownReading(m_document));
    Evidence evidence = puzzle.rules == earlier.rules && hasSameLooks
                            ? m_workbench.evidence()
                            : m_workbench.evidenceUnder(puzzle.rules);
    evidence.isRuleTold = evidence.isRuleTold && puzzle.rules.shape == earlier.rules.shape
                          && puzzle.rules.reach == earlier.rules.reach;
    if (!hasSameLooks || puzzle.rules.states != earlier.rules.states) {
        evidence.isGoalTold = false;
        evidence.isOrderTold = puzzle.rules.states == 2;
    }
    evidence.isBoardSure = reading.isSure();
    evidence.looks = reading.looksInOrder();
    m_workbench.commit(puzzle, evidence, step, screenshot);
}

} // namespace lightsout
