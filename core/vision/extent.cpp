#include "core/vision/extent.h"

#include <numeric>

namespace lightsout {

namespace {

/// One side of a rectangle of cells.
struct RectSide
{
    /// Points outwards.
    QPoint direction;

    QRect lineOf(const QRect &rect) const
    {
        return {QPoint(direction.x() > 0 ? rect.right() : rect.left(),
                       direction.y() > 0 ? rect.bottom() : rect.top()),
                QPoint(direction.x() < 0 ? rect.left() : rect.right(),
                       direction.y() < 0 ? rect.top() : rect.bottom())};
    }
    QRect lineOutside(const QRect &rect) const { return lineOf(rect).translated(direction); }
    QRect withoutLine(const QRect &rect) const { return rect & rect.translated(-direction); }
};

constexpr std::array rectSides{RectSide{{0, 1}}, RectSide{{0, -1}}, RectSide{{1, 0}},
                               RectSide{{-1, 0}}};

bool isSquare(const QRect &rect)
{
    return rect.width() == rect.height();
}

/// The rectangle with the greatest sum of evidence, by Kadane's algorithm.
QRect bestRectangle(const Sites &sites)
{
    const QRect &window = sites.window;
    QRect best;
    double bestSum = 0;
    for (int top = window.top(); top <= window.bottom(); ++top) {
        std::vector<double> columns(window.width());
        for (int bottom = top; bottom <= window.bottom(); ++bottom) {
            double sum = 0;
            int left = window.left();
            for (int right = left; right <= window.right(); ++right) {
                if (sum <= 0) {
                    sum = 0;
                    left = right;
                }
                sum += columns[right - window.left()] += sites.at({right, bottom}).evidence;
                if (sum > bestSum) {
                    bestSum = sum;
                    best = {QPoint(left, top), QPoint(right, bottom)};
                }
            }
        }
    }
    return best;
}

template <typename Measure>
double meanOver(const Sites &sites, const QRect &rect, const Measure &measure)
{
    double sum = 0;
    for (const QPoint point : pointsIn(rect))
        sum += measure(sites.at(point));
    return sum / (rect.width() * rect.height());
}

double meanEvidence(const Sites &sites, const QRect &rect)
{
    return meanOver(sites, rect, [](const Site &site) { return site.evidence; });
}

/// The contrast with the most similar other site in the rectangle.
double distanceTo(const Site &site, const Sites &sites, const QRect &rect)
{
    double least = 255;
    for (const QPoint point : pointsIn(rect)) {
        if (&sites.at(point) != &site)
            least = std::min(least, meanContrast(site.patch, sites.at(point).patch));
    }
    return least;
}

/// The share of the line's sites that are like none on the board.
double strangeShare(const Sites &sites, const QRect &line, const QRect &board)
{
    // The board's middle row shows how alike its tiles are.
    const QRect middle(board.left(), board.center().y(), board.width(), 1);
    const double usual = meanOver(sites, middle, [&](const Site &site) {
        return std::min(12.0, distanceTo(site, sites, board));
    });
    return meanOver(sites, line, [&](const Site &site) {
        return distanceTo(site, sites, board) > 5 + (2 * usual) + (0.2 * site.detail) ? 1.0 : 0.0;
    });
}

bool showsOneLook(const Sites &sites, const QRect &rect)
{
    const Site &middle = sites.at(rect.center());
    return meanOver(sites, rect,
                    [&](const Site &site) {
                        return meanContrast(site.patch, middle.patch) > 8 + (0.35 * middle.detail)
                                   ? 1.0
                                   : 0.0;
                    })
           == 0;
}

/// Drops the outer lines that fit the lattice but not the board, such as a row of buttons. The
/// only lights on a dark board are often in its last row, and that stays.
QRect withoutStrangeLines(const Sites &sites, QRect board)
{
    for (bool isChanged = true; isChanged;) {
        isChanged = false;
        for (const RectSide &side : rectSides) {
            const QRect rest = side.withoutLine(board);
            if (std::min(rest.width(), rest.height()) < 2 || showsOneLook(sites, rest))
                continue;
            // A margin or a frame on several sides would otherwise be like itself.
            const QRect line = side.lineOf(board);
            const bool isMargin = std::min(rest.width(), rest.height()) > 3
                                  && meanOver(sites, line, [](const Site &site) {
                                         return site.isBlank() && site.evidence < 0.85;
                                     }) == 1;
            const QRect compared = isMargin || std::min(board.width(), board.height()) > 7
                                       ? board.adjusted(1, 1, -1, -1)
                                       : rest;
            // Where all the inner cells are plainly tiles, so are the outer ones.
            const bool isFaint =
                std::min(rest.width(), rest.height()) > 2
                && meanEvidence(sites, board.adjusted(1, 1, -1, -1)) > 0.85
                && meanOver(sites, line, [](const Site &site) { return site.evidence < 1; }) == 1
                && !isSquare(board);
            if (isFaint
                || strangeShare(sites, line, compared)
                       > (isSquare(board) && !isMargin ? 0.99 : 0.7)) {
                board = rest;
                isChanged = true;
            }
        }
    }
    return board;
}

/// Adds the one line that a board lacks to be square, if the greater part of each of its cells
/// looks like a cell of the board. Such a line may be covered by something, or be dark and
/// invisible.
QRect completedToSquare(const Sites &sites, const QRect &board)
{
    const auto isMostlyAlike = [&](const Site &site) {
        return std::ranges::any_of(pointsIn(board), [&](QPoint point) {
            const auto isClose = [](int contrast) { return contrast < 6; };
            return std::ranges::count_if(contrasts(site.patch, sites.at(point).patch), isClose)
                   > Patch::binCount / 2;
        });
    };
    QRect best = board;
    double bestEvidence = -1;
    for (const RectSide &side : rectSides) {
        const QRect line = side.lineOutside(board);
        if (isSquare(board | line) && sites.window.contains(line)
            && meanEvidence(sites, line) > bestEvidence
            && meanOver(sites, line, isMostlyAlike) > 0.75) {
            best = board | line;
            bestEvidence = meanEvidence(sites, line);
        }
    }
    return best;
}

double qualityOf(const Sites &sites, const QRect &board)
{
    return meanOver(sites, board, [](const Site &site) {
        return site.isBlank() ? std::max(site.evidence, 0.4) : site.evidence;
    });
}

bool endsClearly(const Sites &sites, const QRect &board, const RectSide &side)
{
    const QRect line = side.lineOf(board);
    if (!isSquare(board)
        && (meanEvidence(sites, line) < 0.45
            || strangeShare(sites, line, side.withoutLine(board)) > 0.45))
        return false;
    const QRect outside = side.lineOutside(board);
    if (!sites.window.contains(outside))
        return true;
    // Where dark cells are invisible, more of them may follow. Only the usual shape speaks
    // against that.
    const double alike = meanOver(sites, outside, [&](const Site &site) {
        return distanceTo(site, sites, board) < 2.5 + (0.35 * site.detail);
    });
    if (isSquare(board))
        return alike < 0.5 || (board.width() >= 5 && meanEvidence(sites, line) > 0.3)
               || meanEvidence(sites, line) > 0.8;
    return alike < 0.3 && meanEvidence(sites, outside) < 0.6;
}

} // namespace

Extent extentOf(const Sites &sites)
{
    const QRect best = bestRectangle(sites);
    if (std::min(best.width(), best.height()) < 2)
        return {};
    const QRect seen = withoutStrangeLines(sites, best);
    const QRect board = completedToSquare(sites, seen);
    if (std::max(board.width(), board.height()) > longestSideInPicture)
        return {};
    const auto isClear = [&](const RectSide &side) { return endsClearly(sites, board, side); };
    return {.cells = board,
            .quality = qualityOf(sites, board),
            .isClear = board == seen && std::ranges::all_of(rectSides, isClear)
                       && (isSquare(board) || !isSquare(best))};
}

Extent extentOf(const Sites &sites, Size size)
{
    const auto sumOver = [&sites](const QRect &rect) {
        return meanEvidence(sites, rect) * rect.width() * rect.height();
    };
    QRect best;
    double bestSum = 0;
    double nextSum = 0;
    for (const QPoint corner :
         pointsIn(sites.window.adjusted(0, 0, 1 - size.width, 1 - size.height))) {
        const QRect rect(corner, QSize(size.width, size.height));
        double sum = sumOver(rect);
        if (sum > bestSum) {
            best = rect;
            std::swap(sum, bestSum);
        }
        nextSum = std::max(nextSum, sum);
    }
    if (best.isEmpty())
        return {};
    const Extent unaided = extentOf(sites);
    return {.cells = best,
            .quality = qualityOf(sites, best),
            .isClear = unaided.cells == best || (!unaided.isClear && bestSum > nextSum + 1)};
}

} // namespace lightsout
