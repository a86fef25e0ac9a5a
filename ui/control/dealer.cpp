#include "ui/control/dealer.h"

#include <QRandomGenerator>

namespace lightsout {
namespace {

Result<GeneratedPuzzle> generateAny(Size size, Difficulty difficulty,
                                    const StopCheck &shouldStop = {})
{
    return Generator(Rules::classic(size))
        .generate(difficulty, QRandomGenerator::global()->generate64(), shouldStop);
}

} // namespace

Dealer::Dealer(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &Dealer::cancel);
}

Game Dealer::openingGame(std::optional<Game> stored)
{
    return stored ? std::move(*stored) : Game(generateAny({5, 5}, Grade::Easy)->puzzle);
}

void Dealer::deal(Size size, Difficulty difficulty)
{
    m_pendingSize = size;
    m_runner.start([=](const StopCheck &stop) { return generateAny(size, difficulty, stop); },
                   [this](const Result<GeneratedPuzzle> &made) {
                       m_pendingSize.reset();
                       if (!made) {
                           emit failed(made.error());
                           return;
                       }
                       m_document.start(Game(made->puzzle));
                       emit dealt();
                   });
}

void Dealer::cancel()
{
    m_runner.stop();
    m_pendingSize.reset();
}

} // namespace lightsout
