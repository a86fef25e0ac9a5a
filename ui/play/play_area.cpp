#include "ui/play/play_area.h"

#include "core/text/wording.h"
#include "ui/play/chase_notes_view.h"
#include "ui/play/game_header.h"
#include "ui/play/hint_card.h"
#include "ui/play/win_banner.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace lightsout {

PlayArea::PlayArea(Session &session, const ActionSet &actions)
    : m_document(session.document)
    , m_adviser(session.adviser)
    , m_scores(session.scores)
    , m_header(
          new GameHeader(session.document, session.adviser, session.scores, session.preferences))
    , m_banner(new WinBanner(session.document, session.adviser, session.scores, session.preferences,
                             actions))
    , m_hintCard(new HintCard(session.adviser, actions))
    , m_notes(new ChaseNotesView(session.document, session.scores))
    , m_firstLevel(actionButton(actions.action(Command::ContinueLevels), tr("Start with level 1"),
                                "primary"))
    , m_board(new GameBoard(session.document, session.adviser, session.lessonOverlay,
                            session.preferences))
    , m_zoomBar(makeZoomBar(actions))
    , m_buttons(makeButtons(actions))
{
    QVBoxLayout *column = layOutPage(this);
    // The three are as high as each other, unless their text needs more.
    for (QWidget *part : std::initializer_list<QWidget *>{m_header, m_banner, m_hintCard}) {
        part->setMinimumHeight(fontMetrics().height() * 19 / 4);
        column->addWidget(part);
    }
    m_banner->hide();
    m_firstLevel->setObjectName("firstLevel");
    auto *middle = new QHBoxLayout;
    middle->addWidget(m_board, 1);
    middle->addWidget(m_notes);
    column->addLayout(middle, 1);
    column->addWidget(m_zoomBar);
    auto *centred = new QHBoxLayout;
    centred->addStretch(0);
    centred->addWidget(m_buttons, 1);
    centred->addStretch(0);
    column->addLayout(centred);
    setFocusProxy(m_board);

    connect(board(), &BoardView::wellChanged, this, &PlayArea::alignWithBoard);
    connect(&m_document, &Document::pressed, this, [this, &session] {
        if (session.scores.finishedChapter())
            board()->playEffect(BoardEffects::Kind::Sparks, m_document.game().lastMove());
    });
    connect(&session.adviser, &Adviser::changed, this, &PlayArea::refresh);
    connect(&m_document, &Document::annotated, this, &PlayArea::refresh);
    connect(&m_scores, &Scorekeeper::changed, this, &PlayArea::refresh);
    refresh();
}

void PlayArea::resizeEvent(QResizeEvent *)
{
    refresh();
}

void PlayArea::keyPressEvent(QKeyEvent *event)
{
    // A finished board passes its keys on. Holding Enter down must not skip the banner.
    if (isEnter(event->key()) && !event->isAutoRepeat() && m_banner->isVisible())
        m_banner->takeNextStep();
    else
        QWidget::keyPressEvent(event);
}

QWidget *PlayArea::makeZoomBar(const ActionSet &actions)
{
    const auto zoomButton = [&actions](Command command, const QString &text) {
        QAction *action = actions.action(command);
        QPushButton *button = actionButton(action, text);
        button->setAccessibleName(plainText(*action));
        return button;
    };
    auto *bar = new QWidget;
    bar->setLayout(new FlowLayout(
        {besideButtons(
             paragraph(tr("%1+wheel zooms. The wheel or %2+drag pans.")
                           .arg(modifierText(Qt::ControlModifier), modifierText(Qt::ShiftModifier)),
                       "secondary")),
         rowOf({zoomButton(Command::ZoomOut, "−"), zoomButton(Command::ZoomIn, "+"),
                zoomButton(Command::ZoomToFit, tr("Fit"))})}));
    return bar;
}

QWidget *PlayArea::makeButtons(const ActionSet &actions)
{
    auto *buttons = new QWidget;
    auto *help = new QMenu(buttons);
    help->addActions({actions.action(Command::ShowPress), actions.action(Command::Solution),
                      actions.action(Command::PlayOut)});
    QPushButton *more = menuButton("moreHelp", {}, help);

    more->setAccessibleName(tr("More help"));
    more->setToolTip(tr("The next press, the whole solution, or playing it out"));
    m_hint = actionButton(actions.action(Command::Hint), {});
    QWidget *hint = rowOf({m_hint, more});
    hint->layout()->setSpacing(0);

    QAction *pencilling = actions.action(Command::Pencil);
    QPushButton *pencil = actionButton(pencilling, tr("Pencil"));
    pencil->setCheckable(true);
    connect(pencilling, &QAction::toggled, pencil, &QPushButton::setChecked);
    m_newGame = actionButton(actions.action(Command::NewGame), tr("New game"));

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    buttons->setLayout(
        new FlowLayout({actionButton(actions.action(Command::Undo), tr("Undo")),
                        actionButton(actions.action(Command::Restart), tr("Restart")), hint, pencil,
                        actionButton(actions.action(Command::PressMarks), tr("Press my marks")),
                        gap, m_firstLevel, m_newGame}));
    return buttons;
}

void PlayArea::refresh()
{
    const Game &game = m_document.game();
    const bool hasHint = m_adviser.hint().has_value();
    const bool losesKeyboard = m_banner->isHidden() == game.isWon()
                               || (!hasHint && m_hintCard->isAncestorOf(window()->focusWidget()));
    if (losesKeyboard && isVisible())
        setFocus();
    m_header->setVisible(!game.isWon() && !hasHint);
    m_banner->setVisible(game.isWon());
    m_hintCard->setVisible(hasHint);
    if (hasHint)
        m_hintCard->refresh(width() < 28 * fontMetrics().height());
    m_notes->setVisible(width() > 40 * fontMetrics().height() && m_notes->suitsGame());
    if (!m_notes->isHidden())
        m_notes->refresh();

    const int cost =
        m_adviser.nextHintStep() == Adviser::HintStep::Press ? starsLostByHelp(game) : 0;
    m_hint->setText(cost > 0 ? withCostOfHelp(tr("Hint"), game) : tr("Hint"));
    m_hint->setAccessibleName(cost > 0 ? tr("Hint, which costs %n star(s)", nullptr, cost)
                                       : tr("Hint"));
    const Level *suggested = m_scores.suggestedLevel();
    m_firstLevel->setVisible(!game.isScored() && m_scores.progress().levels.empty() && suggested
                             && suggested->number == 1);
    m_newGame->setVisible(m_firstLevel->isHidden());
    m_zoomBar->setVisible(game.rules().size.cellCount() > maxCells);
}

void PlayArea::alignWithBoard()
{
    m_buttons->setMaximumWidth(
        std::max(int(board()->boardGeometry().well().width()), 50 * fontMetrics().height()));
}

} // namespace lightsout
