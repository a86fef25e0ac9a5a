#include "app/cli/long_work.h"

#include "app/cli/console.h"

#include <QTextStream>

#include <atomic>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lightsout::cli {

namespace {

std::atomic<bool> interrupted = false;

void noteInterruption(int)
{
    interrupted = true;
}

} // namespace

LongWork::LongWork(QString activity)
    : m_activity(std::move(activity))
    , m_earlierHandler(std::signal(SIGINT, noteInterruption))
{
    m_clock.start();
}

LongWork::~LongWork()
{
    std::signal(SIGINT, m_earlierHandler);
    if (m_shownLength > 0)
        show({});
}

StopCheck LongWork::stopCheck()
{
    return [this] {
        static const bool onTerminal = isatty(fileno(stderr)) != 0;
        if (const qint64 seconds = m_clock.elapsed() / 1000;
            onTerminal && seconds > m_shownSeconds) {
            m_shownSeconds = seconds;
            const QString time =
                m_done ? Cli::tr("%L1 s, about %L2% done").arg(seconds).arg(int(100 * *m_done))
                       : Cli::tr("%L1 s").arg(seconds);
            show(Cli::tr("%1 %2. Ctrl+C gives the best so far.").arg(m_activity, time));
        }
        return wasInterrupted();
    };
}

SearchWatcher LongWork::watcher()
{
    return [this](double done, const auto &) { m_done = done; };
}

void LongWork::show(const QString &line)
{
    QTextStream(stderr) << '\r' << line.leftJustified(m_shownLength) << '\r';
    m_shownLength = line.size();
}

bool wasInterrupted()
{
    return interrupted;
}

} // namespace lightsout::cli
