#include "core/vision/cut_off.h"

#include <algorithm>

namespace lightsout {

namespace {

/// A board as seen from one of its sides. Depths are in cells, from that side outwards, so the
/// board's own cells have negative ones.
class BoardSide
{
public:
    BoardSide(const FoundBoard &board, QPoint outwards, QSize picture, const PatchCutter &cutter)
        : m_box(board.box)
        , m_outwards(outwards)
        , m_cutter(cutter)
        , m_length(isUpright() ? board.size.height : board.size.width)
        , m_lines(isUpright() ? board.size.width : board.size.height)
    {
        const QPointF before = m_box.topLeft();
        const QPointF after = QPointF(picture.width(), picture.height()) - m_box.bottomRight();
        const QPointF margins = outwards.x() + outwards.y() > 0 ? after : before;
        m_margin =
            m_lines * (isUpright() ? margins.x() / m_box.width() : margins.y() / m_box.height());
    }

    /// The depth of the picture's edge.
    double margin() const { return m_margin; }
    /// Whether more lines on this side would bring the board nearer to a square.
    bool isShort() const { return m_lines < m_length; }

    /// Whether the margin shows the beginnings of more tiles, rather than a plain border.
    bool hasTilesInMargin(const BoardSide &opposite) const
    {
        const std::vector<Patch> strip = patchesBetween(0, m_margin);
        const std::vector<Patch> tiles = patchesInBoard(0, m_margin);
        double fromTiles = 0;
        for (const Patch &patch : strip) {
            double least = 255;
            for (const Patch &tile : tiles)
                least = std::min(least, meanContrast(patch, tile));
            fromTiles += least / m_length;
        }
        const double fromBorder = unevennessOf(strip);
        if (fromBorder > 1.5 && fromTiles < 0.5 * fromBorder)
            return true;
        // A line of like tiles is as even as a border, but is not the border across the board.
        const Patch across = opposite.patchesBetween(0.1, 0.2)[m_length / 2];
        const Patch here = patchesBetween(m_margin - 0.02, m_margin)[m_length / 2];
        return isShort() && m_margin > 0.2 && opposite.margin() > 0.2 && fromTiles < 3
               && meanContrast(here, across) > 8;
    }

    /// Whether the edge hides a part of the outer tiles in which lit and dark ones differ.
    bool hasTilesCutShort() const
    {
        constexpr double slack = 0.08;
        const auto spreadAt = [this](double depth) {
            const std::vector<Patch> slices = patchesInBoard(depth, depth + 0.02);
            double sum = 0;
            for (const Patch &slice : slices)
                sum += meanContrast(slice, slices.front());
            return sum;
        };
        return m_margin < -slack && spreadAt(1 + m_margin + slack - 0.02) > 0.6 * spreadAt(0.5);
    }

private:
    bool isUpright() const { return m_outwards.x() != 0; }

    /// One patch for each cell along the side.
    std::vector<Patch> patchesBetween(double nearDepth, double farDepth) const
    {
        const QRectF box =
            isUpright() ? QRectF(m_box.y(), m_box.x(), m_box.height(), m_box.width()) : m_box;
        const double pitch = box.height() / m_lines;
        const double top = m_outwards.x() + m_outwards.y() > 0 ? box.bottom() + (nearDepth * pitch)
                                                               : box.top() - (farDepth * pitch);
        const double width = box.width() / m_length;
        const double height = (farDepth - nearDepth) * pitch;
        std::vector<Patch> patches;
        for (int cell = 0; cell < m_length; ++cell) {
            const double left = box.left() + (cell * width);
            patches.push_back(m_cutter.cut(isUpright() ? QRectF(top, left, height, width)
                                                       : QRectF(left, top, width, height)));
        }
        return patches;
    }

    /// The same part of the cells in the board's nearest lines. The outermost may be incomplete.
    std::vector<Patch> patchesInBoard(double nearDepth, double farDepth) const
    {
        constexpr int mostLines = 8;
        std::vector<Patch> patches;
        for (int line = m_margin < 0 ? 2 : 1; line <= std::min(m_lines, mostLines); ++line)
            std::ranges::copy(patchesBetween(nearDepth - line, farDepth - line),
                              std::back_inserter(patches));
        return patches;
    }

    /// How far the strip is from a border, which has one colour at each depth.
    double unevennessOf(const std::vector<Patch> &strip) const
    {
        const Patch &middle = strip[strip.size() / 2];
        double sum = 0;
        for (const Patch &patch : strip) {
            for (int bin = 0; bin < Patch::binCount; ++bin) {
                const int atSameDepth = isUpright() ? (Patch::binCount / 2) + (bin % Patch::side)
                                                    : bin - (bin % Patch::side) + (Patch::side / 2);
                sum += contrast(patch.colourOf(bin), middle.colourOf(atSameDepth));
            }
        }
        return sum / double(strip.size() * Patch::binCount);
    }

    QRectF m_box;
    QPoint m_outwards;
    const PatchCutter &m_cutter;
    /// The cells along the side, and the lines of them in the board.
    int m_length;
    int m_lines;
    double m_margin = 0;
};

} // namespace

bool looksCutOff(const FoundBoard &board, QSize picture, const PatchCutter &cutter)
{
    constexpr double touching = 0.15;
    std::vector<BoardSide> sides;
    for (const QPoint outwards : {QPoint(0, 1), QPoint(0, -1), QPoint(1, 0), QPoint(-1, 0)})
        sides.emplace_back(board, outwards, picture, cutter);
    const auto touchesEdge = [](const BoardSide &side) { return side.margin() < touching; };
    const bool touchesOnce = std::ranges::count_if(sides, touchesEdge) == 1;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const BoardSide &side = sides[index];
        const BoardSide &opposite = sides[index ^ 1U];
        // The picture is as large as the board, whose lattice may lie a little off.
        if (std::abs(side.margin() + opposite.margin()) < 0.08)
            continue;
        // A cut between two lines leaves no trace but the missing margin on that one side.
        if ((touchesOnce && touchesEdge(side) && side.isShort()) || side.hasTilesCutShort()
            || (side.margin() > 0.04 && side.margin() < 1 && side.hasTilesInMargin(opposite)))
            return true;
    }
    return false;
}

} // namespace lightsout
