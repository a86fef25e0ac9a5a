#include "core/solve/quiet_tile.h"

#include <algorithm>
#include <unordered_set>

namespace lightsout {

namespace {

/// Where each place along a side of the board falls in a tile of this length. The empty lines
/// between the images fall at the length itself.
std::vector<int> foldedPlaces(int count, int length)
{
    std::vector<int> places(count);
    for (int i = 0; i < count; ++i) {
        const int place = i % (2 * length + 2);
        places[i] = place <= length ? place : (place <= 2 * length ? 2 * length - place : length);
    }
    return places;
}

std::vector<std::int64_t> imagesOfEach(const std::vector<int> &places, int length)
{
    std::vector<std::int64_t> counts(length + 1);
    for (const int place : places)
        ++counts[place];
    return counts;
}

ModVector vectorOf(PatternSet patterns, int length)
{
    ModVector vector(length, 2);
    for (; patterns != 0; patterns &= patterns - 1)
        vector.set(std::countr_zero(patterns), 1);
    return vector;
}

} // namespace

QuietTile::QuietTile(const std::vector<Board> &basicTopRows, Size size)
    : m_boardSize(size)
    , m_patternCount(int(basicTopRows.size()))
    , m_topRow(size.width)
{
    for (int i = 0; i < m_patternCount; ++i) {
        for (const Cell cell : basicTopRows[i].litCells())
            m_topRow[cell.column] |= PatternSet{1} << i;
    }
    m_width = int(std::ranges::find(m_topRow, 0) - m_topRow.begin());
}

template <typename Visit>
bool QuietTile::forEachRow(Visit visit) const
{
    // All the patterns are chased at once, one in each bit. The rows have an empty cell at each
    // end.
    std::vector<PatternSet> above(m_width + 2);
    std::vector<PatternSet> row = above;
    std::copy_n(m_topRow.begin(), m_width, row.begin() + 1);
    while (std::ranges::any_of(row, [](PatternSet patterns) { return patterns != 0; })) {
        if (!visit(std::span<const PatternSet>(row).subspan(1, m_width)))
            return false;
        for (int i = 1; i <= m_width; ++i)
            above[i] ^= row[i - 1] ^ row[i] ^ row[i + 1];
        std::swap(above, row);
    }
    return true;
}

std::optional<Tallies> QuietTile::talliesOf(const Board &solution,
                                            const StopCheck &shouldStop) const
{
    std::vector<PatternSet> signatures;
    const bool listed = forEachRow([&](std::span<const PatternSet> row) {
        signatures.insert(signatures.end(), row.begin(), row.end());
        return std::ssize(signatures) <= maxCells;
    });
    if (!listed)
        return std::nullopt;

    const Size tile{m_width, int(signatures.size()) / m_width};
    const std::vector<int> rows = foldedPlaces(m_boardSize.height, tile.height);
    const std::vector<int> columns = foldedPlaces(m_boardSize.width, tile.width);
    const Size withLines{tile.width + 1, tile.height + 1};
    std::vector<std::int64_t> pressed(withLines.cellCount());
    for (int row = 0; row < m_boardSize.height; ++row) {
        if (row % 256 == 255 && shouldStop && shouldStop())
            return std::nullopt;
        std::int64_t *counts = &pressed[withLines.indexOf({rows[row], 0})];
        const std::span words = solution.rowWords(row);
        for (std::size_t i = 0; i < words.size(); ++i) {
            for (Board::Word bits = words[i]; bits != 0; bits &= bits - 1)
                ++counts[columns[i * Board::wordBits + std::countr_zero(bits)]];
        }
    }

    const std::vector<std::int64_t> rowImages = imagesOfEach(rows, tile.height);
    const std::vector<std::int64_t> columnImages = imagesOfEach(columns, tile.width);
    Tallies tallies;
    for (const Cell cell : tile.cells()) {
        const std::int64_t images = rowImages[cell.row] * columnImages[cell.column];
        tallies.add(
            cell, {signatures[tile.indexOf(cell)], images - 2 * pressed[withLines.indexOf(cell)]});
    }
    return tallies;
}

// The row left after chasing is checked against the patterns' bottom rows. So the patterns are
// turned upside down here, and their tile is at the bottom left.
LightShifts QuietTile::shiftsFor(const Board &rest) const
{
    constexpr int alwaysListedPatterns = 16;
    PatternSet wanted = 0;
    for (const Cell light : rest.litCells())
        wanted ^= m_topRow[light.column];

    LightShifts shifts{vectorOf(wanted, m_patternCount)};
    std::unordered_set<PatternSet> seen;
    int row = m_boardSize.height;
    shifts.complete = forEachRow([&](std::span<const PatternSet> signatures) {
        --row;
        for (int column = 0; column < m_width; ++column) {
            if (seen.insert(signatures[column]).second)
                shifts.ofLights.emplace_back(Cell{row, column},
                                             vectorOf(signatures[column], m_patternCount));
        }
        const std::int64_t cells = std::int64_t{m_boardSize.height - row} * m_width;
        return !seen.contains(wanted)
               && (m_patternCount <= alwaysListedPatterns || cells < maxCells / 4);
    });
    shifts.complete = shifts.complete || seen.contains(wanted);
    return shifts;
}

} // namespace lightsout
