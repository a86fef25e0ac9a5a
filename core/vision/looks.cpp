#include "core/vision/looks.h"

#include "core/vision/metric.h"

#include <cmath>
#include <numeric>

namespace lightsout {

namespace {

constexpr int mostLooksFound = 6;
constexpr std::size_t mostMedoidCandidates = 40;
/// Looks that differ by less are one look.
constexpr double leastContrast = 3;

/// k-medoids, with the medoids taken from a few patches that between them show every look.
class Grouping
{
public:
    Grouping(std::span<const Patch> patches, const Metric &metric)
        : m_cellCount(int(patches.size()))
    {
        // Half of the candidates are spread over the board. Each of the others is the patch that
        // is least like those before it.
        const std::size_t count = std::min(patches.size(), mostMedoidCandidates);
        std::vector<double> nearest(patches.size(), 1e9);
        for (std::size_t number = 0; number < count; ++number) {
            const bool isSpread = count == patches.size() || number < count / 2;
            const std::size_t spread =
                count == patches.size() ? number : number * 2 * patches.size() / count;
            const std::size_t cell =
                isSpread ? spread : std::ranges::max_element(nearest) - nearest.begin();
            Candidate &candidate = m_candidates.emplace_back(Candidate{int(cell), {}});
            for (std::size_t other = 0; other < patches.size(); ++other) {
                candidate.distances.push_back(metric(patches[cell], patches[other]));
                nearest[other] = std::min(nearest[other], candidate.distances.back());
            }
        }
    }

    int count() const { return int(m_medoids.size()); }
    int cellOf(int look) const { return m_candidates[m_medoids[look]].cell; }
    double distance(int look, int cell) const
    {
        return m_candidates[m_medoids[look]].distances[cell];
    }

    /// The look nearest to the cell, leaving out `except`; -1 if there is none.
    int nearestLook(int cell, int except = -1) const
    {
        int best = -1;
        for (int look = 0; look < count(); ++look) {
            if (look != except && (best < 0 || distance(look, cell) < distance(best, cell)))
                best = look;
        }
        return best;
    }

    void addLook()
    {
        m_medoids.push_back(0);
        for (int round = 0; round < 2; ++round) {
            for (int look = count() - 1; look >= 0; --look)
                chooseMedoid(look);
        }
    }

    /// The distance between the two looks that are most alike.
    double leastSeparation() const
    {
        double least = 255;
        for (int look = 0; look < count() && count() > 1; ++look)
            least = std::min(least, distance(nearestLook(cellOf(look), look), cellOf(look)));
        return least;
    }

    /// How well every look stands apart from the nearest other; from 1 on, they are all real.
    double distinctness() const
    {
        std::vector<std::vector<double>> spreads(count());
        for (int cell = 0; cell < m_cellCount; ++cell)
            spreads[nearestLook(cell)].push_back(distance(nearestLook(cell), cell));
        if (std::ranges::any_of(spreads, &std::vector<double>::empty))
            return 0;
        double widest = 0;
        for (int look = 0; look < count(); ++look) {
            for (int other = 0; other < look; ++other)
                widest = std::max(widest, distance(look, cellOf(other)));
        }
        double least = 1e9;
        for (int look = 0; look < count(); ++look) {
            const int other = nearestLook(cellOf(look), look);
            const double spread = quantile(spreads[look], 0.8) + quantile(spreads[other], 0.8);
            // A further look must differ plainly. In one cell alone it is usually a highlight.
            const double share = spreads[look].size() == 1 ? 0.55 : 0.18;
            const double needed = count() == 2 ? std::max(leastContrast, spread)
                                               : std::max({25.0, share * widest, 2.5 * spread});
            least = std::min(least, distance(other, cellOf(look)) / needed);
        }
        return least;
    }

private:
    struct Candidate
    {
        int cell = 0;
        /// To every cell.
        std::vector<double> distances;
    };

    /// Gives the look the medoid that does best together with the others.
    void chooseMedoid(int look)
    {
        std::vector<double> toOthers;
        toOthers.reserve(m_cellCount);
        for (int cell = 0; cell < m_cellCount; ++cell)
            toOthers.push_back(count() > 1 ? distance(nearestLook(cell, look), cell) : 255);
        std::vector<double> costs;
        costs.reserve(m_candidates.size());
        for (const Candidate &candidate : m_candidates) {
            costs.push_back(std::inner_product(toOthers.begin(), toOthers.end(),
                                               candidate.distances.begin(), 0.0, std::plus(),
                                               [](double a, double b) { return std::min(a, b); }));
        }
        m_medoids[look] = int(std::ranges::min_element(costs) - costs.begin());
    }

