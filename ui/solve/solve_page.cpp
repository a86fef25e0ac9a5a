#include "ui/solve/solve_page.h"

#include "core/text/names.h"
#include "ui/board/picture_card.h"
#include "ui/solve/match_page.h"
#include "ui/solve/puzzle_kinds.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace lightsout {

SolvePage::SolvePage(Session &session, PictureEditor &pictureEditor, ActionSet &actions)
    : m_session(session)
    , m_document(session.document)
    , m_pictureEditor(pictureEditor)
    , m_actions(actions)
{
    connect(&m_document, &Document::replaced, this, &SolvePage::refresh);
    refresh();
}

void SolvePage::showEvent(QShowEvent *)
{
    refresh();
}

void SolvePage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && currentWidget() == m_knownGames)
        showPage(m_start);
    else
        PageStack::keyPressEvent(event);
}

QWidget *SolvePage::makeStart()
{
    auto *grid = new CardGrid(10, 4);
    for (const auto &[key, start, sample] : puzzleKinds())
        grid->addCard(makeCard("kind_" + key, kindName(start), start, sample));
    const Preset &merlin = *std::ranges::find(presets(), QString("merlin"), &Preset::key);
    auto *known =
        new PictureCard("knownGames", tr("Known games…"), {merlin.design(), merlin.goal.board()});
    connect(known, &PictureCard::clicked, this, [this] {
        m_knownGames = m_knownGames ? m_knownGames : makeKnownGames();
        showPage(m_knownGames);
    });
    grid->addCard(known);

    // Starting over is a step that Undo takes back.
    QPushButton *back = quietButton("backToPuzzle", tr("Back to my puzzle ›"));
    connect(back, &QPushButton::clicked, &m_document, &Document::undo);
    auto *header =
        new PageHeader(tr("Stuck in another game?"),
                       tr("Show us the puzzle, and get the fewest presses that solve it."), {back});
    const auto offerWayBack = [=, this] { back->setVisible(m_document.canUndo()); };
    connect(&m_document, &Document::changed, back, offerWayBack);
    offerWayBack();
    return scrollingPage(header, {makeDropZone(), heading(tr("Or pick what it looks like")), grid});
}

QWidget *SolvePage::makeDropZone()
{
    QLabel *invitation = paragraph(tr("Paste or drop a screenshot, or the board as text"));
    invitation->setFont(scaledFont(1.25, QFont::DemiBold));
    invitation->setAlignment(Qt::AlignCenter);
    QPushButton *fromPlay = quietButton("takeFromPlay", tr("Take the board from Play"));
    connect(fromPlay, &QPushButton::clicked, this, [this] {
        m_document.follow(m_document.playHistory());
        m_actions.action(Command::CarryOver)->trigger();
    });
    auto *paste = m_actions.action(Command::Paste);
    auto *buttons = new FlowLayout(
        {actionButton(paste, tr("Paste (%1)").arg(keyText(*paste)), "primary"),
         actionButton(m_actions.action(Command::Open), tr("Open a file…")), fromPlay},
        Qt::AlignHCenter);

    auto *zone = new QFrame;
    zone->setObjectName("dropZone");
    setRole(zone, "card");
    auto *column = new QVBoxLayout(zone);
    column->setContentsMargins(18, 24, 18, 20);
    column->setSpacing(14);
    column->addWidget(invitation);
    column->addLayout(buttons);
    return zone;
}

QWidget *SolvePage::makeKnownGames()
{
    auto *grid = new CardGrid(13, 5);
    for (const Preset &preset : presets()) {
        const Puzzle puzzle = preset.puzzle();
        PictureCard *card = makeCard(QString("known_") + preset.key, presetName(preset), puzzle,
                                     withSampleLights(puzzle));
        card->setCaption(presetDescription(preset));
        grid->addCard(card);
    }
    QPushButton *back = quietButton("backToStart", tr("‹ Back"));
    connect(back, &QPushButton::clicked, this, [this] { showPage(m_start); });
    return scrollingPage(
        new PageHeader(tr("Known games"), tr("Pick the one that works like yours."), {back}),
        {grid});
}

PictureCard *SolvePage::makeCard(const QString &name, const QString &title, const Puzzle &puzzle,
                                 const Puzzle &picture)
{
    auto *card = new PictureCard(name, title, {picture, picture.initial});
    connect(card, &PictureCard::clicked, this, [=, this] { m_document.setUp(puzzle); });
    return card;
}

void SolvePage::refresh()
{
    if (!m_document.isSolving())
        return;
    QWidget *&page = m_document.isBlank() ? m_start : m_match;
    if (!page)
        page = m_document.isBlank() ? makeStart()
                                    : new MatchPage(m_session, m_pictureEditor, m_actions);
    if (page != currentWidget())
        showPage(page);
}

} // namespace lightsout
