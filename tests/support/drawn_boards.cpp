#include "tests/support/drawn_boards.h"

#include "core/base/random.h"

#include <QBuffer>
#include <QPainter>

#include <set>

namespace lightsout::test {

namespace {

enum class TileStyle { Square, Rounded, Disc, Glow, Bevel, Icon, Lined, Gapless, Numbered, Count };

class ScreenArtist
{
public:
    explicit ScreenArtist(quint64 seed)
        : m_random(seed)
        , m_image(between(420, 900), between(480, 800), QImage::Format_ARGB32_Premultiplied)
        , m_isDark(happens(0.6))
        , m_background(QColor::fromHsv(between(0, 359), between(0, 70),
                                       m_isDark ? between(0, 45) : between(225, 255)))
        , m_painter(&m_image)
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        m_image.fill(Qt::transparent);
        QLinearGradient shade(0, 0, 0, m_image.height());
        shade.setColorAt(0, m_background);
        shade.setColorAt(1, happens(0.25) ? m_background.darker(125) : m_background);
        if (!happens(0.08))
            m_painter.fillRect(m_image.rect(), shade);
    }

    DrawnBoard drawBoard()
    {
        const int width = happens(0.5) ? 5 : between(3, 10);
        const Size size{width, happens(0.8) ? width : std::max(3, width + between(-2, 2))};
        const Board lights = randomLights(size, happens(0.85) ? 2 : 3);
        const QRectF box = placeFor(size);
        drawSurroundings(box);

        const auto style = TileStyle(m_random.below(int(TileStyle::Count)));
        const int hue = between(0, 359);
        const std::array colours{
            QColor::fromHsv(between(0, 359), between(0, 70),
                            m_isDark ? between(70, 110) : between(60, 185)),
            QColor::fromHsv(hue, between(150, 255), between(200, 255)),
            QColor::fromHsv((hue + between(80, 280)) % 360, between(150, 255), between(170, 255))};
        const double pitch = box.width() / size.width;
        const bool touch = style == TileStyle::Lined || style == TileStyle::Gapless;
        const double inset = touch ? 0 : pitch * between(2, 13) / 100;
        m_painter.setRenderHint(QPainter::Antialiasing, !touch);
        for (const Cell cell : size.cells()) {
            const QRectF tile(box.x() + (cell.column * pitch), box.y() + (cell.row * pitch), pitch,
                              pitch);
            drawTile(style, tile.adjusted(inset, inset, -inset, -inset),
                     colours.at(lights.at(cell)), lights.at(cell), size.indexOf(cell));
        }
        if (happens(0.3))
            drawPointer(
                box.topLeft()
                + QPointF(m_random.fraction() * box.width(), m_random.fraction() * box.height()));

        const double scale = happens(0.4) ? between(55, 150) / 100.0 : 1;
        return {finished(scale), lights, QTransform::fromScale(scale, scale).mapRect(box)};
    }

    QImage drawMenu()
    {
        const Size size =
            happens(0.5) ? Size{between(3, 6), between(3, 6)} : Size{1, between(3, 6)};
        const QRectF box = placeFor({size.height, size.height});
        drawSurroundings(box);
        const QSizeF pitch(box.width() / size.width, box.height() / size.height);
        const int open = between(0, int(size.cellCount()));
        for (const Cell cell : size.cells()) {
            const int index = size.indexOf(cell);
            const QRectF button(box.x() + (cell.column * pitch.width()),
                                box.y() + (cell.row * pitch.height()), 0.9 * pitch.width(),
                                0.8 * pitch.height());
            m_painter.fillRect(button, index < open ? QColor(60, 130, 220) : QColor(120, 120, 120));
            drawText(button, size.width == 1 ? words(1) : QString::number(index + 1), Qt::white,
                     0.45);
        }
        return finished(1);
    }

private:
    int between(int least, int most) { return least + m_random.below(most - least + 1); }
    bool happens(double chance) { return m_random.fraction() < chance; }

    QString words(int count)
    {
        static const QStringList all{"Moves:", "New game", "Level", "12",  "Lights",
                                     "Reset",  "Hint",     "00:41", "Best"};
        QStringList chosen;
        while (chosen.size() < count)
            chosen << all[m_random.below(int(all.size()))];
        return chosen.join(u' ');
    }

    /// Every state is in at least two cells.
    Board randomLights(Size size, int states)
    {
        std::vector<int> values(size.cellCount());
        const double litShare = between(20, 65) / 100.0;
        for (int index = 0; index < std::ssize(values); ++index)
            values[index] =
                index < 2 * states ? index / 2 : int(happens(litShare)) * between(1, states - 1);
        m_random.shuffle(values);
        Board lights(size, states);
        for (const Cell cell : size.cells())
            lights.set(cell, values[size.indexOf(cell)]);
        return lights;
    }

    QRectF placeFor(Size size)
    {
        const QRectF room = QRectF(m_image.rect()).adjusted(8, 70, -8, -70);
        const double pitch = std::min(room.width() / size.width, room.height() / size.height)
                             * between(55, 100) / 100;
        const QSizeF extent(pitch * size.width, pitch * size.height);
        const double x = room.x() + (m_random.fraction() * (room.width() - extent.width()));
        return {QPointF(x, room.y() + (m_random.fraction() * (room.height() - extent.height()))),
                extent};
    }

    void drawText(const QRectF &box, const QString &text, const QColor &colour, double share)
    {
        QFont font("DejaVu Sans");
        font.setPixelSize(std::max(6, int(share * box.height())));
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(box, Qt::AlignCenter, text);
        m_painter.setPen(Qt::NoPen);
    }

