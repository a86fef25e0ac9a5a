#include "ui/solve/start_page.h"

#include "core/picture/screenshot_intake.h"
#include "core/text/names.h"
#include "ui/board/picture_card.h"
#include "ui/solve/game_naming.h"
#include "ui/solve/kept_picture_view.h"
#include "ui/solve/puzzle_kinds.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace lightsout {

StartPage::StartPage(Session &session, ActionSet &actions)
    : m_session(session)
    , m_document(session.document)
    , m_actions(actions)
    , m_back(quietButton("backToPuzzle", tr("Back to my puzzle ›")))
    , m_markBoard(quietButton("markBoard", tr("Mark the board in it…")))
    , m_header(new PageHeader({}, {}, {m_markBoard, m_back}))
    , m_dropZone(makeDropZone())
    , m_keptPicture(new KeptPictureView)
    , m_myGamesHeading(heading(tr("My games")))
    , m_myGames(new CardGrid(10, 4))
    , m_recentHeading(heading(tr("Recent puzzles")))
    , m_recent(new CardGrid(7, 6))
{
    m_keptPicture->setFixedHeight(12 * fontMetrics().height());
    m_first = scrollingPage(m_header, {m_dropZone, m_keptPicture, m_myGamesHeading, m_myGames,
                                       heading(tr("Or pick what it looks like")), makeKinds(),
                                       m_recentHeading, m_recent});
    showPage(m_first);

    // Starting over is a step that Undo takes back.
    connect(m_back, &QPushButton::clicked, &m_document, &Document::undo);
    connect(m_markBoard, &QPushButton::clicked, this,
            [this] { ScreenshotIntake(m_session).takeAsNewGame(*keptPictureOf(m_document)); });
    connect(&m_document, &Document::changed, this, &StartPage::refresh);
    connect(&session.myGames, &MyGames::changed, this, &StartPage::refresh);
}

void StartPage::showEvent(QShowEvent *)
{
    refresh();
}

void StartPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && currentWidget() == m_knownGames)
        showPage(m_first);
    else
        PageStack::keyPressEvent(event);
}

QWidget *StartPage::makeDropZone()
{
    QPushButton *follow =
        actionButton(m_actions.action(Command::Follow), tr("Follow my game"), "primary");
    follow->setFont(scaledFont(1.25, QFont::DemiBold));
    QLabel *following = paragraph(
        tr("We watch your game on the screen, learn its rule, and ring each tile to press."));
    following->setAlignment(Qt::AlignCenter);
    QLabel *invitation =
        paragraph(tr("Or paste or drop a screenshot, or the board as text"), "secondary");
    invitation->setAlignment(Qt::AlignCenter);
    QPushButton *fromPlay = quietButton("takeFromPlay", tr("Take the board from Play"));
    connect(fromPlay, &QPushButton::clicked, this, [this] {
        m_document.follow(m_document.playHistory());
        m_actions.action(Command::CarryOver)->trigger();
    });
    auto *paste = m_actions.action(Command::Paste);
    auto *buttons = new FlowLayout(
        {actionButton(paste, tr("Paste (%1)").arg(keyText(*paste))),
         actionButton(m_actions.action(Command::Open), tr("Open a file…")), fromPlay},
        Qt::AlignHCenter);

    auto *zone = new QFrame;
    zone->setObjectName("dropZone");
    setRole(zone, "card");
    auto *column = new QVBoxLayout(zone);
    column->setContentsMargins(18, 18, 18, 16);
    column->setSpacing(8);
    column->addWidget(follow, 0, Qt::AlignHCenter);
    column->addWidget(following);
    column->addSpacing(8);
    column->addWidget(invitation);
    column->addLayout(buttons);
    return zone;
}

QWidget *StartPage::makeKinds()
{
    auto *grid = new CardGrid(9, 5);
    for (const auto &[key, start, sample] : puzzleKinds()) {
        // No two locks are wired alike.
        const Evidence known{.firstRule = start.rules, .isRuleTold = !start.isLock()};
        grid->addCard(
            makeCard("kind_" + key, kindName(start), Game::inSolve(start, known), sample));
    }
    const Preset &merlin = *std::ranges::find(presets(), QString("merlin"), &Preset::key);
    auto *known =
        new PictureCard("knownGames", tr("Known games…"), {merlin.design(), merlin.goal.board()});
    connect(known, &PictureCard::clicked, this, [this] {
        m_knownGames = m_knownGames ? m_knownGames : makeKnownGames();
        showPage(m_knownGames);
    });
    grid->addCard(known);
    return grid;
}

