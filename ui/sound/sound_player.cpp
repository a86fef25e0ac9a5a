#include "ui/sound/sound_player.h"

#include "core/storage/safe_write.h"
#include "ui/board/shape_layout.h"
#include "ui/sound/sound_output.h"
#include "ui/widgets/stars.h"

#include <QTemporaryDir>
#include <QTimer>

namespace lightsout {

namespace {

/// From the lowest at the bottom left of the board to the highest at its top right.
int stepOfButton(const Design &design, Cell button)
{
    constexpr int highest = 9;
    const ShapeLayout layout(design, {});
    const QPointF centre = layout.isGrid() ? QPointF(button.column + 0.5, button.row + 0.5)
                                           : layout.centres.at(button);
    const qreal longest = std::max(1.0, layout.extent.width() + layout.extent.height() - 2);
    return qRound(
        highest
        * std::clamp((centre.x() + layout.extent.height() - centre.y() - 1) / longest, 0.0, 1.0));
}

std::vector<Note> winPhrase(int stars, bool endsChapter)
{
    std::vector<Note> notes{
        {3, 0.1, 0.14, 0.16}, {5, 0.19, 0.14, 0.16}, {7, 0.28, 0.3, 0.16}, {0, 0.28, 0.4, 0.12}};
    const auto timeOfStar = [](int star) {
        return (Stars::firstMilliseconds + ((star + 0.4) * Stars::stepMilliseconds)) / 1000;
    };
    for (int star = 0; star < stars; ++star)
        notes.push_back({std::array{8, 10, 12}.at(star), timeOfStar(star), 0.2, 0.11});
    if (endsChapter) {
        for (int beat = 0; const int step : {0, 3, 5, 7, 8, 10})
            notes.push_back({step, timeOfStar(maxStars) + (0.11 * beat++), 0.45, 0.11});
    }
    return notes;
}

} // namespace

class SoundPlayer::Worker : public QObject
{
public:
    bool load()
    {
        m_output = loadSoundOutput();
        return m_output != nullptr;
    }

    /// QSoundEffect plays only files.
    void play(const QString &name, const std::vector<Note> &notes)
    {
        if (!m_output)
            return;
        if (!m_folder)
            m_folder.emplace();
        const QString path = m_folder->filePath(name + ".wav");
        if (m_folder->isValid() && (QFile::exists(path) || !writeFile(path, synthesise(notes))))
            m_output->play(path, this);
    }

private:
    SoundOutput *m_output = nullptr;
    std::optional<QTemporaryDir> m_folder;
};

SoundPlayer::SoundPlayer(const Document &document, const Scorekeeper &scores,
                         const Preferences &preferences)
    : m_preferences(preferences)
{
    connect(&document, &Document::pressed, this, [&, this] {
        if (!document.isSolving())
            playForPress(document.game(), scores.finishedChapter() != nullptr);
    });
    // Well after the first frame, and before most first presses.
    QTimer::singleShot(std::chrono::milliseconds(700), this, [this] {
        if (m_preferences.get(setting::sound))
            start();
    });
}

SoundPlayer::~SoundPlayer()
{
    m_thread.quit();
    m_thread.wait();
}

void SoundPlayer::start()
{
    if (m_worker)
        return;
    m_worker = new Worker;
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(m_worker, [this] { m_isAvailable = m_worker->load(); });
}

void SoundPlayer::play(const QString &name, const std::vector<Note> &notes)
{
    start();
    QMetaObject::invokeMethod(m_worker, [=, this] { m_worker->play(name, notes); });
    emit played(name);
}

void SoundPlayer::playForPress(const Game &game, bool endsChapter)
{
    if (!m_preferences.get(setting::sound))
        return;
    const int step = stepOfButton(game.design(), game.lastMove());
    play("press" + QString::number(step), {{step}});
    if (const int stars = game.isScored() ? starsFor(game) : 0; game.isPassed())
        play((endsChapter ? "chapter" : "win") + QString::number(stars),
             winPhrase(stars, endsChapter));
}

} // namespace lightsout
