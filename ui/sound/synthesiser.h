#pragma once

#include <QByteArray>

#include <vector>

namespace lightsout {

/// A soft, bell-like note.
struct Note
{
    /// On a pentatonic scale from middle C, so that any notes sound well together.
    int step = 0;
    double startSeconds = 0;
    /// The time in which it falls to about a third.
    double decaySeconds = 0.09;
    double loudness = 0.2;
};

constexpr int synthesisRate = 44'100;

double frequencyOfStep(int step);
/// A WAV file of 16-bit mono samples.
QByteArray synthesise(const std::vector<Note> &notes);

} // namespace lightsout
