#include "core/picture/picture_reader.h"

#include "core/board/reshape.h"
#include "core/vision/board_finder.h"
#include "core/vision/hexagon_finder.h"
#include "core/vision/lattices.h"
#include "core/vision/look_colours.h"

#include <QPainter>
#include <QtMath>

#include <cstring>
#include <numeric>

namespace lightsout {

namespace {

constexpr Size usualSize{5, 5};

/// The part of the image within the corners, seen from straight ahead and scaled down as far as
/// needed. What is transparent becomes grey, which differs from both black and white.
Pixels flattened(const QImage &image, const QPolygonF &corners)
{
    const auto length = [&corners](int from, int to) {
        return QLineF(corners[from], corners[to]).length();
    };
    const QSizeF full(std::max(length(0, 1), length(3, 2)), std::max(length(0, 3), length(1, 2)));
    // A whole factor keeps thin lines alike across the picture.
    const int factor =
        std::max(1, qCeil(std::sqrt(full.width() * full.height() / Pixels::mostPixels)));
    const QSize size =
        QSize(int(full.width() / factor), int(full.height() / factor)).expandedTo({1, 1});
    const QImage source =
        image.scaled(QSize(image.width() / factor, image.height() / factor).expandedTo({1, 1}),
                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QTransform transform;
    QTransform::quadToQuad(QTransform::fromScale(double(source.width()) / image.width(),
                                                 double(source.height()) / image.height())
                               .map(corners),
                           cornersOf({QPointF(), size}), transform);

    QImage target(size, QImage::Format_RGB32);
    target.fill(qRgb(128, 128, 128));
    QPainter painter(&target);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(transform);
    painter.drawImage(0, 0, source);
    painter.end();
    Pixels pixels{size.width(), size.height(),
                  std::vector<Rgb>(std::size_t(size.width()) * size.height())};
    std::memcpy(pixels.colours.data(), target.constBits(), target.sizeInBytes());
    return pixels;
}

/// Finds what the hints leave open of the grid.
void locateGrid(PictureReading &reading, const QImage &image, const PictureHints &hints)
{
    using enum PictureReading::Grid;
    PictureGrid &grid = reading.grid;
    grid = {hints.corners.empty() ? cornersOf(image.rect()) : hints.corners, hints.shape,
            hints.size.value_or(usualSize)};
    const bool areCornersKnown = !hints.corners.empty() && !hints.areCornersLoose;
    if (!infoOf(hints.shape).isRectangle() || (areCornersKnown && hints.size)) {
        reading.certainty = hints.corners.empty() ? NotFound : Sure;
        return;
    }

    const Pixels pixels = flattened(image, grid.corners);
    const std::optional<FoundBoard> found = findBoard(pixels, hints.size);
    // A doubtful find in a small part of a box is not what the box was drawn around.
    const bool isStray =
        found && hints.areCornersLoose && !found->isSure
        && 2 * found->box.width() * found->box.height() < pixels.width * pixels.height;
    if (!found || isStray) {
        if (hints.corners.empty()) {
            const double side = 0.6 * std::min(image.width(), image.height());
            grid.corners =
                cornersOf({(image.width() - side) / 2, (image.height() - side) / 2, side, side});
        }
        reading.certainty = hints.corners.empty() ? NotFound : Unsure;
        return;
    }
    const QRectF unit =
        QTransform::fromScale(1.0 / pixels.width, 1.0 / pixels.height).mapRect(found->box);
    if (areCornersKnown) {
        const auto count = [](int cells, double share) {
            return std::clamp(qRound(cells / share), 1, longestSideInPicture);
        };
        grid.size = {count(found->size.width, unit.width()),
                     count(found->size.height, unit.height())};
        reading.certainty = grid.size == found->size ? Sure : Unsure;
    } else {
        grid.corners = grid.toPicture().map(cornersOf(unit));
        grid.size = found->size;
        reading.certainty = found->isSure ? Sure : Unsure;
        // The edge of a box that the user has dragged is not the picture's.
        if (found->isCutOff && hints.corners.empty())
            reading.certainty = CutOff;
    }
}

/// A look goes by its colour, so two that differ only in shape must not have the very same.
void makeDistinct(std::vector<Rgb> &colours)
{
    constexpr Rgb lowBits = 0xF;
    for (auto colour = colours.begin(); colour != colours.end(); ++colour) {
        while (std::find(colours.begin(), colour, *colour) != colour)
            *colour = (*colour & ~lowBits) | ((*colour + 1) & lowBits);
    }
}

/// Makes up colours for the states that no cell shows. A board of one bright colour is all on.
void addUnseenLooks(Looks &looks, int count)
{
    constexpr int darkestLit = 80;
    if (looks.count() == 1 && QColor(looks.colours.front()).value() >= darkestLit) {
        looks.colours.insert(looks.colours.begin(), 0x000000);
        std::ranges::fill(looks.ofCell, 1);
    }
    while (looks.count() < count)
        looks.colours.push_back(QColor::fromHsv(looks.count() * 50 % 360, 200, 255).rgb()
                                & RGB_MASK);
}

} // namespace

bool PictureReading::isCredible() const
{
    const auto [shorter, longer] = std::minmax(grid.size.width, grid.size.height);
    const bool hasUsualSize = shorter >= 3 && longer <= 2 * shorter;
    return certainty == Grid::Sure
           || (certainty != Grid::NotFound && looks.isClear() && hasUsualSize);
}

bool PictureReading::showsOneLook() const
{
    return std::ranges::count(looks.ofCell, looks.ofCell.front()) == std::ssize(looks.ofCell);
}

int PictureReading::lookOf(Cell cell) const
{
    const std::vector<Cell> cells = grid.cells();
    return looks.ofCell[std::ranges::lower_bound(cells, cell) - cells.begin()];
}

std::vector<Rgb> PictureReading::stateColours() const
{
    std::vector<Rgb> colours(stateLooks.size());
    std::ranges::transform(stateLooks, colours.begin(),
                           [this](int look) { return looks.colours[look]; });
    return colours;
}

std::vector<Rgb> PictureReading::looksInOrder() const
{
    std::vector<Rgb> colours = stateColours();
    for (int look = 0; look < looks.count(); ++look) {
        if (std::ranges::count(stateLooks, look) == 0)
            colours.push_back(looks.colours[look]);
    }
    return colours;
}

std::optional<PictureReading> PictureReading::inLooks(const std::vector<Rgb> &known,
                                                      int states) const
{
    std::vector<int> shown;
    std::vector<Rgb> shownColours;
    for (int look = 0; look < looks.count(); ++look) {
        if (std::ranges::count(looks.ofCell, look) > 0) {
            shown.push_back(look);
            shownColours.push_back(looks.colours[look]);
        }
    }
    const std::optional<std::vector<int>> matches = matchLooks(shownColours, known);
    if (!matches)
        return std::nullopt;

    PictureReading matched = *this;
    matched.looks.colours = known;
    for (std::size_t index = 0; index < shown.size(); ++index)
        matched.looks.colours[(*matches)[index]] = shownColours[index];
    for (int &look : matched.looks.ofCell)
        look = (*matches)[std::ranges::find(shown, look) - shown.begin()];
    matched.stateLooks.resize(states);
    std::iota(matched.stateLooks.begin(), matched.stateLooks.end(), 0);
    // The number of looks is no longer a guess.
    matched.looks.isCountInDoubt = looks.isCountInDoubt && !showsOneLook();
    return matched;
}

QImage PictureReading::tileOf(int look, const QImage &image) const
{
    const std::vector<Cell> cells = grid.cells();
    std::optional<std::size_t> plainest;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (looks.ofCell[index] == look
            && (!plainest || looks.doubts[index] < looks.doubts[*plainest]))
            plainest = index;
    }
    if (plainest)
        return image.copy(grid.toPicture().mapRect(grid.unitBoxOf(cells[*plainest])).toRect());
    QImage tile(1, 1, QImage::Format_RGB32);
    tile.fill(QColor(looks.colours[look]));
    return tile;
}

std::vector<Cell> PictureReading::doubtfulCells() const
{
    std::vector<Cell> doubtful;
    for (int index = 0; const Cell cell : grid.cells()) {
        if (looks.doubts[index++] >= Looks::doubtfulFrom)
            doubtful.push_back(cell);
    }
    return doubtful;
}

Rules PictureReading::rules() const
{
    Rules rules = rulesOfShape(grid.shape, dimensionsOf({.size = grid.size, .shape = grid.shape}));
    rules.states = int(stateLooks.size());
    for (int index = 0; const Cell cell : grid.cells()) {
        if (std::ranges::count(stateLooks, looks.ofCell[index++]) == 0)
            rules.holes.insert(cell);
    }
    return rules;
}

Board PictureReading::lights() const
{
    Board board(grid.size, int(stateLooks.size()));
    for (int index = 0; const Cell cell : grid.cells()) {
        if (const auto state = std::ranges::find(stateLooks, looks.ofCell[index++]);
            state != stateLooks.end())
            board.set(cell, int(state - stateLooks.begin()));
    }
    return board;
}

std::vector<Patch> patchesIn(const QImage &image, const PictureGrid &grid)
{
    const Pixels pixels = flattened(image, grid.corners);
    const PatchCutter cutter(pixels);
    const QTransform toPixels = QTransform::fromScale(pixels.width, pixels.height);
    std::vector<Patch> patches;
    for (const Cell cell : grid.cells())
        patches.push_back(cutter.cut(toPixels.mapRect(grid.unitBoxOf(cell))));
    return patches;
}

PictureReading readPicture(const QImage &image, const PictureHints &hints)
{
    PictureReading reading;
    locateGrid(reading, image, hints);
    if (reading.certainty == PictureReading::Grid::NotFound) {
        const std::size_t cells = reading.grid.cells().size();
        reading.looks = {.colours = {0x000000},
                         .ofCell = std::vector<int>(cells),
                         .doubts = std::vector<double>(cells)};
    } else {
        const std::vector<Patch> patches = patchesIn(image, reading.grid);
        reading.looks = groupByLook(patches, hints.lookCount);
        makeDistinct(reading.looks.colours);
        reading.samples = {patches, reading.looks};
    }
    const int count = std::max(2, hints.lookCount);
    reading.looks.isCountInDoubt = reading.looks.isCountInDoubt || reading.looks.count() < count;
    addUnseenLooks(reading.looks, count);
    reading.stateLooks.resize(reading.looks.colours.size());
    std::iota(reading.stateLooks.begin(), reading.stateLooks.end(), 0);
    return reading;
}

std::optional<PictureReading> readLike(const PictureReading &earlier, const QImage &image,
                                       const PictureGrid &grid)
{
    const std::optional<Looks> looks = earlier.samples.looksOf(patchesIn(image, grid));
    if (!looks)
        return std::nullopt;
    return PictureReading{grid, PictureReading::Grid::Sure, *looks, earlier.stateLooks,
                          earlier.samples};
}

std::optional<PictureHints> hintsForHexagon(const QImage &image)
{
    const Pixels pixels = flattened(image, cornersOf(image.rect()));
    const std::optional<FoundHexagon> found = findHexagon(pixels);
    if (!found)
        return std::nullopt;
    QPolygonF corners = QTransform::fromScale(double(image.width()) / pixels.width,
                                              double(image.height()) / pixels.height)
                            .map(cornersOf(found->box));
    if (found->isInColumns)
        std::ranges::rotate(corners, corners.begin() + 1);
    return PictureHints{.corners = corners,
                        .shape = Shape::Hexagon,
                        .size = infoOf(Shape::Hexagon).sizeOfSide(found->side)};
}

} // namespace lightsout
