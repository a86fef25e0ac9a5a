#pragma once

#include "core/base/random.h"
#include "core/game/document.h"
#include "core/game/generator.h"
#include "core/run/task_runner.h"
#include "core/storage/preferences.h"

namespace lightsout {

/// Generates a free puzzle off the GUI thread, and starts it. If the player turns to another game
/// or makes a move meanwhile, the puzzle is dropped.
class Dealer : public QObject
{
    Q_OBJECT

public:
    enum class Use { Play, Study };

    Dealer(Document &document, const Preferences &preferences, quint64 seed);

    /// The stored game, or if there is none an easy 5 x 5, at once.
    static Game openingGame(std::optional<Game> stored, quint64 seed);

    /// With the rules and the goal of this puzzle.
    void deal(const Puzzle &kind, Difficulty difficulty, Use use = Use::Play);
    /// The same, with the locks that let it be reasoned out.
    void dealWithoutGuessing(const Puzzle &kind, Grade grade);
    /// Under the rules of the puzzle on screen, at the difficulty last chosen. A board of Watch's
    /// or Learn's own gives way to another such.
    void deal(Size size);
    void cancel();

    bool isBusy() const { return m_pendingSize.has_value(); }
    /// The dimensions of the puzzle that is being generated, or else of the one on screen.
    Size size() const;

signals:
    void dealt();
    void failed(const lightsout::Error &error);

private:
    using Maker = std::function<Result<GeneratedPuzzle>(quint64 seed, const StopCheck &)>;
    void start(const Rules &rules, Use use, const Origin &origin, const Maker &make);

    Document &m_document;
    const Preferences &m_preferences;
    Random m_seeds;
    std::optional<Size> m_pendingSize;
    TaskRunner m_runner;
};

/// The game's puzzle without the locks that were dealt for it alone.
Puzzle modelForNext(const Game &game);

Size rememberedSize(const Preferences &preferences);
/// The difficulty last chosen in New Game. An exact par suits only the classic board that it was
/// chosen for, so any other gets the grade.
Difficulty rememberedDifficulty(const Preferences &preferences, const Rules &rules);

Grade rememberedGrade(const Preferences &preferences);

} // namespace lightsout
