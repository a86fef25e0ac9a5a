#include "core/session/my_games.h"

#include "core/board/presets.h"
#include "core/vision/look_colours.h"

namespace lightsout {

namespace {

std::vector<Rgb> looksOfGame(const Game &game)
{
    return game.evidence() ? game.evidence()->looks : std::vector<Rgb>();
}

/// Whether `now` has every wire of `before`, on the same board.
bool extendsWiring(const Rules &before, const Rules &now)
{
    return before.possibleButtons() == now.possibleButtons()
           && std::ranges::all_of(before.buttons(), [&](Cell button) {
                  return before.wiresOf(button) == now.wiresOf(button);
              });
}

/// Whether storing `now` in place of the known game loses nothing that is worth keeping.
bool isSameGame(const KnownGame &known, const Game &now)
{
    const Rules &before = known.game.rules();
    const Rules &rules = now.rules();
    const std::vector<Rgb> looks = looksOfGame(now);
    if (before.shape != rules.shape || before.states != rules.states
        || looksOfGame(known.game).size() != looks.size()
        || !matchLooks(looks, looksOfGame(known.game)))
        return false;
    if (looks.empty() && known.game.puzzle().goal != now.puzzle().goal)
        return false;
    if (!std::holds_alternative<Wiring>(before.reach))
        return before.reach == rules.reach && before.wrap == rules.wrap
               && (!looks.empty() || before == rules);
    // A game that wires each puzzle anew does not get a card for each.
    const bool isRewired =
        !looks.empty() && known.name.isEmpty() && std::holds_alternative<Wiring>(rules.reach);
    return isRewired || extendsWiring(before, rules);
}

bool hasACard(const Game &game)
{
    return looksOfGame(game).empty() && std::ranges::any_of(presets(), [&](const Preset &preset) {
               return preset.rules == game.rules() && preset.goal == game.puzzle().goal;
           });
}

} // namespace

MyGames::MyGames(const Document &document, const Workbench &workbench, const RuleInquiry &inquiry,
                 DataFolder &folder, StorageReporter &reporter)
    : m_document(document)
    , m_workbench(workbench)
    , m_inquiry(inquiry)
    , m_reporter(reporter)
    , m_store(folder)
{
    connect(&document, &Document::changed, this, &MyGames::rememberIfSolved);
    connect(&inquiry, &RuleInquiry::changed, this, &MyGames::rememberIfSolved);
}

std::vector<KnownGame> MyGames::all()
{
    std::vector<KnownGame> games = m_store.all();
    m_reporter.report();
    return games;
}

KnownGame MyGames::current()
{
    const Game game = m_workbench.nextLevel();
    for (const KnownGame &known : all()) {
        if (isSameGame(known, game))
            return {game, known.name, known.file};
    }
    return {game};
}

void MyGames::store(const KnownGame &game)
{
    m_store.store(game);
    m_reporter.report();
    emit changed();
}

void MyGames::remove(const KnownGame &game)
{
    m_store.remove(game);
    m_reporter.report();
    emit changed();
}

void MyGames::rememberIfSolved()
{
    if (!m_document.isSolving())
        return;
    // Lights that are being marked may pass through the goal.
    const bool isSolved = m_workbench.isSolved() && !m_inquiry.tried();
    if (!std::exchange(m_wasSolved, isSolved) && isSolved && !hasACard(m_document.game())
        && m_document.game().rules().lightCount() <= maxCells)
        store(current());
}

} // namespace lightsout
