#include "core/storage/preferences.h"
#include "tests/bench/bench.h"
#include "tests/support/paths.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <xcb/xcb.h>

namespace lightsout::bench {
namespace {

template <typename T>
auto owned(T *reply)
{
    return std::unique_ptr<T, decltype(&std::free)>(reply, std::free);
}

/// An X server of its own, on which one program at a time is watched.
class Screen
{
public:
    Screen()
    {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24"});
        m_server.waitForReadyRead();
        m_name = ':' + m_server.readLine().trimmed();
        m_connection = xcb_connect(m_name.constData(), nullptr);
        if (!isOpen())
            return;
        const std::uint32_t events = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        xcb_change_window_attributes(
            m_connection, xcb_setup_roots_iterator(xcb_get_setup(m_connection)).data->root,
            XCB_CW_EVENT_MASK, &events);
        xcb_flush(m_connection);
    }
    ~Screen()
    {
        xcb_disconnect(m_connection);
        m_server.terminate();
        m_server.waitForFinished();
    }

    bool isOpen() const { return m_name.size() > 1 && xcb_connection_has_error(m_connection) == 0; }
    QString name() const { return m_name; }

    /// Until a new window has been mapped and painted; false if none is within ten seconds.
    bool waitForWindow() const
    {
        xcb_window_t window = XCB_NONE;
        for (const QDeadlineTimer deadline(10'000); !deadline.hasExpired(); QThread::usleep(500)) {
            while (const auto event = owned(xcb_poll_for_event(m_connection))) {
                if (event->response_type == XCB_MAP_NOTIFY)
                    window = reinterpret_cast<xcb_map_notify_event_t *>(event.get())->window;
            }
            if (window != XCB_NONE && isPainted(window))
                return true;
        }
        return false;
    }

private:
    /// Whether a line through the board has more than one colour.
    bool isPainted(xcb_window_t window) const
    {
        constexpr int length = 200;
        const auto image = owned(xcb_get_image_reply(
            m_connection,
            xcb_get_image(m_connection, XCB_IMAGE_FORMAT_Z_PIXMAP, window, 80, 200, length, 1, ~0U),
            nullptr));
        if (!image)
            return false;
        const std::span pixels(reinterpret_cast<std::uint32_t *>(xcb_get_image_data(image.get())),
                               length);
        return std::ranges::count(pixels, pixels.front()) < length;
    }

    QProcess m_server;
    QByteArray m_name;
    xcb_connection_t *m_connection;
};

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// From starting the process to its board on screen, in this place. The game and Flip take
/// turns. The first start of each, which makes its files and warms the caches, is not counted.
void launch(benchmark::State &state, const char *place)
{
    const Screen screen;
    const QTemporaryDir home;
    Preferences(home.filePath(".config/lightsout/settings.ini")).set(setting::place, place);
    QProcessEnvironment environment;
    environment.insert("DISPLAY", screen.name());
    environment.insert("HOME", home.path());
    environment.insert("XDG_RUNTIME_DIR", home.path());
    environment.insert("LANG", "C.UTF-8");
    // Neither program is to start a session bus, or to wait for one.
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");

    const auto secondsToLaunch = [&](const QString &program) {
        QProcess process;
        process.setProcessEnvironment(environment);
        QElapsedTimer clock;
        clock.start();
        process.start(program, {});
        if (!screen.isOpen() || !screen.waitForWindow())
            state.SkipWithError("No window appeared. This needs Xvfb and sgt-puzzles.");
        const double seconds = double(clock.nsecsElapsed()) / 1e9;
        QThread::msleep(100);
        process.kill();
        process.waitForFinished();
        return seconds;
    };
    const QString flipProgram = "/usr/games/sgt-flip";
    secondsToLaunch(test::guiProgram);
    secondsToLaunch(flipProgram);
    std::vector<double> ours;
    std::vector<double> flips;
    for ([[maybe_unused]] auto iteration : state) {
        state.SetIterationTime(ours.emplace_back(secondsToLaunch(test::guiProgram)));
        flips.push_back(secondsToLaunch(flipProgram));
    }
    if (!ours.empty()) {
        state.SetLabel(qPrintable(QString("medians: %1 ms, Flip %2 ms; ratio %3, at most 1.0")
                                      .arg(qRound(1000 * median(ours)))
                                      .arg(qRound(1000 * median(flips)))
                                      .arg(median(ours) / median(flips), 0, 'f', 2)));
    }
}

void inManyTurns(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(101);
}

BENCHMARK_CAPTURE(launch, play, "play")->Apply(inManyTurns);
BENCHMARK_CAPTURE(launch, levels, "levels")->Apply(inManyTurns);

} // namespace
} // namespace lightsout::bench
