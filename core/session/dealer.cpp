#include "core/session/dealer.h"

#include "core/board/reshape.h"
#include "core/game/no_guessing.h"

namespace lightsout {

Dealer::Dealer(Document &document, const Preferences &preferences, quint64 seed)
    : m_document(document)
    , m_preferences(preferences)
    , m_seeds(seed)
{
}

Game Dealer::openingGame(std::optional<Game> stored, quint64 seed)
{
    return stored ? std::move(*stored)
                  : Game(Generator(Rules::classic({5, 5})).generate(Grade::Easy, seed)->puzzle);
}

void Dealer::deal(Size size)
{
    // A goal that the player drew is dropped with its puzzle. A preset's goal, or all on, is kept.
    const Game &game = m_document.game();
    const Design design = resized(game.design(), size);
    const Rules &rules = design.rules;
    const Goal::Kind goal = game.puzzle().goalKind();
    const bool keepsGoal = !design.isPlainClassic() || goal == Goal::Kind::Same
                           || (game.origin().kind == Origin::Kind::Free && goal == Goal::Kind::On);
    Puzzle kind =
        keepsGoal ? game.puzzle().carriedOver(design) : Puzzle::classic(rules.darkBoard());
    if (m_preferences.get(setting::noGuessing) && !game.rules().locked.empty()
        && !noGuessRefusal(kind)) {
        kind.rules.locked.clear();
        dealWithoutGuessing(kind, rememberedGrade(m_preferences));
    } else {
        deal(kind, rememberedDifficulty(m_preferences, rules));
    }
    m_isForStudy = m_document.isStudying();
}

Size Dealer::size() const
{
    return m_pendingSize.value_or(dimensionsOf(m_document.game().rules()));
}

void Dealer::deal(const Puzzle &kind, Difficulty difficulty)
{
    start(kind.rules, [=](quint64 seed, const StopCheck &stop) {
        return Generator(kind, stop).generate(difficulty, seed, stop);
    });
}

void Dealer::dealWithoutGuessing(const Puzzle &kind, Grade grade)
{
    start(kind.rules, std::bind_front(noGuessPuzzle, kind, grade));
}

void Dealer::start(const Rules &rules, const Maker &make)
{
    m_pendingSize = dimensionsOf(rules);
    m_isForStudy = false;
    m_runner.start(
        [make, seed = m_seeds.next()](const StopCheck &stop) { return make(seed, stop); },
        [this](const Result<GeneratedPuzzle> &made) {
            m_pendingSize.reset();
            if (!made) {
                emit failed(made.error());
                return;
            }
            if (m_isForStudy)
                m_document.study(made->puzzle);
            else
                m_document.start(Game(made->puzzle));
            emit dealt();
        });
}

void Dealer::cancel()
{
    m_runner.stop();
    m_pendingSize.reset();
}

Size rememberedSize(const Preferences &preferences)
{
    return {preferences.get(setting::newWidth), preferences.get(setting::newHeight)};
}

Difficulty rememberedDifficulty(const Preferences &preferences, const Rules &rules)
{
    if (preferences.get(setting::exactPar) && rules == Rules::classic(rememberedSize(preferences)))
        return preferences.get(setting::par);
    return rememberedGrade(preferences);
}

Grade rememberedGrade(const Preferences &preferences)
{
    const auto found = std::ranges::find(gradeKeys, preferences.get(setting::grade));
    return found == gradeKeys.end() ? Grade::Medium : Grade(found - gradeKeys.begin());
}

} // namespace lightsout
