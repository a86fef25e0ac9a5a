#include "ui/play/play_area.h"

#include "core/text/wording.h"
#include "ui/play/game_header.h"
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
    , m_header(
          new GameHeader(session.document, session.adviser, session.scores, session.preferences))
    , m_banner(new WinBanner(session.document, session.adviser, session.scores, session.preferences,
                             actions))
    , m_board(new GameBoard(session.document, session.adviser, session.lessonOverlay,
                            session.preferences))
    , m_zoomBar(makeZoomBar(actions))
    , m_buttons(makeButtons(actions))
{
    QVBoxLayout *column = layOutPage(this);
    // The two are as high as each other, unless their text needs more.
    for (QWidget *part : std::initializer_list<QWidget *>{m_header, m_banner}) {
        part->setMinimumHeight(fontMetrics().height() * 19 / 4);
        column->addWidget(part);
    }
    m_banner->hide();
    column->addWidget(m_board, 1);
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
    help->addActions({actions.action(Command::Nudge), actions.action(Command::Solution),
                      actions.action(Command::PlayOut)});
    QPushButton *more = menuButton("moreHelp", {}, help);

    more->setAccessibleName(tr("More help"));
    more->setToolTip(tr("A nudge, the whole solution, or playing it out"));
    m_hint = actionButton(actions.action(Command::Hint), {});
    QWidget *hint = rowOf({m_hint, more});
    hint->layout()->setSpacing(0);

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    buttons->setLayout(
        new FlowLayout({actionButton(actions.action(Command::Undo), tr("Undo")),
                        actionButton(actions.action(Command::Restart), tr("Restart")), hint, gap,
                        actionButton(actions.action(Command::NewGame), tr("New game"))}));
    return buttons;
}

void PlayArea::refresh()
{
    const Game &game = m_document.game();
    if (m_header->isHidden() != game.isWon()) {
        if (isVisible())
            setFocus();
        m_header->setHidden(game.isWon());
        m_banner->setVisible(game.isWon());
    }
    m_hint->setText(withCostOfHelp(tr("Hint"), game));
    m_hint->setAccessibleName(starsLostByHelp(game) > 0 ? tr("Hint, which costs %n star(s)",
                                                             nullptr, starsLostByHelp(game))
                                                        : tr("Hint"));
    m_zoomBar->setVisible(game.rules().size.cellCount() > maxCells);
}

void PlayArea::alignWithBoard()
{
    m_buttons->setMaximumWidth(
        std::max(int(board()->boardGeometry().well().width()), 30 * fontMetrics().height()));
}

} // namespace lightsout
