#include "ui/board/pixel_painter.h"

#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace lightsout {

namespace {

constexpr int mostCircledCells = 64;

/// For each pixel from `first`, the two cells at a quarter and three quarters of it.
std::vector<int> sampledCells(int first, int count, qreal start, qreal pixelsACell, int cells)
{
    std::vector<int> samples(2 * std::size_t(count));
    for (int i = 0; i < 2 * count; ++i) {
        const qreal within = pixelsACell >= 1 ? 0.5 : 0.25 + 0.5 * (i % 2);
        const int pixel = first + i / 2;
        samples[i] = std::clamp(int((pixel + within - start) / pixelsACell), 0, cells - 1);
    }
    return samples;
}

QRgb meanOf(QRgb a, QRgb b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f'7f7f);
}

class Colouring
{
public:
    explicit Colouring(const BoardScene &scene)
        : m_scene(scene)
        , m_marked(scene.marks.presses.isDark() ? scene.marks.framed : scene.marks.presses)
    {
        if (m_marked.size() != scene.lights.size())
            m_marked = Board(scene.lights.size());
        // Dim the lights, or marks this small would not stand out.
        const QRgb unlit = boardTheme().unlit.rgb();
        const QRgb well = boardTheme().well.rgb();
        const bool dimmed = !m_marked.isDark();
        m_colours.fill(boardTheme().mark.rgb());
        for (int value = 0; value < scene.rules.states; ++value) {
            const QRgb colour = value == 0 ? unlit : litColour(value).rgb();
            m_colours[value] = dimmed ? meanOf(meanOf(meanOf(colour, well), well), well) : colour;
        }
    }

    void colourRow(int row, const std::vector<int> &columns, std::vector<QRgb> &colours) const
    {
        if (m_scene.rules.states == 2 && m_scene.rules.holes.empty()) {
            const Board::Word *lights = m_scene.lights.rowWords(row).data();
            const Board::Word *marks = m_marked.rowWords(row).data();
            std::ranges::transform(columns, colours.begin(), [&](unsigned column) {
                return m_colours[(lights[column / 64] >> column % 64 & 1)
                                 + maxStates * (marks[column / 64] >> column % 64 & 1)];
            });
            return;
        }
        std::ranges::transform(columns, colours.begin(), [&](int column) {
            const Cell cell{row, column};
            return m_scene.rules.hasCell(cell)
                       ? m_colours[m_marked.at(cell) != 0 ? maxStates : m_scene.lights.at(cell)]
                       : boardTheme().well.rgb();
        });
    }

private:
    const BoardScene &m_scene;
    Board m_marked;
    /// For each value, and after those for a mark.
    std::array<QRgb, maxStates + 2> m_colours{};
};

} // namespace

void paintPixels(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
                 const BoardScene &scene)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const auto inPixels = [ratio](const QRectF &rect) {
        return QRectF(rect.topLeft() * ratio, rect.size() * ratio);
    };
    const QRectF grid = inPixels(geometry.grid());
    const QRect area = grid.toRect() & inPixels(exposed).toAlignedRect();
    if (area.isEmpty())
        return;
    const Size size = scene.lights.size();
    const std::vector<int> columns =
        sampledCells(area.left(), area.width(), grid.left(), grid.width() / size.width, size.width);
    const std::vector<int> rows = sampledCells(area.top(), area.height(), grid.top(),
                                               grid.height() / size.height, size.height);

    const Colouring colouring(scene);
    QImage image(area.size(), QImage::Format_RGB32);
    std::vector<QRgb> upper(columns.size());
    std::vector<QRgb> lower(columns.size());
    for (int y = 0; y < area.height(); ++y) {
        if (y == 0 || rows[2 * y] != rows[2 * y - 2])
            colouring.colourRow(rows[2 * y], columns, upper);
        const bool twoRows = rows[2 * y + 1] != rows[2 * y];
        if (twoRows)
            colouring.colourRow(rows[2 * y + 1], columns, lower);
        const QRgb *second = twoRows ? lower.data() : upper.data();
        auto *line = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < area.width(); ++x)
            line[x] = meanOf(meanOf(upper[2 * x], upper[2 * x + 1]),
                             meanOf(second[2 * x], second[2 * x + 1]));
    }
    image.setDevicePixelRatio(ratio);
    painter.drawImage(QPointF(area.topLeft()) / ratio, image);

    if (scene.marks.flagged.total() <= mostCircledCells) {
        painter.setPen(QPen(boardTheme().flag, 2.5));
        painter.setBrush(Qt::NoBrush);
        for (const Cell cell : scene.marks.flagged.litCells())
            painter.drawEllipse(geometry.cellRect(cell).center(), 7, 7);
    }
}

} // namespace lightsout
