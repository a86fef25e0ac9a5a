#include "core/game/generator.h"
#include "core/run/annealer_runner.h"
#include "core/run/exact_runner.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QSignalSpy>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Puzzle someClassicPuzzle(Random &random)
{
    const Rules rules = Rules::classic({3 + random.below(7), 3 + random.below(7)});
    return randomPuzzle(rules, randomBoard(rules.size, random), random);
}

/// Leaves the worker time to queue a result, and then sometimes lets it through.
void dawdle(Random &random)
{
    QThread::usleep(random.below(2000));
    if (random.below(2) == 0)
        QCoreApplication::processEvents();
}

struct WatchedAnnealer
{
    WatchedAnnealer()
    {
        QObject::connect(&runner, &AnnealerRunner::progressed, [this](const auto &snapshot) {
            latest = snapshot;
            ++received;
        });
    }

    AnnealerRunner runner;
    AnnealerSnapshot latest;
    int received = 0;
};

} // namespace

class TestRunners : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheLatestPuzzleIsAnswered()
    {
        Random random(1);
        Puzzle current;
        ExactRunner runner;
        int right = 0;
        int wrong = 0;
        connect(&runner, &ExactRunner::answered, this,
                [&](const Answer &answer) { ++(solves(answer.presses, current) ? right : wrong); });
        for (int i = 0; i < 200; ++i) {
            dawdle(random);
            right = 0;
            runner.start(current = someClassicPuzzle(random));
        }
        QTRY_COMPARE(right, 1);
        QCOMPARE(wrong, 0);
    }

    void aLongSearchAnswersFirstAndSettlesLater()
    {
        ExactRunner runner;
        QSignalSpy answers(&runner, &ExactRunner::answered);
        runner.start(Puzzle::classic(Rules::classic({30, 30}).litBoard()));
        QTRY_COMPARE_WITH_TIMEOUT(answers.size(), 2, 60'000);
        QVERIFY(!answers[0][0].value<Answer>().minimal && !answers[0][1].toBool());
        QVERIFY(answers[1][0].value<Answer>().minimal && answers[1][1].toBool());
    }

    void eliminationCanBeStoppedAtEveryStage()
    {
        const Rules rules{.size = {6, 6}, .states = 5, .reach = RowAndColumn{}};
        int checks = 0;
        QVERIFY(ExactSolver(rules, [&] { return ++checks < 0; }).nullity() > 0);
        QVERIFY(checks > rules.buttonCount());
        for (int left : {1, checks / 2, checks})
            QVERIFY_THROWS_EXCEPTION(Stopped, ExactSolver(rules, [&] { return --left == 0; }));
    }

    void onlyTheLatestPuzzleIsShownAnnealing()
    {
        Random random(2);
        Puzzle current;
        AnnealerRunner runner;
        int right = 0;
        int wrong = 0;
        connect(&runner, &AnnealerRunner::progressed, this, [&](const AnnealerSnapshot &now) {
            ++(solves(now.presses, {current.rules, current.initial, now.lights}) ? right : wrong);
        });
        for (int i = 0; i < 400; ++i) {
            dawdle(random);
            right = 0;
            runner.start(current = someClassicPuzzle(random), {}, i);
        }
        QTRY_VERIFY(right > 0);
        QCOMPARE(wrong, 0);
    }

    void snapshotsDoNotPileUp()
    {
        WatchedAnnealer watched;
        watched.runner.start(puzzle(impossibleRows), {}, 3);
        QThread::msleep(300);
        QCoreApplication::sendPostedEvents();
        QVERIFY(watched.received <= 1);
        QTRY_VERIFY(watched.latest.cycles > 0);
    }

    void pausesAndSteps()
    {
        WatchedAnnealer watched;
        watched.runner.setRunning(false);
        watched.runner.start(puzzle(impossibleRows), {}, 4);
        for (int i = 0; i < 3; ++i)
            watched.runner.step();
        QTRY_COMPARE(watched.latest.cycles, 3);
        QTest::qWait(100);
        QCOMPARE(watched.latest.cycles, 3);
        watched.runner.setRunning(true);
        QTRY_VERIFY(watched.latest.cycles > 3);
    }

    void neverExceedsItsSpeed()
    {
        WatchedAnnealer watched;
        QElapsedTimer clock;
        clock.start();
        watched.runner.setSpeed(100);
        watched.runner.start(puzzle(impossibleRows), {}, 5);
        QTRY_VERIFY(watched.latest.cycles >= 20);
        QVERIFY(watched.latest.cycles <= clock.elapsed() / 10 + 1);
    }

    void endsWhereTheSameSeedEndsAndThenFallsSilent()
    {
        const Puzzle goal = puzzle("1111/1111/1111/1111");
        Annealer direct(goal, {}, 6);
        direct.run(1'000'000);

        WatchedAnnealer watched;
        watched.runner.start(goal, {}, 6);
        QTRY_VERIFY(watched.latest.solved);
        QCOMPARE(watched.latest.cycles, direct.snapshot().cycles);
        const int received = watched.received;
        QTest::qWait(150);
        QCOMPARE(watched.received, received);

        watched.runner.lookForAnother();
        QTRY_COMPARE(watched.latest.solutions.size(), 2U);
    }
};

LIGHTSOUT_TEST(TestRunners)
#include "tst_runners.moc"
