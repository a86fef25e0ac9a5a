#include "core/search/split_search.h"

#include "core/base/cpu_dispatch.h"
#include "core/base/parallel_for.h"
#include "core/search/half_split.h"
#include "core/search/packed_tallies.h"

#include <algorithm>
#include <limits>

// There are 2^nullity solutions, 2^64 on 79 x 79. This search scores only a few of them.
//
// The four parity classes of buttons form two halves of two classes each. A solution that matches
// the best score so far earns at least half of that score on one of the halves. So for each half,
// only the solutions that score that well there have to be tried.
//
// Under classic rules the two classes of a half vary independently, with 2^(nullity / 2) choices
// each. In a pair of choices that scores well, one choice is among the very best of its class. So
// the search lists each class once to keep its best choices, and again to pair all its choices with
// the other class's best. That bounds the memory. Each pair is then scored on the other half.

namespace lightsout {

namespace {

using Scored = ScoreLister::Scored;
using PackedWord = PackedTallies::Word;

/// Up to here, listing every solution is quickest.
constexpr int mostPatternsListedWhole = 20;
/// For the words of the choices that are kept: 256 MB.
constexpr std::size_t maxKeptWords = std::size_t{1} << 25;
constexpr std::int64_t wordsBetweenStopChecks = 1 << 20;
constexpr std::int64_t lowestScore = std::numeric_limits<std::int64_t>::min() / 4;

/// One class of a half.
struct Side
{
    ScoreLister lister;
    std::span<const PatternSet> directions;
    const NumberPacker &packer;
    /// Every choice that scores at least `floor`, the best first, and their words.
    std::vector<Scored> best;
    std::int64_t floor = lowestScore;
    std::vector<PackedWord> words;
};

class SplitSearch
{
public:
    /// `report` gets the progress and the best so far, and returns true to stop.
    SplitSearch(const Tallies &tallies, int patternCount,
                const std::function<bool(double, PatternSet)> &report)
        : m_classes(tallies.classes)
        , m_patternCount(patternCount)
        , m_loops([this, report] {
            return report(m_done + m_shareOfPass * m_loops.done(), m_bestPatterns);
        })
    {
    }

    PatternSet bestPatterns() const { return m_bestPatterns; }

    /// Returns whether the best is proven.
    bool run()
    {
        // With many patterns this gives a fair answer at once, which also tightens the bound.
        listWhole(m_patternCount > mostPatternsListedWhole ? 14 : m_patternCount);
        bool complete = true;
        for (int half = 0; half < 2 && m_patternCount > mostPatternsListedWhole; ++half)
            complete = searchHalf(half) && complete;
        return complete && !m_loops.isStopped();
    }

private:
    std::vector<Tally> talliesOf(int firstClass, int count) const
    {
        std::vector<Tally> tallies;
        for (const std::vector<Tally> &more : std::span(m_classes).subspan(firstClass, count))
            tallies.insert(tallies.end(), more.begin(), more.end());
        return tallies;
    }

    void listWhole(int patternCount)
    {
        const std::vector<Tally> tallies = talliesOf(0, 4);
        for (const Tally &tally : tallies)
            m_bestScore += tally.lead;
        const ScoreLister lister(tallies, singlePatterns(patternCount), 0);
        parallelFor(lister.blockCount(), m_loops, [&] {
            return [&, workspace = ScoreLister::Workspace()](std::uint64_t block) mutable {
                for (const Scored &choice : lister.list(block, m_bestScore, workspace))
                    offer(choice.score, choice.number);
            };
        });
    }

