#include "core/formats/board_text.h"
#include "tests/bench/bench.h"
#include "tests/support/player.h"

#include <QScrollArea>
#include <QScrollBar>

namespace lightsout::bench {

namespace {

/// A random 1,000 x 1,000 with its solution marked, zoomed in by so many steps.
void showLargeBoard(const test::Player &player, std::int64_t zoomSteps)
{
    player.window().resize(1200, 720);
    player.openText(boardText(randomSolvable({1000, 1000})));
    player.key(Qt::Key_S);
    QTest::qWait(300);
    for (; zoomSteps > 0; --zoomSteps)
        player.key(Qt::Key_Plus, Qt::ControlModifier);
    QTest::qWait(50);
}

/// Times each step with the painting that it causes, and keeps the slowest.
template <typename Step>
void timeSteps(benchmark::State &state, const test::Player &player, Step step)
{
    double slowest = 0;
    int number = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        step(number++);
        QCoreApplication::processEvents();
        const double seconds = double(clock.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        slowest = std::max(slowest, seconds);
        QTest::qWait(10);
    }
    state.counters["slowestMs"] = slowest * 1000;
    state.counters["pitch"] = player.view()->boardGeometry().cellRect({}).width();
}

void windowPress(benchmark::State &state)
{
    const test::Player player;
    showLargeBoard(player, state.range(0));
    timeSteps(state, player, [&](int number) {
        player.key(number % 20 < 10 ? Qt::Key_Right : Qt::Key_Left);
        player.key(Qt::Key_Return);
    });
}

void windowPan(benchmark::State &state)
{
    const test::Player player;
    showLargeBoard(player, state.range(0));
    QScrollBar *bar = qobject_cast<QScrollArea *>(player.view()->parentWidget()->parentWidget())
                          ->verticalScrollBar();
    timeSteps(state, player,
              [&](int number) { bar->setValue(bar->value() + (number % 2 == 0 ? 90 : -90)); });
}

BENCHMARK(windowPress)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(100)
    ->Arg(0)
    ->Arg(6)
    ->Arg(8);
BENCHMARK(windowPan)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(100)
    ->Arg(1)
    ->Arg(6)
    ->Arg(8);

} // namespace

} // namespace lightsout::bench
