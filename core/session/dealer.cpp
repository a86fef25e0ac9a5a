#include "core/session/dealer.h"

namespace lightsout {

Dealer::Dealer(Document &document, quint64 seed) : m_document(document), m_seeds(seed)
{
    connect(&document, &Document::changed, this, &Dealer::cancel);
}

Game Dealer::openingGame(std::optional<Game> stored, quint64 seed)
{
    return stored ? std::move(*stored)
                  : Game(Generator(Rules::classic({5, 5})).generate(Grade::Easy, seed)->puzzle);
}

void Dealer::deal(Size size, Difficulty difficulty)
{
    // A goal that the player drew belongs to that puzzle. Under other rules it is part of the game.
    const Game &game = m_document.game();
    const Rules rules = game.rules().resized(size);
    const bool keepsGoal = !rules.isClassic()
                           || (game.origin().kind == Origin::Kind::Free
                               && game.puzzle().final == game.rules().litBoard());
    deal(rules, keepsGoal ? game.puzzle().goalUnder(rules) : rules.darkBoard(), difficulty);
}

void Dealer::deal(const Rules &rules, const Board &goal, Difficulty difficulty)
{
    m_pendingSize = rules.size;
    m_runner.start(
        [=, seed = m_seeds.next()](const StopCheck &stop) {
            return Generator(rules, stop).generate(difficulty, seed, stop);
        },
        [this, goal](const Result<GeneratedPuzzle> &made) {
            m_pendingSize.reset();
            if (!made) {
                emit failed(made.error());
                return;
            }
            m_document.start(Game({made->puzzle.rules, made->puzzle.initial + goal, goal}));
            emit dealt();
        });
}

void Dealer::cancel()
{
    m_runner.stop();
    m_pendingSize.reset();
}

} // namespace lightsout
