#include "core/search/split_search.h"

#include "core/base/cpu_dispatch.h"
#include "core/base/parallel_for.h"
#include "core/search/button_class.h"

#include <algorithm>
#include <map>

// There are 2^nullity solutions, 2^64 on 79 x 79. This search scores only a few of them.
//
// The buttons form four classes, by the parity of their row and column. Under classic rules a class
// has only about 2^(nullity / 2) choices, and the choices for any two classes nearly decide the
// solution. Call a solution's best-scoring class its leader, and the next its runner-up. The total
// score is at most the leader's plus three times the runner-up's. So a solution can match the best
// so far only if its leader and runner-up are among the very best choices of their classes.
//
// The search lists each class once to keep its best choices, and then scores pairs of kept choices
// on the other two classes. For most pairs, the other two classes would need kept choices as well,
// and a Bloom filter rules that out far faster than scoring does.

namespace lightsout {

namespace {

using Scored = ScoreLister::Scored;
using PackedWord = PackedTallies::Word;

/// Up to here, listing every solution is quickest.
constexpr int mostPatternsListedWhole = 20;
/// For each class. With the room to prune them in, the four lists take 256 MB.
constexpr std::size_t mostKeptChoices = std::size_t{1} << 21;
constexpr std::size_t runnersUpAtOnce = 256;
constexpr std::size_t wordsBetweenStopChecks = 1 << 20;

/// One of the twelve ways, called casts, to pick the leader's class and the runner-up's.
struct Roles
{
    const ButtonClass *leader;
    const ButtonClass *runnerUp;
    std::array<const ButtonClass *, 2> others;
    ClassPair pair;
};

/// A choice of a leader or of a runner-up, as its ClassPair sees it.
struct PairedChoice
{
    std::int64_t score;
    PatternSet part;
    /// The part's hashes, in the filters of the other two classes.
    std::array<ClassFilter::Hash, 2> hashes;
};

/// Only choices of one key can be paired. Each list has the best first.
using ByKey = std::map<PatternSet, std::vector<PairedChoice>>;

class SplitSearch
{
public:
    /// `report` gets the progress and the best so far, and returns true to stop.
    SplitSearch(const Tallies &tallies, int patternCount,
                const std::function<bool(double, PatternSet)> &report)
        : m_tallies(tallies)
        , m_patternCount(patternCount)
        , m_loops([this, report] {
            return report(m_done + m_shareOfPass * m_loops.done(), m_bestPatterns);
        })
    {
        for (const std::vector<Tally> &ofClass : tallies.classes) {
            for (const Tally &tally : ofClass)
                m_bestScore += tally.lead;
        }
    }

    PatternSet bestPatterns() const { return m_bestPatterns; }

    /// Returns whether the best is proven.
    bool run()
    {
        if (m_patternCount <= mostPatternsListedWhole)
            return listWhole(m_patternCount);
        // This gives a fair answer at once, which also tightens the bound.
        listWhole(14);

        int widest = 0;
        for (const std::vector<Tally> &tallies : m_tallies.classes)
            widest = std::max(
                widest,
                int(m_classes.emplace_back(tallies, m_patternCount).space.directions.size()));
        const std::vector<Roles> casts = everyCast();
        // Pairing saves nothing if one class depends on most of the patterns, or if two classes
        // leave many patterns undecided.
        const auto leavesMuchFree = [&](const Roles &roles) {
            return 4 * std::ssize(roles.pair.free()) > m_patternCount;
        };
        if (4 * widest > 3 * m_patternCount || std::ranges::any_of(casts, leavesMuchFree)) {
            m_shareOfPass = 1;
            return listWhole(m_patternCount);
        }

        for (std::size_t scale = 8; !m_loops.isStopped(); scale *= 8) {
            m_done = 0;
            m_shareOfPass = 1.0 / 8;
            for (ButtonClass &buttons : m_classes) {
                buttons.keepBest(
                    std::min(scale << (buttons.space.directions.size() / 2), mostKeptChoices),
                    m_loops);
                m_done += m_shareOfPass;
            }
            searchPairs(casts);
            if (listsAreLongEnough() || scale << (widest / 2) >= mostKeptChoices)
                break;
        }
        return listsAreLongEnough() && !m_loops.isStopped();
    }

private:
    bool listWhole(int patternCount)
    {
        std::vector<Tally> tallies;
        for (const std::vector<Tally> &more : m_tallies.classes)
            tallies.insert(tallies.end(), more.begin(), more.end());
        const ScoreLister lister(tallies, singlePatterns(patternCount), 0);
        parallelFor(lister.blockCount(), m_loops, [&] {
            return [&, workspace = ScoreLister::Workspace()](std::uint64_t block) mutable {
                for (const Scored &choice : lister.list(block, m_bestScore, workspace))
                    offer(choice.score, choice.number);
            };
        });
        return !m_loops.isStopped();
    }

