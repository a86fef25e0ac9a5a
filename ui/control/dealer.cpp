#include "ui/control/dealer.h"

#include <QRandomGenerator>

namespace lightsout {
namespace {

Result<GeneratedPuzzle> generateAny(const Rules &rules, Difficulty difficulty,
                                    const StopCheck &shouldStop = {})
{
    return Generator(rules).generate(difficulty, QRandomGenerator::global()->generate64(),
                                     shouldStop);
}

} // namespace

Dealer::Dealer(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &Dealer::cancel);
}

Game Dealer::openingGame(std::optional<Game> stored)
{
    return stored ? std::move(*stored)
                  : Game(generateAny(Rules::classic({5, 5}), Grade::Easy)->puzzle);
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
    m_runner.start([=](const StopCheck &stop) { return generateAny(rules, difficulty, stop); },
                   [this, goal](const Result<GeneratedPuzzle> &made) {
                       m_pendingSize.reset();
                       if (!made) {
                           emit failed(made.error());
                           return;
                       }
                       m_document.start(
                           Game({made->puzzle.rules, made->puzzle.initial + goal, goal}));
                       emit dealt();
                   });
}

void Dealer::cancel()
{
    m_runner.stop();
    m_pendingSize.reset();
}

} // namespace lightsout
