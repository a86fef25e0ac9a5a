#include "core/session/session.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

struct Windowless
{
    QTemporaryDir folder;
    Preferences preferences{folder.filePath("settings.ini")};
    Session session{preferences, folder.path(), 1};
};

} // namespace

class TestSession : public QObject
{
    Q_OBJECT

private slots:
    void everySignalFindsEveryPartUpToDate()
    {
        Windowless home;
        Session &session = home.session;
        int heard = 0;
        int stale = 0;
        const auto check = [&] {
            const Puzzle rest = session.document.game().remainingPuzzle();
            const AnnealerSnapshot &run = session.annealer.snapshot();
            const std::optional<Answer> &answer = session.adviser.answer();
            ++heard;
            stale += !solves(run.presses, {rest.rules, rest.initial, run.lights})
                     || (answer && !solves(answer->presses, rest));
        };
        connect(&session.document, &Document::changed, &session.document, check);
        connect(&session.document, &Document::annotated, &session.document, check);
        connect(&session.adviser, &Adviser::changed, &session.document, check);
        connect(&session.annealer, &AnnealerControl::changed, &session.document, check);
        connect(&session.playback, &Playback::runningChanged, &session.document, check);
        connect(&session.scores, &Scorekeeper::changed, &session.document, check);

        session.document.start(Game(puzzle(allOn)));
        Random random(1);
        for (int step = 0; step < 40; ++step) {
            QVERIFY(QTest::qWaitFor([&] { return session.adviser.isSettled(); }));
            session.playback.start();
            if (step % 10 == 0)
                session.document.restart();
            else if (step % 3 == 0)
                session.document.undo();
            else
                session.document.press({random.below(5), random.below(5)});
            QVERIFY(!session.playback.isRunning());
        }
        QVERIFY(heard > 120);
        QCOMPARE(stale, 0);
    }

    void followingHintsPassesALevelWithOneStar()
    {
        Windowless home;
        Session &session = home.session;
        session.autosaver.play(findLevel("first-light-08")->newGame());
        while (!session.document.game().isWon()) {
            session.adviser.requestHint(Adviser::HintStep::Press);
            QTRY_VERIFY(session.adviser.hint());
            session.document.press(session.adviser.hint()->press);
        }
        QCOMPARE(session.document.game().cursor(), 4);
        QCOMPARE(session.scores.progress().starsIn(allLevels()), 1);

        session.playNext();
        session.setPlayerPresent(false);
        const Session later(home.preferences, home.folder.path(), 2);
        QCOMPARE(later.document.game().origin().id, "first-light-09");
        QCOMPARE(later.scores.progress().starsIn(allLevels()), 1);
    }

    void theSolverOfSomeRulesIsMadeOnce()
    {
        SolverCache cache;
        const Rules rules{.size = {4, 4}, .states = 3};
        QVERIFY_THROWS_EXCEPTION(Stopped, cache.solverFor(rules, [] { return true; }));
        const ExactSolver first = cache.solverFor(rules, {});
        QCOMPARE(&cache.solverFor(rules, {}).method(), &first.method());
        QVERIFY(cache.solverFor(Rules::classic({4, 4}), {}).rules().isClassic());
    }
};

LIGHTSOUT_TEST(TestSession)
#include "tst_session.moc"
