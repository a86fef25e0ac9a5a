#include "ui/solve/picture_editor.h"

#include "core/board/reshape.h"
#include "core/vision/lattices.h"

namespace lightsout {

const Screenshot *shownScreenshot(const Document &document)
{
    const Screenshot *screenshot = screenshotOf(document).get();
    return screenshot && screenshot->fits(document.game().rules()) ? screenshot : nullptr;
}

PictureEditor::PictureEditor(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
}

PictureEditor::Arrangement PictureEditor::arrangement() const
{
    const PictureGrid &grid = screenshotOf(m_document)->reading.grid;
    if (grid.shape == Shape::Grid)
        return Arrangement::Squares;
    return grid.isTurned() ? Arrangement::HexagonInColumns : Arrangement::HexagonInRows;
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
    else if (arrangement() == Arrangement::HexagonInColumns)
        std::ranges::rotate(hints.corners, hints.corners.begin() + 1);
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

void PictureEditor::setArrangement(Arrangement arrangement)
{
    PictureHints hints = currentHints();
    const Shape shape = arrangement == Arrangement::Squares ? Shape::Grid : Shape::Hexagon;
    if (std::exchange(hints.shape, shape) != shape)
        hints.size = Size{5, 5};
    if (const bool isTurned = PictureGrid{hints.corners}.isTurned();
        isTurned != (arrangement == Arrangement::HexagonInColumns))
        std::ranges::rotate(hints.corners, hints.corners.begin() + (isTurned ? 3 : 1));
    reread({hints});
}

void PictureEditor::setOrder(const std::vector<int> &order)
{
    const auto reordered = std::make_shared<Screenshot>(*screenshotOf(m_document));
    reordered->reading.stateLooks = order;
    m_document.edit(puzzleFor(*reordered), Document::EditStep::New, reordered);
}

void PictureEditor::aimFor(int look)
{
    const auto rotated = std::make_shared<Screenshot>(*screenshotOf(m_document));
    std::vector<int> &order = rotated->reading.stateLooks;
    std::ranges::rotate(order, std::ranges::find(order, look));
    Puzzle puzzle = puzzleFor(*rotated);
    puzzle.setGoal(Goal::Kind::Off);
    m_document.edit(puzzle, Document::EditStep::New, rotated);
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
        const auto readWith = [&](const PictureHints &hints) {
            Screenshot screenshot(earlier->image, hints);
            screenshot.keepOrderOf(*earlier);
            return std::make_shared<const Screenshot>(std::move(screenshot));
        };
        PictureHints withoutCorners = request.hints;
        withoutCorners.corners.clear();
        const SharedScreenshot found = request.searchesFirst ? readWith(withoutCorners) : nullptr;
        return found && found->reading.certainty == PictureReading::Grid::Sure
                   ? found
                   : readWith(request.hints);
    };
    m_reader.start(read, [=, this](const SharedScreenshot &screenshot) {
        const bool wasWaiting = std::exchange(m_isWaiting, false);
        // An undo or another puzzle may have come between.
        if (shownScreenshot(m_document) != earlier.get())
            return;
        m_document.edit(puzzleFor(*screenshot), request.step, screenshot);
        if (wasWaiting)
            startReading(m_latest);
    });
}

Puzzle PictureEditor::puzzleFor(const Screenshot &screenshot) const
{
    return screenshot.puzzleAfter(m_document.game().puzzle(), screenshotOf(m_document)->reading);
}

} // namespace lightsout
