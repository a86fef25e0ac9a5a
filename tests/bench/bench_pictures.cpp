#include "core/picture/picture_file.h"
#include "core/picture/picture_reader.h"
#include "tests/bench/bench.h"
#include "tests/support/drawn_boards.h"

#include <QElapsedTimer>
#include <QPainter>

namespace lightsout::bench {

namespace {

/// A desktop of this height with a game between two other windows, as a PNG file.
QByteArray desktopFile(const test::DrawnBoard &game, int seed, int height)
{
    QImage desktop(height * 16 / 9, height, QImage::Format_RGB32);
    desktop.fill(0x305070);
    QPainter painter(&desktop);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(height / 1080.0, height / 1080.0);
    painter.drawImage(QRect(20, 40, 440, 440), test::drawnMenu(seed));
    painter.drawImage(QRect(1450, 560, 440, 440), test::drawnMenu(seed + 1));
    painter.drawImage(500, 140, game.image);
    painter.end();
    return test::encoded(desktop);
}

/// From the bytes of the file to the board, for a new drawn game each time.
void screenshot(benchmark::State &state)
{
    int seed = 0;
    double slowest = 0;
    double peak = 0;
    int right = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const test::DrawnBoard game = test::drawnBoard(++seed);
        const QByteArray file = desktopFile(game, 300 + seed, int(state.range(0)));
        forgetPeakMemory();
        QElapsedTimer clock;
        clock.start();
        const PictureReading reading = readPicture(*decodePicture(file));
        const double seconds = double(clock.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        slowest = std::max(slowest, seconds);
        peak = std::max(peak, memoryFigure("VmHWM:"));
        right += int(test::groupsAlike(reading.lights(), game.lights));
    }
    state.counters["slowestMs"] = slowest * 1000;
    state.counters["processMB"] = peak;
    state.counters["right"] = right;
}

BENCHMARK(screenshot)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(30)
    ->Arg(1080)
    ->Arg(2160);

} // namespace

} // namespace lightsout::bench
