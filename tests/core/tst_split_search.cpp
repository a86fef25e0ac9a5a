#include "core/base/cpu_dispatch.h"
#include "core/base/random.h"
#include "core/search/class_spaces.h"
#include "core/search/split_search.h"
#include "tests/support/test_program.h"

#include <QScopeGuard>
#include <QTest>

using namespace lightsout;

namespace {

/// Each class depends on about half of the patterns, so that two share some and leave others free.
Tallies randomTallies(int patternCount, Random &random)
{
    Tallies tallies;
    for (std::vector<Tally> &ofClass : tallies.classes) {
        std::vector<PatternSet> basis((patternCount / 2) - 2 + random.below(5));
        std::ranges::generate(basis, [&] { return random.next() >> (64 - patternCount); });
        ofClass.resize(20 + random.below(100));
        const int heaviest = 1 + random.below(3);
        for (Tally &tally : ofClass) {
            tally.signature = sumOf(basis, random.next() >> (64 - basis.size()));
            tally.lead = 1 + random.below(heaviest);
            tally.lead *= random.below(2) == 0 ? 1 : -1;
        }
    }
    return tallies;
}

/// Scores every solution. Of equal ones it takes the first.
PatternSet bestOfAll(const Tallies &tallies, int patternCount)
{
    std::vector<Tally> all;
    for (const std::vector<Tally> &ofClass : tallies.classes)
        all.insert(all.end(), ofClass.begin(), ofClass.end());
    const ScoreLister lister(all, singlePatterns(patternCount), 0);
    ScoreLister::Workspace workspace;
    ScoreLister::Scored best{-1, 0};
    for (std::uint64_t block = 0; block < lister.blockCount(); ++block) {
        for (const ScoreLister::Scored &choice : lister.list(block, best.score + 1, workspace))
            best = choice.score > best.score ? choice : best;
    }
    return best.number;
}

} // namespace

class TestSplitSearch : public QObject
{
    Q_OBJECT

private slots:
    void pairingTheClassesFindsTheBestOfAll()
    {
        constexpr int patternCount = 21;
        const auto restore = qScopeGuard([] { wideInstructionsAllowed = true; });
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const Tallies tallies = randomTallies(patternCount, random);
            wideInstructionsAllowed = round % 2 == 0;
            PatternSet found = 0;
            const auto note = [&](PatternSet patterns) {
                found = patterns;
                return Board({1, 1});
            };
            QVERIFY(findBestPatterns(tallies, patternCount, {}, {}, note).proven);
            QCOMPARE(found, bestOfAll(tallies, patternCount));
        }
    }
};

LIGHTSOUT_TEST(TestSplitSearch)
#include "tst_split_search.moc"
