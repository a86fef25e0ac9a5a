#pragma once

#include <QtPlugin>

namespace lightsout {

/// What the sound plugin offers. Qt Multimedia is slow to load and may be missing, so only the
/// plugin links it.
class SoundOutput
{
public:
    SoundOutput() = default;
    virtual ~SoundOutput() = default;
    Q_DISABLE_COPY_MOVE(SoundOutput)

    /// Plays a WAV file. What it keeps for the next time belongs to `owner`, on this thread.
    virtual void play(const QString &path, QObject *owner) = 0;
};

/// The plugin's, or on Windows the system's own. Null if there is none.
SoundOutput *loadSoundOutput();

} // namespace lightsout

Q_DECLARE_INTERFACE(lightsout::SoundOutput, "games.lightsout.SoundOutput/1")
