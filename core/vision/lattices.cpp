#include "core/vision/lattices.h"

#include <QtMath>

#include <numeric>
#include <optional>
#include <set>
#include <span>

namespace lightsout {

namespace {

constexpr double shortestPitch = 7;
/// Limits the time: the cells of all lattices that are looked at.
constexpr int mostCells = 6000;
constexpr std::size_t mostPolyominoes = 12;

double sizeTolerance(double length)
{
    return 1 + (0.1 * length);
}

/// The indices of the figures that are about as large as `seed`.
std::vector<int> peersOf(const QRectF &seed, std::span<const QRectF> figures)
{
    const double tolerance = sizeTolerance(seed.width());
    std::vector<int> peers;
    for (auto figure =
             std::ranges::lower_bound(figures, seed.width() - tolerance, {}, &QRectF::width);
         figure != figures.end() && figure->width() <= seed.width() + tolerance; ++figure) {
        if (std::abs(figure->height() - seed.height()) <= sizeTolerance(seed.height()))
            peers.push_back(int(figure - figures.begin()));
    }
    return peers;
}

/// The distances to the nearest peers along the seed's row and column. On a sparse board these may
/// be several cells away, so a nearer diagonal neighbour counts too.
std::optional<QSizeF> pitchAround(const QRectF &seed, std::span<const QPointF> peers)
{
    constexpr double none = 1e9;
    QSizeF pitch(none, none);
    QSizeF diagonal(none, none);
    for (const QPointF &peer : peers) {
        const QSizeF step(std::abs(peer.x() - seed.center().x()),
                          std::abs(peer.y() - seed.center().y()));
        const bool isBeside = step.width() >= 0.9 * seed.width();
        const bool isBelow = step.height() >= 0.9 * seed.height();
        if (isBeside && step.height() <= sizeTolerance(seed.height()))
            pitch.setWidth(std::min(pitch.width(), step.width()));
        else if (isBelow && step.width() <= sizeTolerance(seed.width()))
            pitch.setHeight(std::min(pitch.height(), step.height()));
        else if (isBeside && isBelow
                 && step.width() + step.height() < diagonal.width() + diagonal.height())
            diagonal = step;
    }
    const auto finer = [](double straight, double slanted) {
        const double ratio = straight / slanted;
        return straight == none || (ratio > 1.5 && std::abs(ratio - std::round(ratio)) < 0.1)
                   ? slanted
                   : straight;
    };
    pitch = {finer(pitch.width(), diagonal.width()), finer(pitch.height(), diagonal.height())};
    // With lights in one row only, the cells are taken to be square.
    const auto [shorter, longer] = std::minmax({pitch.width(), pitch.height()});
    if (longer > 1.9 * shorter)
        pitch = {shorter, shorter};
    if (shorter < shortestPitch || shorter > 9 * std::max(seed.width(), seed.height())
        || pitch.width() < 0.9 * seed.width() || pitch.height() < 0.9 * seed.height())
        return std::nullopt;
    return pitch;
}

/// Fits position = origin + pitch * index by least squares.
class LineFit
{
public:
    void add(double index, double position)
    {
        ++m_count;
        m_indices += index;
        m_squares += index * index;
        m_positions += position;
        m_products += index * position;
    }

