#include "core/picture/screenshot.h"

#include "core/picture/picture_marks.h"

#include <QtMath>

namespace lightsout {

namespace {

/// Where the board of the earlier screenshot may be in this one, the likeliest first.
std::vector<PictureGrid> gridsToTry(const Screenshot &screenshot, const Screenshot &earlier)
{
    const PictureGrid &found = screenshot.reading.grid;
    const PictureGrid &before = earlier.reading.grid;
    const bool isSameFrame = screenshot.image.size() == earlier.image.size();
    // Dark tiles at the edge may be missed.
    const bool isPartOfBefore =
        isSameFrame && found.size.cellCount() < before.size.cellCount()
        && std::abs(cellSpan(found, {}) - cellSpan(before, {})) < 0.05 * cellSpan(before, {});

    std::vector<PictureGrid> grids;
    if (screenshot.reading.certainty == PictureReading::Grid::Sure && !isPartOfBefore)
        grids.push_back(found);
    if (isSameFrame)
        grids.push_back(before);
    if (screenshot.reading.certainty == PictureReading::Grid::Unsure && found.size == before.size)
        grids.push_back(found);
    return grids;
}

} // namespace

Screenshot::Screenshot(QImage picture, PictureHints itsHints)
    : image(std::move(picture))
    , hints(std::move(itsHints))
    , reading(readPicture(image, hints))
{
}

Screenshot Screenshot::of(const QImage &image, const Screenshot *earlier)
{
    constexpr double mostKept = 4'500'000;
    const int factor = qCeil(std::sqrt(double(image.width()) * image.height() / mostKept));
    const QImage kept = image.scaled((image.size() / factor).expandedTo({1, 1}),
                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    Screenshot screenshot(kept, PictureHints());
    if (!screenshot.reading.isSure()) {
        if (const std::optional<PictureHints> hexagon = hintsForHexagon(kept))
            screenshot = Screenshot(kept, *hexagon);
    }
    if (!earlier)
        return screenshot;
    for (const PictureGrid &grid : gridsToTry(screenshot, *earlier)) {
        if (const std::optional<PictureReading> like = readLike(earlier->reading, kept, grid)) {
            screenshot.reading = *like;
            screenshot.followsEarlier = true;
            break;
        }
    }
    return screenshot;
}

SharedScreenshot screenshotOf(const Document &document)
{
    return std::dynamic_pointer_cast<const Screenshot>(
        document.solveHistory().current().attachment);
}

SharedScreenshot keptPictureOf(const Document &document)
{
    const auto *kept =
        dynamic_cast<const KeptPicture *>(document.solveHistory().current().attachment.get());
    return kept ? kept->screenshot : nullptr;
}

std::optional<PictureReading> shownReading(const Document &document)
{
    const SharedScreenshot screenshot = screenshotOf(document);
    const std::optional<Game> &game = document.solveHistory().game();
    if (!screenshot || !game || !game->evidence()
        || game->rules().size != screenshot->reading.grid.size
        || game->rules().shape != screenshot->reading.grid.shape)
        return std::nullopt;
    return screenshot->reading.inLooks(game->evidence()->looks, game->rules().states);
}

} // namespace lightsout
