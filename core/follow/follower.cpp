#include "core/follow/follower.h"

#include "core/picture/picture_marks.h"
#include "core/picture/picture_options.h"
#include "core/picture/screenshot_intake.h"
#include "core/vision/look_colours.h"

namespace lightsout {

namespace {

using namespace std::chrono_literals;

Error noFrame()
{
    return {Errors::tr("No picture of the screen could be taken.")};
}

QRect widened(const QRect &box, double share)
{
    const int margin = int(share * std::max(box.width(), box.height()));
    return box.adjusted(-margin, -margin, margin, margin);
}

/// The reading with the lights that the player has corrected by hand.
PictureReading withLightsOf(PictureReading reading, const Game &game)
{
    for (int index = 0; const Cell cell : reading.grid.cells()) {
        if (game.rules().hasCell(cell))
            reading.looks.ofCell[index] = reading.stateLooks[game.lights().at(cell)];
        ++index;
    }
    return reading;
}

bool isInSamePlace(const PictureGrid &a, const PictureGrid &b)
{
    const QRectF first = a.corners.boundingRect();
    const QRectF second = b.corners.boundingRect();
    const double off = (first.topLeft() - second.topLeft()).manhattanLength()
                       + (first.bottomRight() - second.bottomRight()).manhattanLength();
    return a.size == b.size && a.shape == b.shape && off < 0.12 * cellSpan(a, a.cells().front());
}

/// Whether these are whole rows or columns of the board, whose others are out of sight.
bool isPartOf(const PictureGrid &piece, const PictureGrid &board)
{
    const auto isOnACell = [&](Cell cell) {
        const std::optional<Cell> same = board.cellAt(piece.centreOf(cell));
        return same
               && QLineF(piece.centreOf(cell), board.centreOf(*same)).length()
                      < 0.1 * cellSpan(board, *same);
    };
    return (piece.size.width == board.size.width) != (piece.size.height == board.size.height)
           && std::ranges::all_of(piece.cells(), isOnACell);
}

} // namespace

Follower::Follower(Session &session, std::shared_ptr<const ScreenSource> source)
    : m_session(session)
    , m_source(std::move(source))
    , m_game(session.document, session.workbench)
{
    connect(&session.document, &Document::changed, this, [this] {
        const SharedScreenshot screenshot = screenshotOf(m_session.document);
        const bool isGone = m_state == State::Choosing
                                ? !screenshot || screenshot->image.cacheKey() != m_stillKey
                                : !screenshot || !m_session.document.isSolving();
        if (isGone)
            stop();
    });
}

std::optional<Error> Follower::choose()
{
    QList<QRect> screens = m_source->screens();
    const QPoint pointer = m_source->pointer().value_or(QPoint());
    std::ranges::partition(screens, [=](const QRect &screen) { return screen.contains(pointer); });
    QList<Still> stills;
    for (const QRect &screen : std::as_const(screens))
        stills << Still::of(*m_source, screen);
    stills.removeIf([](const Still &still) { return still.image.isNull(); });
    if (stills.isEmpty())
        return noFrame();
    setUp(findBoardIn(stills));
    return std::nullopt;
}

std::optional<Error> Follower::choose(const QPolygonF &corners, const QStringList &order)
{
    const QRect box = corners.boundingRect().toAlignedRect();
    const QRect screen = screenAround(box);
    if (!screen.contains(widened(box, -0.05)))
        return Error{Errors::tr("--corners must lie on one screen.")};
    const Still still = Still::of(*m_source, widened(box, 0.1) & screen);
    if (still.image.isNull())
        return noFrame();
    const Screenshot screenshot(still.image,
                                PictureHints{.corners = corners.translated(-still.area.topLeft())});
    // One name gives the goal, and leaves the order of the other looks to be found out.
    const Result<std::vector<int>> looks = orderNamed(screenshot.reading, order, true);
    const std::optional<int> winner = lookNamed(screenshot.reading, order.value(0));
    if (!order.isEmpty() && !looks && (order.size() > 1 || !winner))
        return looks.error();
    setUp({screenshot, still.area});
    const std::optional<PictureReading> shown = shownReading(m_session.document);
    if (order.isEmpty() || !shown)
        return std::nullopt;

    Puzzle puzzle = m_session.workbench.puzzle();
    Evidence evidence = m_session.workbench.evidence();
    const auto stateOf = [&](int look) {
        return matchLooks({screenshot.reading.looks.colours[look]}, evidence.looks)
            .value_or(std::vector{0})
            .front();
    };
    puzzle.goal = puzzle.rules.uniformBoard(stateOf(*winner) % puzzle.rules.states);
    evidence.isGoalTold = true;
    if (looks && !evidence.isOrderTold) {
        std::vector<int> states(looks->size());
        std::ranges::transform(*looks, states.begin(), stateOf);
        reorderStates(puzzle, evidence, states);
        evidence.isOrderTold = true;
    }
    m_session.workbench.commit(puzzle, evidence, Document::EditStep::Continued);
    if (screenshot.reading.isCredible())
        begin();
    return std::nullopt;
}

void Follower::setUp(const FoundOnScreen &found)
{
    stop();
    Document &document = m_session.document;
    document.follow(document.solveHistory());
    if (found.screenshot.reading.isCredible())
        ScreenshotIntake(m_session).startPuzzle(found.screenshot);
    else
        ScreenshotIntake(m_session).takeAsNewGame(found.screenshot);
    m_session.workbench.setStep(Workbench::Step::Board);
    m_stillArea = found.area;
    m_stillKey = found.screenshot.image.cacheKey();
    setState(State::Choosing);
}

bool Follower::begin()
{
    const std::optional<PictureReading> reading = shownReading(m_session.document);
    if (m_state != State::Choosing || !reading || !m_session.workbench.evidence().isGoalTold)
        return false;
    watch({*screenshotOf(m_session.document), m_stillArea},
          withLightsOf(*reading, m_session.document.game()));
    m_session.workbench.setStep(Workbench::Step::Answer);
    return true;
}

void Follower::watch(const FoundOnScreen &found, const PictureReading &reading)
{
    m_grid = found.grid();
    const QRect box = m_grid.corners.boundingRect().toAlignedRect();
    m_box = box & screenAround(box);
    m_watcher.emplace(found.screenshot.image, reading, m_grid.corners.translated(-m_box.topLeft()));
    m_state = State::Watching;
    emit changed();
}

void Follower::stop()
{
    const bool wasFollowing = isFollowing();
    m_watcher.reset();
    setState(State::Off);
    if (wasFollowing)
        m_game.end();
}

void Follower::setState(State state)
{
    if (std::exchange(m_state, state) == state)
        return;
    m_searcher.stop();
    m_searchedHash = 0;
    emit changed();
}

void Follower::look(BoardWatcher::Time now, const QRect &ownWindow)
{
    if (!isFollowing())
        return;
    QImage frame = m_source->grab(m_box);
    if (frame.isNull()) {
        frame = QImage(m_box.size().expandedTo({1, 1}), QImage::Format_RGB32);
        frame.fill(Qt::black);
    }
    const std::optional<QPoint> pointer = m_source->pointer();
    const std::optional<Sighting> sighting = m_watcher->see(
        frame, pointer ? std::optional(QPointF(*pointer - m_box.topLeft())) : std::nullopt, now);
    const std::optional<Attribution::Kind> change =
        sighting ? m_game.take(*sighting, frame, now) : Attribution::Kind::Unchanged;
    const bool isHidden = m_watcher->state() == BoardWatcher::State::Hidden;
    // A search waits for the next frame, which has none of our rings.
    if (!change)
        takeOtherBoard({Screenshot(frame, sighting->reading), m_box});
    else if (change == Attribution::Kind::NextLevel)
        setState(State::Measuring);
    else if (isHidden && m_state != State::Lost)
        setState(State::Lost);
    else if (isHidden || m_state == State::Measuring)
        searchAgain(now, ownWindow);
    else
        setState(State::Watching);
}

BoardWatcher::Time Follower::interval() const
{
    return m_watcher && m_watcher->state() == BoardWatcher::State::Changing ? 30ms : 100ms;
}

void Follower::searchAgain(BoardWatcher::Time now, const QRect &ownWindow)
{
    constexpr auto timeBetweenSearches = 700ms;
    if (m_searcher.isBusy() || (m_searchedHash != 0 && now - m_searchedAt < timeBetweenSearches))
        return;
    m_searchedAt = now;
    // A small board is found more surely in its surroundings than on a whole screen.
    QList<Still> stills{Still::of(*m_source, widened(m_box, 0.7) & screenAround(m_box), ownWindow)};
    for (const QRect &screen : m_source->screens())
        stills << Still::of(*m_source, screen, ownWindow);
    stills.removeIf([](const Still &still) { return still.image.isNull(); });
    std::size_t hash = 1;
    for (const Still &still : std::as_const(stills))
        hash = qHashBits(still.image.constBits(), still.image.sizeInBytes(), hash);
    if (stills.isEmpty() || std::exchange(m_searchedHash, hash) == hash)
        return;

    const PictureReading earlier = m_watcher->reading();
    m_searcher.start([=](const StopCheck &) { return findBoardIn(stills, earlier); },
                     [this, still = m_watcher->stillSince()](const FoundOnScreen &found) {
                         if (m_state == State::Measuring)
                             takeMeasured(found);
                         else if (m_watcher->stillSince() == still
                                  || !isInSamePlace(found.grid(), m_grid))
                             takeFound(found);
                     });
}

void Follower::takeMeasured(const FoundOnScreen &found)
{
    const PictureGrid grid = found.grid();
    if (found.screenshot.followsEarlier && grid.size.cellCount() > m_grid.size.cellCount()
        && grid.cellAt(m_grid.corners.boundingRect().center()))
        takeOtherBoard(found);
    else
        setState(State::Watching);
}

void Follower::takeFound(const FoundOnScreen &found)
{
    const PictureReading &reading = found.screenshot.reading;
    const bool isHere = isInSamePlace(found.grid(), m_grid);
    if (!found.screenshot.followsEarlier) {
        if (isHere && reading.isSure() && m_watcher->mayShowNewLook())
            takeOtherBoard(found);
    } else if (isHere) {
        m_watcher->acceptLooks(reading.looks.ofCell);
    } else if (reading.grid.size == m_grid.size
               && m_game.take({.reading = reading, .wasDisturbed = true}, found.screenshot.image,
                              m_searchedAt)) {
        watch(found, reading);
    } else if (!isPartOf(found.grid(), m_grid)) {
        takeOtherBoard(found);
    }
}

/// The same game with another size, other holes or a further look. The same colour wins.
void Follower::takeOtherBoard(const FoundOnScreen &found)
{
    const Puzzle old = m_session.workbench.puzzle();
    const std::vector<Rgb> oldLooks = m_session.workbench.evidence().looks;
    ScreenshotIntake(m_session).startPuzzle(found.screenshot);
    const Evidence evidence = m_session.workbench.evidence();
    const Rules rules = m_session.workbench.puzzle().rules;
    if (!evidence.isGoalTold) {
        const std::optional<int> state = old.goal.commonState(old.rules);
        Goal goal = Goal::ofKind(Goal::Kind::Same, rules);
        // A goal whose colour had not been seen is the look that has just appeared.
        const auto isWinner = [&](Rgb colour) {
            const bool wasSeen = matchLooks({oldLooks[*state]}, evidence.looks).has_value();
            return wasSeen ? matchLooks({colour}, oldLooks) == std::vector{*state}
                           : !matchLooks({colour}, oldLooks);
        };
        if (state)
            goal = rules.uniformBoard(
                int(std::ranges::find_if(evidence.looks, isWinner) - evidence.looks.begin())
                % rules.states);
        m_session.workbench.setGoal(goal, Document::EditStep::Continued);
    }
    watch(found, shownReading(m_session.document).value_or(found.screenshot.reading));
    m_session.workbench.setStep(Workbench::Step::Answer);
}

QRect Follower::screenAround(const QRect &box) const
{
    for (const QRect &screen : m_source->screens()) {
        if (screen.contains(box.center()))
            return screen;
    }
    return {};
}

} // namespace lightsout
