#include "core/game/generator.h"
#include "core/levels/daily.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/exhaustive.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

class TestGenerator : public QObject
{
    Q_OBJECT

private slots:
    void aGradeIsDealtUnderAnyRules()
    {
        Random random(1);
        std::vector<Rules> all{{.size = {20, 20}, .wrap = true}};
        for (int states = 2; states <= 10; ++states)
            all.push_back(randomRules({2, 2}, states, random));
        for (const Rules &rules : all) {
            const auto made = Generator(rules).generate(
                rules.size.width > 2 ? Difficulty(Grade::Easy) : Grade::Expert, 1);
            QVERIFY(made && made->par > 0);
            if (rules.size.width == 2) {
                const Exhaustive truth(rules);
                QCOMPARE(truth.fewest[truth.numberOf(made->puzzle.initial)], made->par);
            }
        }
    }
    void makesEveryParThatExistsAndRefusesTheNext()
    {
        for (const Size size :
             {Size{1, 1}, {2, 1}, {5, 1}, {3, 2}, {3, 3}, {7, 2}, {5, 3}, {4, 4}, {5, 4}, {5, 5}}) {
            const Rules rules = Rules::classic(size);
            const BruteForce truth(rules);
            int hardest = 0;
            for (const int par : truth.fewest)
                hardest = par != BruteForce::impossible && par > hardest ? par : hardest;

            const Generator generator(rules);
            QCOMPARE(generator.parLimit(), hardest);
            for (int par = 1; par <= hardest; ++par) {
                for (int seed = 0; seed < 5; ++seed)
                    QCOMPARE(truth.fewestFor(generator.generate(par, seed)->puzzle.initial), par);
            }
            QCOMPARE(generator.generate(hardest + 1, 0).error().kind, Error::Kind::ParImpossible);
            QCOMPARE(generator.generate(0, 0).error().kind, Error::Kind::ParImpossible);
        }
    }

    void gradesRiseAndAlwaysSucceed()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Rules rules = Rules::classic({1 + random.below(12), 1 + random.below(12)});
            const Generator generator(rules);
            const ExactSolver solver(rules);
            int lastPar = 1;
            for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert}) {
                const auto made = generator.generate(grade, random.next());
                QVERIFY(made);
                const Answer answer =
                    solver.shortened(solver.solve(made->puzzle.initial, made->puzzle.goal.board()));
                QVERIFY(answer.solvable);
                QCOMPARE(answer.presses.total(), made->par);
                QVERIFY(made->par >= lastPar);
                lastPar = made->par;
            }
        }
    }

    void aStoppedSearchSaysThatItFoundNone()
    {
        int checks = 0;
        const auto made =
            Generator(Rules::classic({9, 9})).generate(41, 1, [&] { return ++checks > 200; });
        QCOMPARE(made.error().kind, Error::Kind::ParNotFound);
    }

    void seedsKeepTheirPuzzles()
    {
        // Users hold seeds, and share the daily puzzle across versions and platforms.
        QCOMPARE(Generator(Rules::classic({5, 5})).generate(15, 1)->puzzle.initial,
                 board("10100/11100/00100/11100/10100"));
        QCOMPARE(Generator(Rules::classic({9, 9})).generate(Grade::Expert, 2)->puzzle.initial,
                 board("011110000/111100111/011001010/001010001/000001010/110100110/000011000/"
                       "111110111/100011001"));
        QCOMPARE(dailyGame({2026, 12, 25}).lights(), board("11010/10010/00010/11000/00100"));
    }

    void everyDayHasItsOwnPuzzleAtItsPar()
    {
        const ExactSolver solver(Rules::classic({5, 5}));
        QList<Board> seen;
        for (QDate day(2027, 1, 1); day.month() < 3; day = day.addDays(1)) {
            const Game game = dailyGame(day);
            const Answer answer =
                solver.shortened(solver.solve(game.lights(), game.puzzle().goal.board()));
            QCOMPARE(answer.presses.total(), game.origin().par);
            QVERIFY(!seen.contains(game.lights()));
            seen << game.lights();
        }
    }
};

LIGHTSOUT_TEST(TestGenerator)
#include "tst_generator.moc"
