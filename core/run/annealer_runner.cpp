#include "core/run/annealer_runner.h"

namespace lightsout {
namespace {

/// Thirty snapshots a second look smooth, and leave most of every frame to the player.
constexpr std::chrono::milliseconds snapshotInterval{33};

} // namespace

AnnealerRunner::AnnealerRunner(QObject *parent) : QObject(parent)
{
    connect(m_thread.worker(), &AnnealerWorker::progressed, this,
            [this](quint64 job, const AnnealerSnapshot &snapshot) {
                QTimer::singleShot(snapshotInterval, this,
                                   [this] { m_thread.call(&AnnealerWorker::acknowledge); });
                if (m_thread.isCurrent(job))
                    emit progressed(snapshot);
            });
}

void AnnealerRunner::start(const Puzzle &puzzle, MoveKind kind, quint64 seed)
{
    m_thread.call(&AnnealerWorker::start, m_thread.nextJob(), puzzle, kind, seed);
}

} // namespace lightsout
