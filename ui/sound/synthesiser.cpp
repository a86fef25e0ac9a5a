#include "ui/sound/synthesiser.h"

#include <QDataStream>
#include <QIODevice>

#include <array>
#include <cmath>
#include <numbers>

namespace lightsout {

namespace {

constexpr double attackSeconds = 0.006;
constexpr double decaysUntilSilent = 6.5;

double sampleOf(const Note &note, double time)
{
    const double phase = 2 * std::numbers::pi * frequencyOfStep(note.step) * time;
    const double decay = std::exp(-time / note.decaySeconds);
    // The overtones die sooner than the note, as those of a struck bar do.
    const double wave = std::sin(phase) + (0.25 * decay * std::sin(2 * phase))
                        + (0.08 * decay * decay * std::sin(4 * phase));
    return note.loudness * std::min(1.0, time / attackSeconds) * decay * wave;
}

} // namespace

double frequencyOfStep(int step)
{
    constexpr double middleC = 261.63;
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const auto [octave, degree] = std::div(step, int(semitones.size()));
    return middleC * std::exp2(octave + (semitones.at(degree) / 12.0));
}

QByteArray synthesise(const std::vector<Note> &notes)
{
    std::vector<double> samples;
    for (const Note &note : notes) {
        const auto start = std::size_t(note.startSeconds * synthesisRate);
        const auto length = std::size_t(decaysUntilSilent * note.decaySeconds * synthesisRate);
        samples.resize(std::max(samples.size(), start + length));
        for (std::size_t index = 0; index < length; ++index)
            samples[start + index] += sampleOf(note, double(index) / synthesisRate);
    }

    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto dataBytes = quint32(2 * samples.size());
    out.writeRawData("RIFF", 4);
    out << 36 + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    // The chunk's size, PCM, one channel, samples and bytes a second, and bytes and bits a sample.
    out << quint32(16) << quint16(1) << quint16(1) << quint32(synthesisRate)
        << quint32(2 * synthesisRate) << quint16(2) << quint16(16);
    out.writeRawData("data", 4);
    out << dataBytes;
    for (const double sample : samples)
        out << qint16(std::tanh(sample) * INT16_MAX);
    return file;
}

} // namespace lightsout