    int m_cellCount = 0;
    std::vector<Candidate> m_candidates;
    /// Indices of candidates.
    std::vector<int> m_medoids;
};

/// A lit light is usually more colourful than a dark one, and failing that brighter.
double glowOf(Rgb colour)
{
    const auto [least, most] =
        std::minmax({channelOf(colour, 0), channelOf(colour, 1), channelOf(colour, 2)});
    const double brightness =
        (0.3 * channelOf(colour, 0)) + (0.6 * channelOf(colour, 1)) + (0.1 * channelOf(colour, 2));
    return brightness + (2 * (most - least));
}

Looks looksOf(const Grouping &grouping, std::span<const Patch> patches)
{
    const Metric metric(patches);
    std::vector<std::pair<Rgb, int>> byGlow;
    byGlow.reserve(grouping.count());
    for (int look = 0; look < grouping.count(); ++look)
        byGlow.emplace_back(metric.colourOf(patches[grouping.cellOf(look)]), look);
    std::ranges::sort(byGlow, {},
                      [](const auto &look) { return std::pair(glowOf(look.first), look.second); });

    Looks looks;
    std::vector<int> rankOf(byGlow.size());
    for (const auto &[colour, look] : byGlow) {
        rankOf[look] = looks.count();
        looks.colours.push_back(colour);
    }
    for (int cell = 0; cell < std::ssize(patches); ++cell) {
        const int look = grouping.nearestLook(cell);
        const int next = grouping.nearestLook(cell, look);
        const double doubt = next < 0 ? 0
                                      : (grouping.distance(look, cell) + 0.3)
                                            / (grouping.distance(next, cell) + 0.3);
        // A cell halfway between two looks is usually a dark one under a highlight.
        looks.ofCell.push_back(doubt > 0.8 ? std::min(rankOf[look], rankOf[next]) : rankOf[look]);
        looks.doubts.push_back(doubt);
    }
    return looks;
}

/// Groups by `compared`, and takes the colours from `patches`.
Looks grouped(std::span<const Patch> compared, std::span<const Patch> patches, int count)
{
    Grouping grouping(compared, Metric(compared));
    grouping.addLook();
    Grouping best = grouping;
    int closeCall = 0;
    while (grouping.count() < std::max(count, mostLooksFound)) {
        grouping.addLook();
        if (grouping.leastSeparation() < leastContrast / 2)
            break;
        const double distinctness = grouping.distinctness();
        if (count > 0 ? grouping.count() <= count : distinctness >= 1)
            best = grouping;
        // A count that is given is in doubt only if the picture plainly has more looks.
        if (count > 0 ? grouping.count() > count && distinctness > 1.25
                      : distinctness > 0.8 && distinctness < 1.25)
            closeCall = grouping.count();
    }
    Looks looks = looksOf(best, patches);
    looks.isCountInDoubt = closeCall >= best.count();
    return looks;
}

/// Takes the brightness out, which a lamp or a gradient may vary across the board.
Patch hueOf(Patch patch)
{
    for (int bin = 0; bin < Patch::binCount; ++bin) {
        const int sum = patch.channels[0][bin] + patch.channels[1][bin] + patch.channels[2][bin];
        for (Patch::Bins &channel : patch.channels)
            channel[bin] = std::uint8_t(255 * (channel[bin] + 20) / (sum + 60));
    }
    return patch;
}

/// Enlarges the middle, for a small lamp in a large and busy tile.
Patch middleOf(Patch patch)
{
    constexpr int zoom = 3;
    constexpr int margin = (Patch::side - (Patch::side / zoom)) / 2;
    for (Patch::Bins &channel : patch.channels) {
        const Patch::Bins whole = channel;
        for (int bin = 0; bin < Patch::binCount; ++bin)
            channel[bin] = whole[((margin + (bin / Patch::side / zoom)) * Patch::side) + margin
                                 + (bin % Patch::side / zoom)];
    }
    return patch;
}

} // namespace

double Looks::meanDoubt() const
{
    return std::reduce(doubts.begin(), doubts.end()) / double(doubts.size());
}

bool Looks::isClear() const
{
    return count() > 1 && !isCountInDoubt && std::ranges::max(doubts) < doubtfulFrom;
}

Looks groupByLook(std::span<const Patch> patches, int count)
{
    const Looks plain = grouped(patches, patches, count);
    constexpr double poorFit = 0.2;
    Looks best = plain;
    for (const auto view : {hueOf, middleOf}) {
        if (best.meanDoubt() < poorFit)
            break;
        std::vector<Patch> viewed(patches.size());
        std::ranges::transform(patches, viewed.begin(), view);
        const Looks other = grouped(viewed, view == hueOf ? patches : viewed, count);
        if (other.count() >= plain.count() && other.meanDoubt() < 0.6 * best.meanDoubt())
            best = other;
    }
    return best;
}

} // namespace lightsout