    std::vector<Roles> everyCast() const
    {
        std::vector<Roles> casts;
        std::array order{0, 1, 2, 3};
        do {
            const auto at = [&](int role) { return &m_classes[order[role]]; };
            if (order[2] < order[3])
                casts.push_back({at(0), at(1), {at(2), at(3)}, {at(0)->space, at(1)->space}});
        } while (std::ranges::next_permutation(order).found);
        return casts;
    }

    /// Whether no choice that was left out could be the leader or runner-up of a best solution.
    bool listsAreLongEnough() const
    {
        return std::ranges::all_of(m_classes, [&](const ButtonClass &buttons) {
            const std::int64_t leftOut = buttons.floor - 1;
            std::int64_t leader = leftOut;
            for (const ButtonClass &other : m_classes)
                leader = std::max(leader, &other == &buttons ? leftOut : other.highestScore());
            return leader + 3 * leftOut < m_bestScore;
        });
    }

    /// The best runners-up of every cast come first, since they raise the bound soonest.
    void searchPairs(const std::vector<Roles> &casts)
    {
        std::size_t longest = 1;
        for (const ButtonClass &buttons : m_classes)
            longest = std::max(longest, buttons.best.size());
        const int rounds = (int(std::bit_width(longest / runnersUpAtOnce)) + 1) / 2 + 1;
        m_shareOfPass = 0.5 / rounds / double(casts.size());
        for (int round = 0; round < rounds; ++round) {
            const std::size_t end = runnersUpAtOnce << (2 * round);
            for (const Roles &roles : casts) {
                const std::span<const Scored> all = roles.runnerUp->best;
                searchPairs(roles, all.first(std::min(end, all.size()))
                                       .subspan(std::min(round == 0 ? 0 : end / 4, all.size())));
                m_done += m_shareOfPass;
            }
        }
    }

    void searchPairs(const Roles &roles, std::span<const Scored> runnersUp)
    {
        if (runnersUp.empty() || !m_loops.goesOn())
            return;
        const ClassPair &pair = roles.pair;
        const auto paired = [&](const Scored &choice, PatternSet part) {
            return PairedChoice{
                choice.score,
                part,
                {roles.others[0]->filter.hashOf(part), roles.others[1]->filter.hashOf(part)}};
        };
        ByKey leaders;
        for (const Scored &choice : roles.leader->best) {
            if (choice.score + 3 * std::min(choice.score, runnersUp.front().score) < m_bestScore)
                break;
            leaders[pair.keyOf(choice.number)].push_back(
                paired(choice, pair.partOfFirst(choice.number)));
        }
        const std::uint64_t batches =
            leaders.empty() ? 0 : (runnersUp.size() + runnersUpAtOnce - 1) / runnersUpAtOnce;
        parallelFor(batches << pair.free().size(), m_loops, [&] {
            return [&](std::uint64_t number) {
                const std::span rest = runnersUp.subspan(number % batches * runnersUpAtOnce);
                const PatternSet start = sumOf(pair.free(), number / batches);
                ByKey batch;
                for (const Scored &choice : rest.first(std::min(runnersUpAtOnce, rest.size()))) {
                    if (roles.leader->highestScore() + 3 * choice.score >= m_bestScore)
                        batch[pair.keyOf(choice.number)].push_back(
                            paired(choice, pair.partOfSecond(choice.number) ^ start));
                }
                for (const auto &group : batch) {
                    if (const auto found = leaders.find(group.first); found != leaders.end())
                        withWidestInstructions(
                            [&] { scorePairs(roles, found->second, group.second); });
                }
            };
        });
    }

