#pragma once

#include "core/session/adviser.h"

#include <QTimer>

namespace lightsout {

/// Plays the overlay's solution out, as ordinary moves. Anything that the player does stops it.
class Playback : public QObject
{
    Q_OBJECT

public:
    Playback(Document &document, Adviser &adviser);

    bool isRunning() const { return m_timer.isActive(); }
    void start();
    void stop();
    /// Stops at any change to the document other than its own presses.
    void follow();

signals:
    void runningChanged();

private:
    void pressNext();

    Document &m_document;
    Adviser &m_adviser;
    QTimer m_timer;
    qint64 m_pressesAtOnce = 1;
    bool m_pressing = false;
};

} // namespace lightsout