    /// False if it had to leave pairs out for lack of memory.
    bool searchHalf(int half)
    {
        const std::span own = std::span(m_classes).subspan(2 * half, 2);
        const HalfSplit split = splitHalf(own[0], own[1], m_patternCount);
        const PackedTallies other(talliesOf(2 - 2 * half, 2));
        const std::array packers{NumberPacker(other, split.sides[0]),
                                 NumberPacker(other, split.sides[1])};
        const std::size_t mostKept = maxKeptWords / 2 / std::max<std::size_t>(other.wordCount(), 4);

        bool complete = true;
        const std::uint64_t starts = std::uint64_t{1}
                                     << std::min<std::size_t>(split.shared.size(), 63);
        m_shareOfPass = 0.5 / double(starts) / 4;
        for (std::uint64_t number = 0; number < starts && m_loops.goesOn(); ++number) {
            const PatternSet start = sumOf(split.shared, number);
            std::array sides{Side{{own[0], split.sides[0], start}, split.sides[0], packers[0]},
                             Side{{own[1], split.sides[1], start}, split.sides[1], packers[1]}};
            // Lengthen the lists of best choices until every promising pair has a member in one of
            // them.
            std::size_t keep = std::size_t{1}
                               << std::clamp<std::size_t>(split.sides[0].size() / 2, 9, 14);
            for (bool again = true; again; keep *= 4) {
                m_done = half * 0.5 + 4 * m_shareOfPass * double(number);
                searchPairs(sides, start, other, std::min(keep, mostKept));
                const bool missed = sides[0].floor + sides[1].floor - 2 >= neededOnHalf();
                again = missed && keep < mostKept && !m_loops.isStopped();
                complete = complete && (again || !missed);
            }
        }
        return complete;
    }

    void searchPairs(std::array<Side, 2> &sides, PatternSet start, const PackedTallies &other,
                     std::size_t keep)
    {
        std::vector<PackedWord> base = other.pack(start);
        std::ranges::transform(base, other.unswitched(), base.begin(), std::bit_xor{});
        for (Side &side : sides) {
            keepBest(side, keep, base);
            m_done += m_shareOfPass;
        }

        // Pair the two lists of best choices first, since that raises the bound soonest.
        constexpr std::size_t batch = 64;
        const std::span<const Scored> kept = sides[1].best;
        const double share = std::exchange(m_shareOfPass, 0);
        parallelFor((kept.size() + batch - 1) / batch, m_loops, [&] {
            return [&](std::uint64_t number) {
                pairUp(kept.subspan(number * batch, std::min(batch, kept.size() - number * batch)),
                       sides[1], sides[0], start, other, false);
            };
        });
        m_shareOfPass = share;

        for (const int index : {0, 1}) {
            const Side &listed = sides[index];
            const Side &partners = sides[1 - index];
            const auto lowestWanted = [&] { return neededOnHalf() - partners.best.front().score; };
            if (!partners.best.empty() && lowestWanted() < listed.floor) {
                parallelFor(listed.lister.blockCount(), m_loops, [&] {
                    return [&, workspace = ScoreLister::Workspace()](std::uint64_t block) mutable {
                        pairUp(listed.lister.list(block, lowestWanted(), workspace), listed,
                               partners, start, other, true);
                    };
                });
            }
            m_done += m_shareOfPass;
        }
    }

    /// Fills in the side's best choices: about `keep` of them, or fewer where many tie.
    void keepBest(Side &side, std::size_t keep, const std::vector<PackedWord> &base)
    {
        std::vector<Scored> &best = side.best;
        best.clear();
        std::atomic<std::int64_t> floor = lowestScore;
        const auto prune = [&] {
            std::ranges::nth_element(best, best.begin() + std::ptrdiff_t(keep), std::greater{},
                                     &Scored::score);
            floor = std::max<std::int64_t>(floor, best[keep].score + 1);
            std::erase_if(best, [&](const Scored &choice) { return choice.score < floor; });
        };
        std::mutex mutex;
        parallelFor(side.lister.blockCount(), m_loops, [&] {
            return [&, workspace = ScoreLister::Workspace()](std::uint64_t block) mutable {
                const std::span found = side.lister.list(block, floor, workspace);
                if (found.empty())
                    return;
                const std::scoped_lock lock(mutex);
                std::ranges::copy_if(found, std::back_inserter(best),
                                     [&](const Scored &choice) { return choice.score >= floor; });
                if (best.size() > 2 * keep)
                    prune();
            };
        });
        if (best.size() > keep)
            prune();
        side.floor = floor;
        std::ranges::sort(best, std::greater{}, &Scored::score);

        side.words.clear();
        for (const Scored &choice : best) {
            side.words.insert(side.words.end(), base.begin(), base.end());
            side.packer.add(choice.number, side.words.data() + side.words.size() - base.size());
        }
    }

