#include "ui/play/play_area.h"

#include "core/game/review.h"
#include "ui/board/board_editing.h"
#include "ui/play/win_banner.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace lightsout {

namespace {

/// The presses that are still to come, and the next of them.
BoardMarks demonstrationMarks(const LessonOverlay::Demonstration &shown)
{
    BoardMarks marks{.presses = shown.toCome};
    if (shown.made < std::ssize(shown.presses))
        marks.hint = shown.presses[shown.made];
    return marks;
}

void addPlayMarks(BoardMarks &marks, const Game &game)
{
    if (!game.isWon()) {
        marks.pencil = game.pencilMarks();
        marks.goal = goalMarks(game.puzzle());
    } else if (!game.isPassed()) {
        marks.counts = repeatedButtons(game);
        marks.flagged = Board(game.rules().size);
        for (const auto &[button, count] : marks.counts)
            marks.flagged.set(button, 1);
    }
}

/// What the game, the adviser and a lesson have to mark, put together.
BoardMarks marksOnLargeBoard(const Document &document, const Adviser &adviser,
                             const LessonOverlay &lessonOverlay)
{
    if (const auto &shown = lessonOverlay.demonstration())
        return demonstrationMarks(*shown);

    // While a lesson points at buttons, the rings of the overlay could not be told from its own.
    BoardMarks marks = lessonOverlay.marks();
    if (marks.presses.isDark()) {
        marks.presses = adviser.overlay();
        if (document.game().rules().isOrdered())
            marks.order = adviser.overlaySequence();
    }
    if (!document.isEditing())
        addPlayMarks(marks, document.game());
    if (const auto hint = adviser.hint(); hint && hint->undoFirst == 0) {
        if (hint->kind == Adviser::HintKind::Button)
            marks.hint = hint->button;
        else
            marks.row = hint->button.row;
    }
    return marks;
}

/// In lines of text. The header is as wide as the board, but never narrower than this; the banner,
/// or a header with a figure for repeats, needs more.
constexpr int narrowestHeader = 34;
constexpr int narrowestBanner = 48;
constexpr QSize smallestBoard(470, 240);

} // namespace

PlayArea::PlayArea(Document &document, const Adviser &adviser, LessonOverlay &lessonOverlay,
                   const ActionSet &actions, QWidget *header, WinBanner *banner)
    : m_document(document)
    , m_adviser(adviser)
    , m_lessonOverlay(lessonOverlay)
    , m_top(new QWidget)
    , m_header(header)
    , m_banner(banner)
    , m_board(new BoardView("board", BoardLook::Large))
    , m_scroller(new BoardScroller(m_board))
    , m_zoomBar(makeZoomBar(actions))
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

    layout->addWidget(m_zoomBar);

    connect(m_board, &BoardView::pressed, this, [&](Cell button) {
        // During a demonstration the board does not show the game, so a click only ends that.
        if (lessonOverlay.demonstration())
            lessonOverlay.stopDemonstration();
        else
            document.press(button);
    });
    connect(&lessonOverlay, &LessonOverlay::keyboardReturned, m_board,
            qOverload<>(&QWidget::setFocus));
    connect(m_board, &BoardView::pointedAt, &lessonOverlay, &LessonOverlay::pointAt);
    connect(&lessonOverlay, &LessonOverlay::changed, this, &PlayArea::refresh);
    connect(m_board, &BoardView::pencilled, &document, &Document::togglePencilMark);

    connect(&document, &Document::annotated, this, &PlayArea::refresh);
    connect(&document, &Document::changed, m_board, [this](Document::Change change) {
        // A game that was picked by keyboard is ready to be played by keyboard.
        if (change == Document::Change::Game && !m_document.isEditing())
            m_board->setFocus();
    });
    connectEditing(m_board, document, &Puzzle::initial);
    connect(m_board, &BoardView::wellChanged, this, &PlayArea::alignWithBoard);
    connect(&adviser, &Adviser::changed, this, &PlayArea::refresh);
    refresh();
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

QWidget *PlayArea::makeZoomBar(const ActionSet &actions)
{

    QLabel *advice = besideButtons(
        paragraph(tr("Ctrl+wheel zooms. The wheel or a middle-button drag pans."), "secondary"));
    QPushButton *smaller = actionButton(actions.action("zoomOut"), "−");
    QPushButton *larger = actionButton(actions.action("zoomIn"), "+");
    smaller->setAccessibleName(plainText(*actions.action("zoomOut")));
    larger->setAccessibleName(plainText(*actions.action("zoomIn")));
    return rowOf({advice, smaller, larger, actionButton(actions.action("zoomToFit"), tr("Fit"))});
}

void PlayArea::refresh()
{

    const Game &game = m_document.game();
    const bool won = game.isWon() && !m_document.isEditing();

    const auto &demonstration = m_lessonOverlay.demonstration();
    m_board->setLights(game.rules(), demonstration ? demonstration->lights : game.lights());
    const BoardMarks marks = marksOnLargeBoard(m_document, m_adviser, m_lessonOverlay);
    const BoardMarks before = m_board->scene().marks;
    m_board->setMarks(marks);
    if (marks.hint && marks.hint != before.hint && !demonstration) {
        if (m_adviser.hint())
            m_scroller->zoomInOn(*marks.hint);
        m_board->setCursorCell(*marks.hint);
    }
    if (marks.row && marks.row != before.row)
        m_board->setCursorCell({*marks.row, m_board->cursorCell().column});

    m_board->setNeededValue(game.neededValue());
    using enum BoardView::Input;
    m_board->setInput(demonstration ? Press
                                    : (m_document.isEditing() ? Paint : (won ? None : Press)));
    if (m_header->isHidden() != won) {
        m_board->setFocus();
        m_header->setHidden(won);
        m_banner->setVisible(won);
    }
    m_zoomBar->setVisible(game.rules().size.cellCount() > maxCells);

    alignWithBoard();
}

void PlayArea::alignWithBoard()
{
    const Game &game = m_document.game();
    const int lines = game.isWon() || game.allowance() ? narrowestBanner : narrowestHeader;
    m_top->setMaximumWidth(
        std::max(int(m_board->boardGeometry().well().width()), lines * fontMetrics().height()));
}

} // namespace lightsout
