#include "core/vision/board_finder.h"

#include "core/vision/cut_off.h"
#include "core/vision/extent.h"
#include "core/vision/looks.h"

#include <set>

namespace lightsout {

namespace {

struct BoardCandidate
{
    FoundBoard board;
    std::vector<Patch> patches;
    double score = 0;
    bool hasPlainTiles = false;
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

/// Whether most rows, or most columns, repeat the one before, as they do if the cells are too
/// small.
bool isOversampled(const Looks &looks, Size size)
{
    std::set<int> newRows;
    std::set<int> newColumns;
    for (const Cell cell : size.cells()) {
        const int index = size.indexOf(cell);
        if (cell.row == 0 || looks.ofCell[index] != looks.ofCell[index - size.width])
            newRows.insert(cell.row);
        if (cell.column == 0 || looks.ofCell[index] != looks.ofCell[index - 1])
            newColumns.insert(cell.column);
    }
    return 5 * std::ssize(newRows) <= 3 * size.height
           || 5 * std::ssize(newColumns) <= 3 * size.width;
}

void weighLooks(BoardCandidate &candidate, bool mayBeMenu)
{
    const Looks looks = groupByLook(candidate.patches);
    const double doubt = looks.meanDoubt();
    const Size size = candidate.board.size;
    const bool isMenu =
        mayBeMenu
        && (isLikeAMenu(looks, size) || (!candidate.hasPlainTiles && isOversampled(looks, size)));
    // Text and textures have lattices too, but their cells fall into no groups.
    candidate.score *= doubt > 0.3 ? 0 : (1 - doubt) * (1 - doubt) * (isMenu ? 0.4 : 1);
    candidate.board.isSure = candidate.board.isSure && !isMenu && doubt < 0.25;
}

/// Whether `part` has the same cells as `whole`, or some of them.
bool isPartOf(const FoundBoard &part, const FoundBoard &whole)
{
    const auto pitchOf = [](const FoundBoard &board) {
        return QPointF(board.box.width() / board.size.width,
                       board.box.height() / board.size.height);
    };
    const QPointF slack = 0.4 * pitchOf(whole);
    return (pitchOf(part) - pitchOf(whole)).manhattanLength() < slack.x() / 2
           && whole.box.adjusted(-slack.x(), -slack.y(), slack.x(), slack.y()).contains(part.box);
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
        // Of lattices that are a little apart, the one with the most figures is best centred.
        candidate.score =
            scoreOf(candidate.board, quality) * std::pow(lattice.members.size() + 1, 0.02);
        candidate.hasPlainTiles = quality > 0.9;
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
    if (best == 0)
        return std::nullopt;
    FoundBoard board = candidates.front().board;
    for (const BoardCandidate &rival : candidates) {
        if (rival.score >= rivalShare * best && !isPartOf(rival.board, board))
            board.isSure = false;
    }
    board.isCutOff = !size && looksCutOff(board, pixels.rect().size(), cutter);
    return board;
}

} // namespace lightsout
