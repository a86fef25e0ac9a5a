#include "ui/play/play_place.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_scroller.h"
#include "ui/play/new_game_dialog.h"
#include "ui/play/play_page.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/reveal.h"

namespace lightsout {

PlayPlace::PlayPlace(Session &session, std::function<QWidget *()> makeSolverView,
                     CommandWindow *window)
    : Place({PlaceId::Play, tr("Play", "a place"), tr("Pla&y")}, window)
    , m_session(session)
    , m_document(session.document)
    , m_makeSolverView(std::move(makeSolverView))
{
    addGameActions();
    addMoveActions();
    addHelpActions();
    needPuzzle({Command::Restart, Command::RemoveRepeats, Command::ClearPencil, Command::Hint,
                Command::Nudge, Command::Solution, Command::PlayOut});
    beginGroup(Menu::View, 3);
    // PlayPage connects to this action, and enables it while the page is in sight.
    addCheckable(Command::SidePanel, tr("Side &Panel"), {Qt::CTRL | Qt::Key_B}, [](bool) {
    })->setEnabled(false);

    connect(&session.adviser, &Adviser::changed, this, &PlayPlace::refresh);
    connect(&session.playback, &Playback::runningChanged, this, &PlayPlace::refresh);
    connect(&m_document, &Document::annotated, this, &PlayPlace::refresh);
    connect(&m_document, &Document::moveLimitReached, this, [this] {
        emit notified(tr("A game can have at most %L1 moves. Undo, remove repeats or restart.")
                          .arg(Game::maxMoves));
    });
    connect(&m_document, &Document::pressRefused, this,
            [this](Press press) { emit notified(whyRefused(press)); });
    connect(&session.dealer, &Dealer::failed, this, [window](const Error &error) {
        if (!window->findChild<NewGameDialog *>())
            showProblem(window, tr("No new puzzle could be dealt."), describe(error));
    });
    refresh();
}

QWidget *PlayPlace::makePage()
{
    m_page = new PlayPage(m_session, *this, m_makeSolverView);
    return m_page;
}

void PlayPlace::addGameActions()
{
    beginGroup(Menu::Game, 1);
    add(Command::NewGame, tr("&New Game…"), standard(QKeySequence::New, Qt::CTRL | Qt::Key_N),
        [this] {
            showDialog(new NewGameDialog(m_document.game().puzzle(), m_session.dealer,
                                         m_session.preferences, window()));
        });
    add(Command::NextPuzzle, tr("Ne&xt Puzzle"), {Qt::Key_N}, [this] { m_session.playNext(); });
    add(Command::Restart, tr("&Restart"), {Qt::CTRL | Qt::Key_R}, [this] { m_document.restart(); });

    // Each side is one less than a number with many factors of two, and has only one solution.
    beginSubmenu(tr("All-On &Fractal"));
    for (const int side : {127, 223, 255, 447, 511, 895}) {
        add("fractal" + QString::number(side), sizeText({side, side}), {}, [this, side] {
            m_document.start(Game(Puzzle::classic(Rules::classic({side, side}).litBoard())));
            m_session.adviser.setOverlayShown(true);
        });
    }

    beginGroup(Menu::Game, 3);
    beginSubmenu(tr("Re&peats in Free Play"));
    for (int repeats = setting::allowance.lowest; repeats <= setting::allowance.highest; ++repeats)
        addChoice("allow" + QString::number(repeats), allowanceName(repeats), m_session.preferences,
                  setting::allowance, repeats);
}

void PlayPlace::addMoveActions()
{
    beginGroup(Menu::Edit, 1);
    add(Command::Undo, tr("&Undo"), standard(QKeySequence::Undo, Qt::CTRL | Qt::Key_Z),
        [this] { undo(); });
    add(Command::Redo, tr("&Redo"), standard(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
        [this] { m_document.redo(); });
    add(Command::RemoveRepeats, tr("Remove Re&peats"), {}, [this] { m_document.removeRepeats(); });

    beginGroup(Menu::Edit, 3);
    add(Command::Pencil, tr("Pencil &Mark"), {Qt::Key_M}, [this] {
        emit gameRequested();
        BoardView *board = boardInSight(window())->board();
        board->showCursor();
        m_document.togglePencilMark(board->cursorCell());
    });
    add(Command::ClearPencil, tr("C&lear the Pencil Marks"), {Qt::SHIFT | Qt::Key_M},
        [this] { m_document.clearPencilMarks(); });
}

void PlayPlace::addHelpActions()
{
    const auto revealing = [this](auto perform) {
        return [this, perform](bool checked = false) {
            revealThen(window(), m_session.adviser, [=] { perform(checked); });
            // A checkable action has toggled itself, whatever the player will answer.
            refresh();
        };
    };
    beginGroup(Menu::Solver, 1);
    add(Command::Hint, {}, {Qt::Key_H}, [this] { askForHint(Adviser::HintKind::Button); });
    add(Command::Nudge, {}, {Qt::SHIFT | Qt::Key_H},
        [this] { askForHint(Adviser::HintKind::Row); });
    addCheckable(Command::Solution, tr("Show the &Solution"), {Qt::Key_S},
                 revealing([this](bool shown) {
                     // Solve and Watch show the overlay too.
                     if (std::ranges::none_of(window()->findChildren<BoardView *>("board"),
                                              &QWidget::isVisible))
                         emit gameRequested();
                     m_session.playback.stop();
                     m_session.adviser.setOverlayShown(shown);
                 }));
    addCheckable(Command::PlayOut, tr("Play It &Out"), {Qt::Key_D}, revealing([this](bool play) {
                     emit gameRequested();
                     if (play)
                         m_session.playback.start();
                     else
                         m_session.playback.stop();
                 }));
    add(Command::Review, tr("Re&view the Game"), {Qt::Key_R}, revealing([this](bool) {
            emit placeRequested(PlaceId::Play);
            m_page->showMoves();
        }));
}

void PlayPlace::undo()
{
    const bool leavesGame = m_document.game().cursor() == 0;
    m_document.undo();
    if (leavesGame && !m_document.isSolving())
        emit notified(tr("Undo went back to the previous game (%1).")
                          .arg(gameTitle(m_document.game().origin())));
}

void PlayPlace::askForHint(Adviser::HintKind kind)
{
    m_session.playback.stop();
    emit gameRequested();
    if (const Game &game = m_session.document.game(); game.isScored() && !game.isAssisted())
        emit notified(tr("With help, this try earns one star."));
    // A row says nothing on a ring or a cube, or where the buttons go by their names.
    const Rules &rules = m_document.game().rules();
    m_session.adviser.requestHint(rules.isRing() || !rules.tiling()->isFlat()
                                          || m_document.game().design().appearance.hasNames()
                                      ? Adviser::HintKind::Button
                                      : kind);
}

QString PlayPlace::whyRefused(Press press) const
{
    const Game &game = m_document.game();
    const Rules &rules = game.rules();
    const Cell cell = press.button;
    if (rules.isButton(cell)) {
        if (press.direction < 0 && !rules.bothWays)
            return tr("That goes one way only.");
        if (const std::optional<Cell> light = rules.blockingLight(game.lights(), press))
            return tr("That is stuck: %1 would pass its end.")
                .arg(placeText(*light, game.design()));
        return game.neededValue() == 1 ? tr("Only a lit light can be pressed now.")
                                       : tr("Only a dark light can be pressed now.");
    }
    if (rules.canBeButton(cell))
        return tr("Pressing that changes nothing.");
    return rules.hasLevers() ? tr("That is a lamp. Press one of the levers below.")
                             : tr("That light is locked: it changes, but cannot be pressed.");
}

void PlayPlace::refresh()
{
    const Game &game = m_document.game();
    const Adviser &adviser = m_session.adviser;
    action(Command::Undo)->setEnabled(m_document.canUndo());
    action(Command::Redo)->setEnabled(m_document.canRedo());
    action(Command::Restart)
        ->setEnabled(!game.moves().empty() || (game.isScored() && game.isAssisted()));
    action(Command::RemoveRepeats)->setEnabled(m_document.canRemoveRepeats());
    action(Command::Pencil)->setEnabled(!m_document.isSolving() && !game.isWon());
    action(Command::ClearPencil)->setEnabled(!game.pencilMarks().isDark());
    for (const Command id : {Command::Hint, Command::Nudge, Command::PlayOut})
        action(id)->setEnabled(adviser.canHelp());
    setActionText(action(Command::Hint), withCostOfHelp(tr("&Hint"), game));
    setActionText(action(Command::Nudge), withCostOfHelp(tr("&Nudge"), game));
    action(Command::Solution)->setEnabled(adviser.canHelp() || adviser.isOverlayShown());
    action(Command::Solution)->setChecked(adviser.isOverlayShown());
    action(Command::PlayOut)->setChecked(m_session.playback.isRunning());
    action(Command::Review)->setEnabled(game.isWon() && !m_document.isSolving());
}

} // namespace lightsout
