#include "core/picture/screenshot_intake.h"

#include "core/board/reshape.h"
#include "core/infer/explanation.h"
#include "core/vision/look_colours.h"

namespace lightsout {

namespace {

std::optional<PictureReading> readingFor(const Game &game, const PictureReading &reading)
{
    if (!game.evidence() || game.rules().shape != reading.grid.shape)
        return std::nullopt;
    return reading.inLooks(game.evidence()->looks, game.rules().states);
}

/// The picture shows all the states of that game, in colours that tell them apart.
bool isRecognised(const Game &game, const PictureReading &reading)
{
    const std::optional<PictureReading> known = readingFor(game, reading);
    return known && game.evidence()->isGoalTold && differInColour(game.evidence()->looks)
           && std::ranges::all_of(known->stateLooks, [&](int look) {
                  return std::ranges::count(known->looks.ofCell, look) > 0;
              });
}

/// A picture tells neither the rule, nor the goal, nor the order of more than two looks.
Evidence evidenceOfPicture(const Rules &rules, const PictureReading &reading)
{
    return {.firstRule = rules,
            .isRuleTold = false,
            .isGoalTold = false,
            .isOrderTold = rules.states == 2,
            .isBoardSure = reading.isSure(),
            .looks = reading.looksInOrder()};
}

} // namespace

Puzzle puzzleLike(const Puzzle &earlier, const PictureReading &reading)
{
    Rules rules = reading.rules();
    const Rules &old = earlier.rules;
    const bool fits = old.shape == rules.shape && !old.isRing()
                      && (old.size == rules.size || !std::holds_alternative<Wiring>(old.reach));
    if (fits) {
        Rules carried = withStates(resized(old, dimensionsOf(rules)), rules.states);
        carried.holes = rules.holes;
        carried.locked.clear();
        carried.uncounted.clear();
        if (!checkRules(carried))
            rules = carried;
    }
    return earlier.carriedOver(Design(rules), reading.lights());
}

ScreenshotIntake::ScreenshotIntake(Session &session)
    : m_session(session)
    , m_document(session.document)
    , m_workbench(session.workbench)
{
}

bool ScreenshotIntake::take(Screenshot screenshot)
{
    const bool wasInSolve = m_document.isSolving();
    m_document.follow(m_document.solveHistory());
    if (!screenshot.reading.isCredible()) {
        m_document.setUp(std::nullopt, std::make_shared<KeptPicture>(
                                           std::make_shared<Screenshot>(std::move(screenshot))));
        return true;
    }
    const std::optional<PictureReading> reading = readingForPuzzle(screenshot);
    const bool isUnderway = wasInSolve && m_workbench.step() != Workbench::Step::Board
                            && !m_workbench.isSolved() && m_workbench.evidence().isGoalTold;
    if (!reading || !showsSameBoard(*reading) || !isUnderway) {
        startPuzzle(std::move(screenshot));
        return true;
    }
    const bool hasChanged = reading->lights() != m_document.game().lights();
    follow(std::move(screenshot), *reading);
    return hasChanged;
}

std::optional<PictureReading> ScreenshotIntake::readingForPuzzle(const Screenshot &screenshot) const
{
    const Game &game = m_document.game();
    if (m_document.isBlank() || !game.evidence()
        || !(screenshot.followsEarlier || differInColour(game.evidence()->looks)))
        return std::nullopt;
    return readingFor(game, screenshot.reading);
}

/// Holes that were set by hand do not show in the picture.
bool ScreenshotIntake::showsSameBoard(const PictureReading &reading) const
{
    const Rules &rules = m_document.game().rules();
    return rules.size == reading.grid.size
           && std::ranges::includes(rules.holes, reading.rules().holes);
}

void ScreenshotIntake::follow(Screenshot screenshot, const PictureReading &reading)
{
    // Lights that were marked for a press are a part of the change that the picture shows.
    const std::optional<Press> tried = m_session.inquiry.tried();
    while (m_session.inquiry.tried() && !m_session.inquiry.markedChange().isDark())
        m_document.undo();

    Puzzle position = m_workbench.puzzle();
    Evidence evidence = m_workbench.evidence();
    const Answer answer = m_session.adviser.answer().value_or(Answer());
    const std::optional<Press> asked = tried ? tried : m_workbench.nextPress();
    const Board lights = position.rules.adopted(reading.lights());
    using enum Explanation::Kind;
    auto [kind, presses] = explain(m_workbench.learner(), answer, asked, lights);

    Arrival &arrival = screenshot.arrival;
    if (const SharedScreenshot earlier = screenshotOf(m_document))
        arrival.passedOver = earlier->arrival.passedOver;
    // After an unchecked press, the lights here may not be those that the press began with.
    const bool canLearn = asked && evidence.uncheckedPresses.empty();
    if (canLearn && kind != Unchanged && kind != Presses) {
        arrival.asPress = Observation{*asked, position.initial, lights};
        const auto isTheSame = [&](const Observation &other) {
            return other.press == asked && other.change() == arrival.asPress->change();
        };
        // A change between two doubtful readings waits for the player's word, or for a repeat.
        const bool isSure = reading.isSure() && evidence.isBoardSure;
        if ((isSure && (kind == Surprise || tried))
            || std::ranges::any_of(arrival.passedOver, isTheSame)) {
            observe(std::move(screenshot), reading);
            return;
        }
        arrival.passedOver.push_back(*arrival.asPress);
    }
    if (kind == OtherPuzzle) {
        startPuzzle(std::move(screenshot));
        return;
    }

    evidence.uncheckedPresses.clear();
    evidence.isBoardSure = reading.isSure() || kind == Presses;
    arrival.kind =
        kind == Presses || kind == Unchanged ? Arrival::Kind::Pressed : Arrival::Kind::MovedOn;
    const auto attachment = std::make_shared<Screenshot>(std::move(screenshot));
    Game moved = Game::inSolve(position, evidence);
    for (const Press press : presses)
        moved.press(press);
    if (moved.lights() == lights) {
        m_document.edit(moved, Document::EditStep::New, attachment);
    } else {
        position.initial = lights;
        m_workbench.commit(position, evidence, Document::EditStep::New, attachment);
    }
    if (tried && kind != Unchanged)
        m_session.inquiry.finishTrial();
}

void ScreenshotIntake::observe(Screenshot screenshot, const PictureReading &reading)
{
    Puzzle position = m_workbench.puzzle();
    Evidence evidence = m_workbench.evidence();
    evidence.observations.push_back(*screenshot.arrival.asPress);
    evidence.isBoardSure = reading.isSure();
    position.initial = evidence.observations.back().after;
    screenshot.arrival.kind = Arrival::Kind::Surprise;
    m_workbench.commit(position, evidence, Document::EditStep::New,
                       std::make_shared<Screenshot>(std::move(screenshot)));
    if (m_session.inquiry.tried())
        m_session.inquiry.finishTrial();
}

std::vector<KnownGame> ScreenshotIntake::gamesWithLooksOf(const Screenshot &screenshot) const
{
    std::vector<KnownGame> games = m_session.myGames.all();
    const auto dropOthers = [&] {
        std::erase_if(games, [&](const KnownGame &known) {
            return !isRecognised(known.game, screenshot.reading);
        });
    };
    dropOthers();
    // A recent puzzle has the player's latest word on the goal, also if it was never solved.
    const std::size_t remembered = games.size();
    for (const Game &recent : m_session.autosaver.recentInSolve())
        games.push_back({recent});
    dropOthers();
    std::optional<KnownGame> latest;
    if (readingForPuzzle(screenshot) && m_workbench.evidence().isGoalTold)
        latest = m_session.myGames.current();
    else if (games.size() > remembered)
        latest = games[remembered];
    games.erase(games.begin() + std::ptrdiff_t(remembered), games.end());
    if (latest)
        games.insert(games.begin(), *latest);
    return games;
}

void ScreenshotIntake::startPuzzle(Screenshot screenshot)
{
    const std::vector<KnownGame> games = gamesWithLooksOf(screenshot);
    const bool isPicked = m_workbench.awaitsLights();
    const bool isNewToPictures = isPicked && m_workbench.evidence().looks.empty();
    if (games.empty() || isNewToPictures) {
        // A game that has just been picked is the one in the picture.
        const Puzzle picked = isNewToPictures ? m_workbench.puzzle() : Puzzle();
        const Puzzle puzzle = puzzleLike(picked, screenshot.reading);
        Evidence evidence = evidenceOfPicture(puzzle.rules, screenshot.reading);
        evidence.isRuleTold = isNewToPictures && m_workbench.learner().isRuleKnown()
                              && puzzle.rules.shape == picked.rules.shape
                              && puzzle.rules.reach == picked.rules.reach;
        evidence.isGoalTold = evidence.isRuleTold && !puzzle.goal.isOneBoard();
        screenshot.arrival = {};
        m_workbench.setUp(puzzle, evidence, std::make_shared<Screenshot>(std::move(screenshot)));
        return;
    }

    const Game &first = games.front().game;
    const PictureReading reading = *readingFor(first, screenshot.reading);
    Puzzle puzzle = puzzleLike(first.puzzle(), reading);
    // Of the rules that these looks have had, a pattern is likelier to last than a wiring.
    const auto rankOf = [](const Puzzle &other) {
        return std::pair(std::holds_alternative<Wiring>(other.rules.reach), !mayHaveAnswer(other));
    };
    for (const KnownGame &known : games | std::views::drop(isPicked ? games.size() : 1)) {
        const Puzzle other(puzzleLike(known.game.puzzle(), reading).rules, puzzle.initial,
                           puzzle.goal);
        if (other.rules.states == puzzle.rules.states && rankOf(other) < rankOf(puzzle))
            puzzle = other;
    }
    Evidence evidence = evidenceOfPicture(puzzle.rules, reading);
    // Each level may have a picture of its own as the goal.
    evidence.isGoalTold = !puzzle.goal.isPatterned(puzzle.rules);
    evidence.isOrderTold = RuleLearner(first.puzzle(), *first.evidence()).isOrderKnown();

    const auto named =
        std::ranges::find_if(games, [](const KnownGame &known) { return !known.name.isEmpty(); });
    screenshot.arrival.gameName = named == games.end() ? QString() : named->name;
    screenshot.arrival.kind =
        screenshot.arrival.asPress ? Arrival::Kind::OtherPuzzle : Arrival::Kind::Recognised;
    m_workbench.setUp(puzzle, evidence, std::make_shared<Screenshot>(std::move(screenshot)));
}

void ScreenshotIntake::takeAsNewGame(const Screenshot &screenshot)
{
    const Puzzle puzzle = puzzleLike({}, screenshot.reading);
    m_workbench.setUp(puzzle, evidenceOfPicture(puzzle.rules, screenshot.reading),
                      std::make_shared<Screenshot>(screenshot));
}

bool ScreenshotIntake::canReconsider() const
{
    const SharedScreenshot screenshot = screenshotOf(m_document);
    const History::Entry *before = m_document.solveHistory().earlier();
    return screenshot && screenshot->arrival.asPress && before && before->attachment != screenshot;
}

void ScreenshotIntake::reconsider()
{
    Screenshot screenshot = *screenshotOf(m_document);
    m_document.undo();
    if (screenshot.arrival.kind == Arrival::Kind::Surprise) {
        startPuzzle(std::move(screenshot));
        return;
    }
    const PictureReading reading = *readingForPuzzle(screenshot);
    observe(std::move(screenshot), reading);
    m_workbench.setStep(Workbench::Step::Answer);
}

} // namespace lightsout