    /// Tries each of these choices of one side with the best of the other.
    void pairUp(std::span<const Scored> choices, const Side &side, const Side &partners,
                PatternSet start, const PackedTallies &other, bool skipKept)
    {
        const std::size_t wordCount = other.wordCount();
        std::vector<PackedWord> words(wordCount);
        std::int64_t work = 0;
        for (const Scored &choice : choices) {
            if (skipKept && choice.score >= side.floor)
                continue;
            withWidestInstructions([&] {
                std::ranges::fill(words, 0);
                side.packer.add(choice.number, words.data());
                const std::int64_t lowest = neededOnHalf() - choice.score;
                const PackedWord *partnerWords = partners.words.data();
                for (const Scored &partner : partners.best) {
                    if (partner.score < lowest)
                        break;
                    const std::int64_t score =
                        choice.score + partner.score + other.score(words.data(), partnerWords);
                    if (score >= m_bestScore.load(std::memory_order_relaxed))
                        offer(score, start ^ sumOf(side.directions, choice.number)
                                         ^ sumOf(partners.directions, partner.number));
                    partnerWords += wordCount;
                }
                work += partnerWords - partners.words.data() + 1;
            });
            if (work > wordsBetweenStopChecks) {
                work = 0;
                if (!m_loops.goesOn())
                    return;
            }
        }
    }

    /// Half of the best score, rounded up.
    std::int64_t neededOnHalf() const { return (m_bestScore + 1) >> 1; }

    void offer(std::int64_t score, PatternSet patterns)
    {
        if (score < m_bestScore)
            return;
        const std::scoped_lock lock(m_bestMutex);
        if (score > m_bestScore || (score == m_bestScore && patterns < m_bestPatterns)) {
            m_bestScore = score;
            m_bestPatterns = patterns;
        }
    }

    const std::array<std::vector<Tally>, 4> &m_classes;
    int m_patternCount;
    LoopControl m_loops;
    std::mutex m_bestMutex;
    std::atomic<std::int64_t> m_bestScore = 0;
    std::atomic<PatternSet> m_bestPatterns = 0;
    double m_done = 0;
    double m_shareOfPass = 0;
};

} // namespace

Tallies Tallies::of(const Board &solution, std::span<const Board> patterns)
{
    const Size size = solution.size();
    std::vector<PatternSet> signatures(size.cellCount());
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        for (const Cell cell : patterns[i].litCells())
            signatures[size.indexOf(cell)] |= PatternSet{1} << i;
    }
    Tallies tallies;
    for (const Cell cell : size.cells())
        tallies.add(cell, {signatures[size.indexOf(cell)], 1 - 2 * solution.at(cell)});
    return tallies;
}

SearchResult findBestPatterns(const Tallies &tallies, int patternCount, const StopCheck &shouldStop,
                              const SearchWatcher &watcher,
                              const std::function<Board(PatternSet)> &solutionWith)
{
    SplitSearch search(tallies, patternCount, [&](double done, PatternSet best) {
        if (watcher)
            watcher(done, [&] { return solutionWith(best); });
        return shouldStop && shouldStop();
    });
    const bool proven = search.run();
    return {solutionWith(search.bestPatterns()), proven};
}

Board withPatterns(Board presses, std::span<const Board> patterns, PatternSet chosen)
{
    for (; chosen != 0; chosen &= chosen - 1)
        presses += patterns[std::countr_zero(chosen)];
    return presses;
}

} // namespace lightsout