    /// The places of the runners-up that are worth scoring with this leader.
    std::span<const int> promising(const Roles &roles, PairedChoice leader,
                                   std::span<const PairedChoice> runnersUp,
                                   std::span<int> room) const
    {
        const std::int64_t needed = m_bestScore - leader.score;
        const std::int64_t floor = std::max(roles.others[0]->floor, roles.others[1]->floor);
        const auto countAbove = [&](std::int64_t score) -> std::size_t {
            return std::ranges::lower_bound(runnersUp, score, std::greater{}, &PairedChoice::score)
                   - runnersUp.begin();
        };
        const auto isListed = [&](int other, std::size_t i) {
            return roles.others[other]->filter.mayBeAmongBest(leader.hashes[other]
                                                              ^ runnersUp[i].hashes[other]);
        };
        // Where two classes tie, the earlier one leads.
        std::size_t next = countAbove(leader.score - (roles.leader < roles.runnerUp ? 0 : 1));
        std::size_t count = 0;
        const auto takeWhileAbove = [&](std::int64_t score, const auto &mayDo) {
            const std::size_t end = std::max(next, countAbove(std::max(score, needed / 3 - 1)));
            for (std::size_t i = std::exchange(next, end); i < end; ++i) {
                if (mayDo(i))
                    room[count++] = int(i);
            }
        };
        // The lower the runner-up, the more the others need: one, or even both, must be listed.
        takeWhileAbove(needed - 2 * floor, [](std::size_t) { return true; });
        takeWhileAbove((needed - floor) >> 1,
                       [&](std::size_t i) { return isListed(0, i) || isListed(1, i); });
        takeWhileAbove(ButtonClass::noFloor,
                       [&](std::size_t i) { return isListed(0, i) && isListed(1, i); });
        return room.first(count);
    }

    /// The runners-up are few, so that their words stay in the cache.
    void scorePairs(const Roles &roles, std::span<const PairedChoice> leaders,
                    std::span<const PairedChoice> runnersUp)
    {
        const auto &[third, fourth] = roles.others;
        const std::size_t wordCount = third->packed.wordCount();
        std::vector<PackedWord> runnerUpWords(runnersUp.size() * wordCount);
        for (std::size_t i = 0; i < runnersUp.size(); ++i)
            third->packer.add(runnersUp[i].part, runnerUpWords.data() + i * wordCount);

        std::array<int, runnersUpAtOnce> indices{};
        std::vector<PackedWord> leaderWords;
        std::vector<PackedWord> lastWords;
        std::size_t work = 0;
        for (const PairedChoice &leader : leaders) {
            const std::int64_t needed = m_bestScore - leader.score;
            if (3 * runnersUp.front().score < needed || runnersUp.back().score > leader.score)
                return;
            leaderWords.clear();
            for (const std::size_t i : promising(roles, leader, runnersUp, indices)) {
                const PairedChoice &runnerUp = runnersUp[i];
                if (leaderWords.empty()) {
                    leaderWords = third->packed.unswitched();
                    third->packer.add(leader.part, leaderWords.data());
                }
                const std::int64_t onThird =
                    third->packed.score(leaderWords.data(), runnerUpWords.data() + i * wordCount);
                if (onThird + 2 * runnerUp.score < needed)
                    continue;
                const PatternSet patterns = leader.part ^ runnerUp.part;
                lastWords.assign(fourth->packed.wordCount(), 0);
                fourth->packer.add(patterns, lastWords.data());
                offer(leader.score + runnerUp.score + onThird
                          + fourth->packed.score(lastWords.data(),
                                                 fourth->packed.unswitched().data()),
                      patterns);
            }
            if (work += runnerUpWords.size(); work > wordsBetweenStopChecks) {
                work = 0;
                if (!m_loops.goesOn())
                    return;
            }
        }
    }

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

    const Tallies &m_tallies;
    int m_patternCount;
    std::vector<ButtonClass> m_classes;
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