    void drawSurroundings(const QRectF &box)
    {
        const QColor ink = m_isDark ? Qt::white : Qt::black;
        if (happens(0.35)) {
            const int margin = between(3, 14);
            m_painter.fillRect(box.adjusted(-margin, -margin, margin, margin),
                               m_isDark ? QColor(35, 35, 48) : QColor(215, 215, 205));
        }
        drawText({box.x(), box.y() - 62, box.width(), 44}, words(2), ink, between(35, 80) / 100.0);
        const int buttons = between(0, 5);
        const int gap = between(6, 24);
        for (int index = 0; index < buttons; ++index) {
            const double width = box.width() / buttons;
            const QRectF button(box.x() + (index * width) + 3, box.bottom() + gap, width - 6, 36);
            m_painter.fillRect(button, QColor(90, 120, 170));
            drawText(button, words(1), Qt::white, 0.35);
        }
        if (box.x() <= 150)
            return;
        for (int down = 0; down < box.height(); down += 22)
            drawText({4, box.y() + down, box.x() - 24, 20}, words(3), ink, 0.65);
    }

    void drawTile(TileStyle style, const QRectF &tile, const QColor &colour, int state, int index)
    {
        const double radius = tile.width() / 2;
        m_painter.setBrush(colour);
        switch (style) {
        case TileStyle::Rounded:
            m_painter.drawRoundedRect(tile, radius / 3, radius / 3);
            break;
        case TileStyle::Glow: {
            QRadialGradient glow(tile.center(), radius);
            glow.setStops(
                {{0, state > 0 ? QColor(Qt::white) : colour}, {0.6, colour}, {1, Qt::transparent}});
            m_painter.fillRect(tile, glow);
            break;
        }
        case TileStyle::Disc:
            m_painter.drawEllipse(tile);
            break;
        case TileStyle::Bevel:
            m_painter.fillRect(tile, colour.darker(170));
            m_painter.fillRect(tile.adjusted(0, 0, -radius / 6, -radius / 6), colour.lighter(135));
            m_painter.fillRect(tile.adjusted(radius / 6, radius / 6, -radius / 6, -radius / 6),
                               colour);
            break;
        case TileStyle::Icon:
            drawText(tile, QString("○★♥").at(state), colour, 0.9);
            break;
        case TileStyle::Lined:
            m_painter.setPen(Qt::black);
            m_painter.drawRect(tile);
            m_painter.setPen(Qt::NoPen);
            break;
        default:
            m_painter.fillRect(tile, colour);
        }
        if (style == TileStyle::Numbered)
            drawText(tile, QString::number(index), Qt::black, 0.35);
    }

    void drawPointer(QPointF tip)
    {
        m_painter.setPen(Qt::black);
        m_painter.setBrush(Qt::white);
        m_painter.drawPolygon(QPolygonF({{0, 0}, {12, 12}, {5, 13}, {0, 18}}).translated(tip));
    }

    QImage finished(double scale)
    {
        m_painter.end();
        QImage image =
            m_image.scaled(m_image.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (happens(0.3) && qAlpha(image.pixel(0, 0)) > 0) {
            QBuffer buffer;
            image.save(&buffer, "jpeg", between(55, 90));
            image = QImage::fromData(buffer.data());
        }
        return image;
    }

    Random m_random;
    QImage m_image;
    bool m_isDark;
    QColor m_background;
    QPainter m_painter;
};

} // namespace

DrawnBoard drawnBoard(quint64 seed)
{
    return ScreenArtist(seed).drawBoard();
}

QImage drawnMenu(quint64 seed)
{
    return ScreenArtist(seed).drawMenu();
}

QRect plainBox(Size size)
{
    return {100, 60, 50 * size.width, 50 * size.height};
}

QImage plainScreenshot(const Board &lights, const std::set<Cell> &holes)
{
    const QRect box = plainBox(lights.size());
    QImage image(box.size() + QSize(230, 130), QImage::Format_RGB32);
    image.fill(0xF4F2FA);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Cell cell : lights.size().cells()) {
        painter.setBrush(QColor(plainColours.at(lights.at(cell))));
        if (!holes.contains(cell))
            painter.drawEllipse(
                box.topLeft() + QPoint((50 * cell.column) + 25, (50 * cell.row) + 25), 21, 21);
    }
    painter.end();
    return image;
}

QImage hexagonScreenshot(const Board &lights)
{
    QImage image = plainScreenshot(Board({5, 5}));
    image.fill(0xF4F2FA);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    for (const Cell cell : lights.size().cells()) {
        painter.setBrush(QColor(plainColours.at(lights.at(cell))));
        if (cell.column < 5 - std::abs(cell.row - 2))
            painter.drawEllipse(hexagonCentre(cell), 21, 21);
    }
    painter.end();
    return image;
}

QPoint hexagonCentre(Cell cell)
{
    return {125 + (25 * std::abs(cell.row - 2)) + (50 * cell.column), 91 + (47 * cell.row)};
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

bool groupsAlike(const Board &a, const Board &b)
{
    if (a.size() != b.size())
        return false;
    std::set<std::pair<int, int>> pairs;
    std::set<int> inA;
    std::set<int> inB;
    for (const Cell cell : a.size().cells()) {
        pairs.emplace(a.at(cell), b.at(cell));
        inA.insert(a.at(cell));
        inB.insert(b.at(cell));
    }
    return pairs.size() == inA.size() && pairs.size() == inB.size();
}

} // namespace lightsout::test