    /// Keeps the pitch if all indices are the same.
    void apply(qreal &origin, qreal &pitch) const
    {
        if (const double spread = (m_count * m_squares) - (m_indices * m_indices); spread > 0)
            pitch = ((m_count * m_products) - (m_indices * m_positions)) / spread;
        origin = (m_positions - (pitch * m_indices)) / m_count;
    }

private:
    double m_count = 0;
    double m_indices = 0;
    double m_squares = 0;
    double m_positions = 0;
    double m_products = 0;
};

/// Takes in the peers that lie on the lattice, a few cells farther each time, and refits it to
/// them. Returns their indices.
std::vector<int> grow(Lattice &lattice, std::span<const QPointF> peers)
{
    std::vector<int> taken;
    for (int round = 0; round < longestSideInPicture; ++round) {
        const int reach = round == 0 ? 2 : 3;
        const QRect near = lattice.span.adjusted(-reach, -reach, reach, reach);
        const QRectF area =
            lattice.boxOf({near.top(), near.left()}) | lattice.boxOf({near.bottom(), near.right()});
        const std::size_t before = taken.size();
        LineFit across;
        LineFit down;
        taken.clear();
        lattice.members.clear();
        for (int index = 0; index < std::ssize(peers); ++index) {
            if (!area.contains(peers[index]) || !lattice.isCentred(peers[index], 0.06))
                continue;
            const Cell cell = lattice.cellAt(peers[index]);
            across.add(cell.column, peers[index].x());
            down.add(cell.row, peers[index].y());
            taken.push_back(index);
            lattice.members.push_back(cell);
            lattice.span |= QRect(cell.column, cell.row, 1, 1);
        }
        if (taken.size() <= before)
            break;
        across.apply(lattice.origin.rx(), lattice.pitch.rwidth());
        down.apply(lattice.origin.ry(), lattice.pitch.rheight());
    }
    const std::set distinct(lattice.members.begin(), lattice.members.end());
    lattice.members.assign(distinct.begin(), distinct.end());
    return taken;
}

/// Many members that fill their span count most, and then large cells.
double promiseOf(const Lattice &lattice)
{
    const auto members = double(lattice.members.size());
    const double filled = members / (lattice.span.width() * lattice.span.height());
    const bool isLine = std::min(lattice.span.width(), lattice.span.height()) == 1;
    return members * filled * std::pow(lattice.pitch.width() * lattice.pitch.height(), 0.3)
           * (isLine ? 0.3 : 1);
}

std::vector<Lattice> latticesOfFigures(std::span<const QRectF> figures)
{
    std::vector<Lattice> lattices;
    std::vector<bool> isUsed(figures.size());
    for (auto index = std::ssize(figures) - 1; index >= 0; --index) {
        if (isUsed[index])
            continue;
        const QRectF &seed = figures[index];
        const std::vector<int> peers = peersOf(seed, figures);
        std::vector<QPointF> centres;
        centres.reserve(peers.size());
        for (const int peer : peers)
            centres.push_back(figures[peer].center());
        const auto pitch = pitchAround(seed, centres);
        if (!pitch)
            continue;
        Lattice lattice{
            .origin = seed.center(), .pitch = *pitch, .members = {}, .span = {0, 0, 1, 1}};
        const std::vector<int> taken = grow(lattice, centres);
        if (lattice.members.size() < 3)
            continue;
        for (const int member : taken)
            isUsed[peers[member]] = true;
        lattices.push_back(std::move(lattice));
    }
    std::ranges::sort(lattices, std::greater(), [](const Lattice &lattice) {
        return std::tuple(promiseOf(lattice), lattice.origin.x(), lattice.origin.y());
    });
    return lattices;
}

/// The fewest equal parts whose borders account for the edges in a profile, or 0.
int partsOf(std::span<const int> profile)
{
    const auto length = double(profile.size());
    const int margin = 2 + int(length / 100);
    const auto inner = profile.subspan(margin, profile.size() - (std::size_t(2) * margin));
    const int total = std::reduce(inner.begin(), inner.end());
    for (int parts = 2; total > 0 && length / parts >= 1.5 * shortestPitch; ++parts) {
        const double pitch = length / parts;
        const double tolerance = 1.5 + (0.02 * pitch);
        int explained = 0;
        for (int part = 1; part < parts; ++part) {
            for (int at = qCeil((part * pitch) - tolerance); at <= (part * pitch) + tolerance; ++at)
                explained += profile[at];
        }
        // Narrow parts account for many edges by chance.
        if (explained >= (0.7 + (0.5 * tolerance / pitch)) * total)
            return parts;
    }
    return 0;
}

/// Tiles without gaps merge into polyominoes, which show the pitch only in their steps.
std::optional<Lattice> latticeOfPolyomino(const QRect &box, const Edges &edges)
{
    // Only straight steps count, and strong ones most: icons and compression make many others.
    constexpr int straight = 4;
    const auto weightOf = [](const std::vector<std::uint8_t> &steps, std::size_t at,
                             std::size_t along) {
        const int step =
            std::min({steps[at - along], steps[at], steps[at + along], std::uint8_t(48)});
        return step * step / 100;
    };
    std::vector<int> across(box.width());
    std::vector<int> down(box.height());
    for (int y = straight; y < box.height() - straight; ++y) {
        const std::size_t row = (std::size_t(box.top() + y) * edges.width) + box.left();
        for (int x = straight; x < box.width() - straight; ++x) {
            across[x] += weightOf(edges.left, row + x, std::size_t(straight) * edges.width);
            down[y] += weightOf(edges.above, row + x, straight);
        }
    }
    const QSize parts(partsOf(across), partsOf(down));
    if (parts.isEmpty())
        return std::nullopt;
    const QSizeF pitch(double(box.width()) / parts.width(), double(box.height()) / parts.height());
    if (pitch.width() > 2 * pitch.height() || pitch.height() > 2 * pitch.width())
        return std::nullopt;
    return Lattice{.origin = QPointF(box.topLeft()) + (QPointF(pitch.width(), pitch.height()) / 2),
                   .pitch = pitch,
                   .members = {},
                   .span = {{}, parts}};
}

std::vector<Lattice> latticesOfPolyominoes(const Scene &scene)
{
    std::vector<Region> regions;
    for (const RegionMap &map : std::span(scene.areas).subspan(1)) {
        for (const Region &region : map.regions()) {
            const double filled = double(region.area) / (region.box.width() * region.box.height());
            if (std::min(region.box.width(), region.box.height()) >= 3 * shortestPitch
                && filled > 0.25 && filled < 0.96)
                regions.push_back(region);
        }
    }
    std::ranges::sort(regions, std::greater(), [](const Region &region) {
        return std::tuple(region.area, region.box.x(), region.box.y());
    });
    const auto repeats = std::ranges::unique(regions, {}, &Region::box);
    regions.resize(std::min(regions.size() - repeats.size(), mostPolyominoes));

    std::vector<Lattice> lattices;
    for (const Region &region : regions) {
        if (const auto lattice = latticeOfPolyomino(region.box, scene.edges))
            lattices.push_back(*lattice);
    }
    return lattices;
}

/// Adds the lattice to one that has the same cells, if there is one.
bool mergeInto(std::vector<Lattice> &known, const Lattice &lattice)
{
    const QPointF first = lattice.centreOf({lattice.span.top(), lattice.span.left()});
    const QPointF last = lattice.centreOf({lattice.span.bottom(), lattice.span.right()});
    for (Lattice &other : known) {
        const QSizeF difference = other.pitch - lattice.pitch;
        const Cell corner = other.cellAt(first);
        const QRect span({corner.column, corner.row}, lattice.span.size());
        if (std::abs(difference.width()) + std::abs(difference.height())
                > 0.06 * other.pitch.width()
            || !other.isCentred(first, 0.04) || !other.isCentred(last, 0.04)
            || !span.intersects(other.span.adjusted(-3, -3, 3, 3)))
            continue;
        other.span |= span;
        for (const Cell member : lattice.members)
            other.members.push_back(other.cellAt(lattice.centreOf(member)));
        return true;
    }
    return false;
}

} // namespace

bool Lattice::isCentred(QPointF point, double tolerance) const
{
    const QPointF offset = point - centreOf(cellAt(point));
    return std::abs(offset.x()) <= 0.8 + (tolerance * pitch.width())
           && std::abs(offset.y()) <= 0.8 + (tolerance * pitch.height());
}

QRect Lattice::windowIn(QSize picture) const
{
    constexpr int margin = 4;
    const auto range = [](double start, double step, int length) {
        return std::pair(qCeil(0.25 - (start / step)), qFloor(((length - start) / step) - 0.25));
    };
    const auto [left, right] = range(origin.x(), pitch.width(), picture.width());
    const auto [top, bottom] = range(origin.y(), pitch.height(), picture.height());
    if (right < left || bottom < top)
        return {};
    const QRect seen(span.topLeft(),
                     span.size().boundedTo({longestSideInPicture, longestSideInPicture}));
    return QRect(QPoint(left, top), QPoint(right, bottom))
           & seen.adjusted(-margin, -margin, margin, margin);
}

std::vector<Lattice> likelyLattices(const Scene &scene)
{
    std::vector<Lattice> lattices;
    int cells = 0;
    for (const Lattice &lattice : latticesOfFigures(scene.figures)) {
        if (!mergeInto(lattices, lattice) && cells < mostCells) {
            lattices.push_back(lattice);
            const QRect window = lattice.windowIn({scene.edges.width, scene.edges.height});
            cells += window.width() * window.height();
        }
    }
    for (const Lattice &lattice : latticesOfPolyominoes(scene)) {
        if (!mergeInto(lattices, lattice))
            lattices.push_back(lattice);
    }
    return lattices;
}

} // namespace lightsout
