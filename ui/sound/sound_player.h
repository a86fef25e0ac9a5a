#pragma once

#include "core/session/scorekeeper.h"
#include "ui/sound/synthesiser.h"

#include <QThread>

namespace lightsout {

/// Plays a note for each press, and a phrase for a win, its stars and a chapter. Loading the
/// plugin, making the sounds and opening the device all happen on a thread of its own.
class SoundPlayer : public QObject
{
    Q_OBJECT

public:
    SoundPlayer(const Document &document, const Scorekeeper &scores,
                const Preferences &preferences);
    ~SoundPlayer() override;
    Q_DISABLE_COPY_MOVE(SoundPlayer)

    /// False once the plugin has failed to load.
    bool isAvailable() const { return m_isAvailable; }

signals:
    /// For every sound that is due, whether or not there is a device.
    void played(const QString &name);

private:
    class Worker;

    void start();
    void play(const QString &name, const std::vector<Note> &notes);
    void playForPress(const Game &game, bool endsChapter);

    const Preferences &m_preferences;
    QThread m_thread;
    /// Lives on that thread, and is deleted when it ends.
    Worker *m_worker = nullptr;
    std::atomic<bool> m_isAvailable = true;
};

} // namespace lightsout
