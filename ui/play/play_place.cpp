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
                Command::ShowPress, Command::Solution, Command::PlayOut});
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
            auto *dialog = new NewGameDialog(modelForNext(m_document.game()), m_session.dealer,
                                             m_session.preferences, window());
            connect(dialog, &NewGameDialog::fractalChosen, this, [this](Size size) {
                m_document.start(Game(Puzzle::classic(Rules::classic(size).litBoard())));
                m_session.adviser.setOverlayShown(true);
            });
            showDialog(dialog);
        });
    add(Command::NextPuzzle, tr("Ne&xt Puzzle"), {Qt::Key_N}, [this] { m_session.playNext(); });
    add(Command::Restart, tr("&Restart"), {Qt::CTRL | Qt::Key_R}, [this] { m_document.restart(); });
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
    addCheckable(Command::Pencil, tr("Try Mo&ves in Pencil"), {Qt::Key_V}, [this](bool pencilling) {
        emit gameRequested();
        // A hint speaks of the lights as they really are.
        if (pencilling)
            m_session.adviser.dismissHint();
        m_document.setPencilling(pencilling);
    });
    add(Command::PressMarks, tr("Press My Mar&ks"), {Qt::SHIFT | Qt::Key_V},
        [this] { m_document.pressPencilMarks(); });
    add(Command::PencilMark, tr("Pencil &Mark"), {Qt::Key_M}, [this] {
        emit gameRequested();
        BoardView *board = boardInSight(window())->board();
        board->showCursor();
        m_document.cyclePencilMark(board->cursorCell());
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
    add(Command::Hint, {}, {Qt::Key_H}, [this] { askForHint(m_session.adviser.nextHintStep()); });
    add(Command::ShowPress, {}, {Qt::SHIFT | Qt::Key_H},
        [this] { askForHint(Adviser::HintStep::Press); });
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

void PlayPlace::askForHint(Adviser::HintStep step)
{
    m_session.playback.stop();
    emit gameRequested();
    if (m_document.isPencilling())
        emit notified(tr("A hint speaks of the real lights. Your marks are kept."));
    m_document.setPencilling(false);
    const bool wasAssisted = m_document.game().isAssisted();
    m_session.adviser.requestHint(step);
    if (const Game &game = m_document.game(); game.isScored() && game.isAssisted() && !wasAssisted)
        emit notified(tr("With help, this try earns one star."));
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
    const bool canMark = !m_document.isSolving() && !game.isWon();
    const bool canPlan = canMark && !game.rules().isOrdered();
    action(Command::PencilMark)->setEnabled(canMark);
    action(Command::Pencil)->setEnabled(canPlan);
    action(Command::Pencil)->setChecked(m_document.isPencilling());
    action(Command::PressMarks)->setEnabled(canPlan && !game.pencil().presses.isDark());
    action(Command::ClearPencil)->setEnabled(!game.pencil().isEmpty());
    for (const Command id : {Command::Hint, Command::ShowPress, Command::PlayOut})
        action(id)->setEnabled(adviser.canHelp());
    setActionText(action(Command::Hint), adviser.nextHintStep() == Adviser::HintStep::Press
                                             ? withCostOfHelp(tr("&Hint"), game)
                                             : tr("&Hint"));
    setActionText(action(Command::ShowPress), withCostOfHelp(tr("Show the &Next Press"), game));
    action(Command::Solution)->setEnabled(adviser.canHelp() || adviser.isOverlayShown());
    action(Command::Solution)->setChecked(adviser.isOverlayShown());
    action(Command::PlayOut)->setChecked(m_session.playback.isRunning());
    action(Command::Review)->setEnabled(game.isWon() && !m_document.isSolving());
}

} // namespace lightsout