QWidget *StartPage::makeKnownGames()
{
    auto *grid = new CardGrid(13, 5);
    for (const Preset &preset : presets()) {
        const Puzzle puzzle = preset.puzzle();
        PictureCard *card = makeCard(QString("known_") + preset.key, presetName(preset),
                                     Game::inSolve(puzzle), withSampleLights(puzzle));
        card->setCaption(presetDescription(preset));
        grid->addCard(card);
    }
    QPushButton *back = quietButton("backToStart", tr("‹ Back"));
    connect(back, &QPushButton::clicked, this, [this] { showPage(m_first); });
    return scrollingPage(
        new PageHeader(tr("Known games"), tr("Pick the one that works like yours."), {back}),
        {grid});
}

PictureCard *StartPage::makeCard(const QString &name, const QString &title, const Game &game,
                                 const Puzzle &picture)
{
    BoardScene scene{picture, picture.initial};
    if (picture.form() != Form::Tiles)
        scene.marks.goal = goalMarks(picture);
    if (game.evidence())
        scene.colours = game.evidence()->looks;
    auto *card = new PictureCard(name, title, scene);
    connect(card, &PictureCard::clicked, this,
            [=, this] { m_document.setUp(game, m_document.attachment()); });
    return card;
}

PictureCard *StartPage::makeGameCard(const QString &name, const KnownGame &known)
{
    PictureCard *card =
        makeCard(name, titleOf(known), known.game, withSampleLights(known.game.puzzle()));
    card->setCaption(captionOf(known.game));

    auto *menu = new QMenu(card);
    menu->addAction(tr("Re&name…"), this,
                    [=, this] { askForGameName(window(), m_session.myGames, known); });
    menu->addAction(tr("&Remove…"), this, [=, this] {
        ask(window(), tr("Remove “%1”?").arg(titleOf(known)),
            tr("Its rule, its goal and its colours are forgotten."),
            {{.text = tr("&Remove"),
              .perform = [=, this] { m_session.myGames.remove(known); },
              .destroysWork = true}});
    });
    QPushButton *more = menuButton(name + "Menu", "⋯", menu);
    setRole(more, "corner");
    more->setFixedSize(28, 26);
    more->setAccessibleName(tr("Rename or remove “%1”").arg(titleOf(known)));
    auto *corner = new QHBoxLayout(card);
    corner->setContentsMargins(4, 4, 4, 4);
    corner->addWidget(more, 0, Qt::AlignTop | Qt::AlignRight);
    return card;
}

void StartPage::refresh()
{
    if (!isVisible() || !m_document.isBlank())
        return;
    const SharedScreenshot kept = keptPictureOf(m_document);
    m_header->setTitle(kept ? tr("No board was found in the picture")
                            : tr("Stuck in another game?"));
    m_header->instruction()->setText(
        kept ? tr("Pick what your puzzle looks like. The picture stays beside it, to copy from.")
             : tr("Show us the puzzle, and get the fewest presses that solve it."));
    m_keptPicture->setScreenshot(kept);
    m_markBoard->setVisible(kept != nullptr);
    m_dropZone->setVisible(!kept);
    m_back->setVisible(m_document.canUndo());

    m_myGames->clear();
    for (const KnownGame &known : m_session.myGames.all())
        m_myGames->addCard(makeGameCard("myGame" + QString::number(m_myGames->count()), known));
    m_recent->clear();
    constexpr int mostRecent = 6;
    const std::vector<Game> recent = m_session.autosaver.recentInSolve();
    for (const Game &game : recent | std::views::take(mostRecent))
        m_recent->addCard(makeCard("recent" + QString::number(m_recent->count()),
                                   capitalised(boardName(game.design())), game,
                                   game.remainingPuzzle()));
    for (const auto &[title, cards] :
         {std::pair{m_myGamesHeading, m_myGames}, {m_recentHeading, m_recent}}) {
        title->setVisible(cards->count() > 0);
        cards->setVisible(cards->count() > 0);
    }
    showPage(m_first);
}

} // namespace lightsout
