#include "ui/play/play_area.h"

#include "ui/board/board_editing.h"
#include "ui/board/board_scroller.h"
#include "ui/files/reading_note.h"
#include "ui/play/game_header.h"
#include "ui/play/play_marks.h"
#include "ui/play/win_banner.h"
#include "ui/shell/context.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace lightsout {
namespace {

/// In lines of text. The header is as wide as the board, but never narrower than this; the banner,
/// or a header with a figure for repeats, needs more.
constexpr int narrowestHeader = 34;
constexpr int narrowestBanner = 48;
constexpr QSize smallestBoard(470, 240);

} // namespace

PlayArea::PlayArea(Context &context)
    : m_context(context)
    , m_top(new QWidget)
    , m_header(new GameHeader(context))
    , m_banner(new WinBanner(context))
    , m_board(new BoardView("board", BoardLook::Large))
    , m_scroller(new BoardScroller(m_board))
    , m_zoomBar(makeZoomBar())
    , m_editBar(makeEditBar())
{
    // The two are as high as each other, unless their text needs more.
    auto *either = new QVBoxLayout(m_top);
    either->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{m_header, m_banner}) {
        part->setMinimumHeight(fontMetrics().height() * 19 / 4);
        either->addWidget(part);
    }
    m_banner->hide();
    m_board->setAccessibleName(tr("Board"));

    auto *centred = new QHBoxLayout;
    centred->addStretch(0);
    centred->addWidget(m_top, 1);
    centred->addStretch(0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 12, 24, 18);
    layout->setSpacing(8);
    layout->addLayout(centred);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(new ReadingNote(context.document));
    layout->addWidget(m_zoomBar);
    layout->addWidget(m_editBar);

    connect(m_board, &BoardView::pressed, this, [&context](Cell button) {
        // The lights in sight are then not the game's, so the press would be made blind.
        if (context.lessonOverlay.demonstration())
            context.lessonOverlay.stopDemonstration();
        else
            context.document.press(button);
    });
    connect(&context.lessonOverlay, &LessonOverlay::keyboardReturned, m_board,
            qOverload<>(&QWidget::setFocus));
    connect(m_board, &BoardView::pointedAt, &context.lessonOverlay, &LessonOverlay::pointAt);
    connect(&context.lessonOverlay, &LessonOverlay::changed, this, &PlayArea::refresh);
    connect(m_board, &BoardView::pencilled, &context.document, &Document::togglePencilMark);
    connect(context.actions.pencil, &QAction::triggered, this, [this] {
        m_board->showCursor();
        m_context.document.togglePencilMark(m_board->cursorCell());
    });
    connect(&context.document, &Document::annotated, this, &PlayArea::refresh);
    connect(&context.document, &Document::changed, m_board, [this](Document::Change change) {
        // A game that was picked by keyboard is ready to be played by keyboard.
        if (change == Document::Change::Game && !m_context.document.isEditing())
            m_board->setFocus();
    });
    connectEditing(m_board, context.document, &Puzzle::initial);
    connect(m_board, &BoardView::wellChanged, this, &PlayArea::alignWithBoard);
    connect(&context.adviser, &Adviser::changed, this, &PlayArea::refresh);
    refresh();
    context.preferences.follow(setting::animation, this,
                               [this](bool on) { m_board->setAnimated(on); });
}

QSize PlayArea::minimumSizeHint() const
{
    // The layout's own minimum takes no account of a banner that wraps.
    return QWidget::minimumSizeHint().expandedTo(smallestBoard
                                                 + QSize(0, 9 * fontMetrics().height()));
}

void PlayArea::keyPressEvent(QKeyEvent *event)
{
    // A finished board passes its keys on. Holding Enter down must not skip the banner.
    if (isEnter(event->key()) && !event->isAutoRepeat() && m_banner->isVisible())
        m_banner->takeNextStep();
    else
        QWidget::keyPressEvent(event);
}

QWidget *PlayArea::makeZoomBar()
{
    const Actions &actions = m_context.actions;
    connect(actions.zoomIn, &QAction::triggered, this, [this] { m_scroller->zoom(1); });
    connect(actions.zoomOut, &QAction::triggered, this, [this] { m_scroller->zoom(-1); });
    connect(actions.zoomToFit, &QAction::triggered, m_scroller, &BoardScroller::fit);

    QLabel *advice = besideButtons(
        paragraph(tr("Ctrl+wheel zooms. The wheel or a middle-button drag pans."), "secondary"));
    QPushButton *smaller = actionButton(actions.zoomOut, "−");
    QPushButton *larger = actionButton(actions.zoomIn, "+");
    smaller->setAccessibleName(plainText(*actions.zoomOut));
    larger->setAccessibleName(plainText(*actions.zoomIn));
    return rowOf({advice, smaller, larger, actionButton(actions.zoomToFit, tr("Fit"))});
}

QWidget *PlayArea::makeEditBar() const
{
    const Actions &actions = m_context.actions;
    QWidget *goal =
        rowOf({plainLabel(tr("Final:"), "secondary"), actionButton(actions.finalOff, tr("All off")),
               actionButton(actions.finalOn, tr("All on"))});
    goal->setContentsMargins(14, 0, 0, 0);
    auto *bar = new QWidget;
    bar->setLayout(new FlowLayout(
        {actionButton(actions.clear, tr("Clear")), actionButton(actions.fill, tr("Fill")),
         actionButton(actions.invert, tr("Invert")), actionButton(actions.randomize, tr("Random")),
         actionButton(actions.chooseSize, tr("Size…")), goal},
        Qt::AlignHCenter));
    bar->setContentsMargins(0, 6, 0, 0);
    return bar;
}

void PlayArea::refresh()
{
    const Document &document = m_context.document;
    const Game &game = document.game();
    const bool won = game.isWon() && !document.isEditing();

    const auto &demonstration = m_context.lessonOverlay.demonstration();
    m_board->setLights(game.rules(), demonstration ? demonstration->lights : game.lights());
    const BoardMarks marks = marksOnLargeBoard(m_context);
    const BoardMarks before = m_board->scene().marks;
    m_board->setMarks(marks);
    if (marks.hint && marks.hint != before.hint && !demonstration) {
        if (m_context.adviser.hint())
            m_scroller->zoomInOn(*marks.hint);
        m_board->setCursorCell(*marks.hint);
    }
    if (marks.row && marks.row != before.row)
        m_board->setCursorCell({*marks.row, m_board->cursorCell().column});

    using enum BoardView::Input;
    m_board->setInput(demonstration ? Press
                                    : (document.isEditing() ? Paint : (won ? None : Press)));
    if (m_header->isHidden() != won) {
        m_board->setFocus();
        m_header->setHidden(won);
        m_banner->setVisible(won);
    }
    m_zoomBar->setVisible(game.rules().size.cellCount() > maxCells);
    m_editBar->setVisible(document.isEditing());
    alignWithBoard();
}

void PlayArea::alignWithBoard()
{
    const Game &game = m_context.document.game();
    const int lines = game.isWon() || game.allowance() ? narrowestBanner : narrowestHeader;
    m_top->setMaximumWidth(
        std::max(int(m_board->boardGeometry().well().width()), lines * fontMetrics().height()));
}

} // namespace lightsout
