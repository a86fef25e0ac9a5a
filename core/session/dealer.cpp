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
    const Puzzle model = modelForNext(game);
    const Design design = resized(model.design(), size);
    const Rules &rules = design.rules;
    const Goal::Kind goal = model.goalKind();
    const bool keepsGoal = !design.isPlainClassic() || goal == Goal::Kind::Same
                           || (game.origin().kind == Origin::Kind::Free && goal == Goal::Kind::On);
    const Puzzle kind = keepsGoal ? model.carriedOver(design) : Puzzle::classic(rules.darkBoard());
    const Use use = m_document.isStudying() ? Use::Study : Use::Play;
    if (game.origin().withoutGuessing && !noGuessRefusal(kind))
        dealWithoutGuessing(kind, rememberedGrade(m_preferences));
    else
        deal(kind, rememberedDifficulty(m_preferences, rules), use);
}

Size Dealer::size() const
{
    return m_pendingSize.value_or(dimensionsOf(m_document.game().rules()));
}

void Dealer::deal(const Puzzle &kind, Difficulty difficulty, Use use)
{
    start(kind.rules, use, {}, [=](quint64 seed, const StopCheck &stop) {
        return Generator(kind, stop).generate(difficulty, seed, stop);
    });
}

void Dealer::dealWithoutGuessing(const Puzzle &kind, Grade grade)
{
    start(kind.rules, Use::Play, {.withoutGuessing = true},
          std::bind_front(noGuessPuzzle, kind, grade));
}

void Dealer::start(const Rules &rules, Use use, const Origin &origin, const Maker &make)
{
    m_pendingSize = dimensionsOf(rules);
    m_runner.start(
        [make, seed = m_seeds.next()](const StopCheck &stop) { return make(seed, stop); },
        [this, use, origin](const Result<GeneratedPuzzle> &made) {
            m_pendingSize.reset();
            if (!made) {
                emit failed(made.error());
                return;
            }
            if (use == Use::Study)
                m_document.study(made->puzzle);
            else
                m_document.start(Game(made->puzzle, origin));
            emit dealt();
        });
}

void Dealer::cancel()
{
    m_runner.stop();
    m_pendingSize.reset();
}

Puzzle modelForNext(const Game &game)
{
    Puzzle model = game.puzzle();
    if (game.origin().withoutGuessing)
        model.rules.locked.clear();
    return model;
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
