#include "core/vision/board_finder.h"

#include "core/vision/extent.h"
#include "core/vision/looks.h"

#include <numeric>

namespace lightsout {

namespace {

struct BoardCandidate
{
    FoundBoard board;
    std::vector<Patch> patches;
    double score = 0;
};

/// Boards tend to be large and square, with square cells, and to have about 25 or more of them.
double scoreOf(const FoundBoard &board, double quality)
{
    const auto squareness = [](double a, double b) { return std::min(a, b) / std::max(a, b); };
    const auto [columns, rows] = board.size;
    return std::pow(std::max(quality, 0.0), 1.5)
           * std::pow(board.box.width() * board.box.height(), 0.35)
           * std::sqrt(std::min(columns * rows, 25))
           * std::pow(squareness(columns, rows)
                          * squareness(board.box.width() / columns, board.box.height() / rows),
                      0.4);
}

/// In a menu of levels the open ones come first, and a table has stripes.
bool isLikeAMenu(const Looks &looks, Size size)
{
    int changes = 0;
    bool hasEvenRows = true;
    bool hasEvenColumns = true;
    for (const Cell cell : size.cells()) {
        const int index = size.indexOf(cell);
        changes += int(index > 0 && looks.ofCell[index] != looks.ofCell[index - 1]);
        hasEvenRows = hasEvenRows && looks.ofCell[index] == looks.ofCell[index - cell.column];
        hasEvenColumns = hasEvenColumns && looks.ofCell[index] == looks.ofCell[cell.column];
    }
    int loneLooks = 0;
    for (int look = 0; look < looks.count(); ++look)
        loneLooks += int(std::ranges::count(looks.ofCell, look) == 1);
    return changes < looks.count() || hasEvenRows || hasEvenColumns
           || loneLooks >= std::min(2, looks.count() - 1);
}

void weighLooks(BoardCandidate &candidate, bool mayBeMenu)
{
    const Looks looks = groupByLook(candidate.patches);
    const double doubt =
        std::reduce(looks.doubts.begin(), looks.doubts.end()) / double(looks.doubts.size());
    const bool isMenu = mayBeMenu && isLikeAMenu(looks, candidate.board.size);
    candidate.score *= (1 - doubt) * (1 - doubt) * (isMenu ? 0.4 : 1);
    candidate.board.isSure = candidate.board.isSure && !isMenu && doubt < 0.25;
}

/// Whether the two lay the same cells over the picture.
bool agree(const FoundBoard &a, const FoundBoard &b)
{
    const QPointF offset = a.box.center() - b.box.center();
    return a.size == b.size && offset.manhattanLength() < 0.4 * a.box.width() / a.size.width;
}

} // namespace

std::optional<FoundBoard> findBoard(const Pixels &pixels, std::optional<Size> size)
{
    const Scene scene(pixels);
    const PatchCutter cutter(pixels);
    std::vector<BoardCandidate> candidates;
    for (const Lattice &lattice : likelyLattices(scene)) {
        const Sites sites(lattice, scene, cutter);
        const auto [cells, quality, isClear] = size ? extentOf(sites, *size) : extentOf(sites);
        if (cells.width() * cells.height() < 6)
            continue;
        BoardCandidate &candidate = candidates.emplace_back();
        candidate.board = {.box = lattice.boxOf({cells.top(), cells.left()})
                                  | lattice.boxOf({cells.bottom(), cells.right()}),
                           .size = {cells.width(), cells.height()},
                           .isSure = isClear && quality > 0.6
                                     && std::min(cells.width(), cells.height()) >= 3};
        candidate.score = scoreOf(candidate.board, quality);
        for (const QPoint cell : pointsIn(cells))
            candidate.patches.push_back(sites.at(cell).patch);
    }
    if (candidates.empty())
        return std::nullopt;

    // Grouping the looks is slow and only lowers a score, so hopeless candidates are left out.
    constexpr double rivalShare = 0.7;
    const auto sortByScore = [&candidates] {
        std::ranges::sort(candidates, std::greater(), [](const BoardCandidate &candidate) {
            return std::pair(candidate.score, candidate.board.box.x());
        });
    };
    sortByScore();
    double best = 0;
    for (BoardCandidate &candidate : candidates) {
        if (candidate.score < rivalShare * best)
            break;
        weighLooks(candidate, !size);
        best = std::max(best, candidate.score);
    }
    sortByScore();
    FoundBoard board = candidates.front().board;
    for (const BoardCandidate &rival : candidates) {
        if (rival.score >= rivalShare * best && !agree(rival.board, board))
            board.isSure = false;
    }
    return board;
}

} // namespace lightsout
