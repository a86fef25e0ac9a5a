#include "ui/learn/lesson_page.h"

#include "ui/board/board_choice.h"
#include "ui/board/game_board.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/page_scroller.h"

namespace lightsout {

LessonPage::LessonPage(const LessonParts &parts, Session &session)
    : m_parts(parts)
    , m_preferences(session.preferences)
    , m_header(new PageHeader)
    , m_board(new GameBoard(parts.document, parts.adviser, parts.overlay, session.preferences))
    , m_choice(new BoardChoice(session, tr("The lesson's board"),
                               [this] { return m_entries[m_index].ownPuzzle; }))
    , m_boardNote(paragraph({}, "secondary", "lessonMisfit"))
{
    auto *main = new QWidget;
    m_mainColumn = layOutPage(main);
    m_mainColumn->addWidget(m_header);
    auto *panel = new QWidget;
    m_panelColumn = layOutPanel(panel);
    m_panelColumn->addWidget(makeNavigation());
    m_panelColumn->addWidget(m_choice);
    m_panelColumn->addWidget(m_boardNote);
    m_panelColumn->addStretch();
    QPushButton *task = quietButton("startTask", tr("Your turn: try the task"));
    connect(task, &QPushButton::clicked, this, [this] { emit taskWanted(m_entries[m_index]); });
    m_panelColumn->addWidget(task);
    setParts(new PageScroller(main), new PageScroller(panel), 38);
    setFocusProxy(m_board);
    connect(&parts.document, &Document::replaced, this, [this] {
        if (!isVisible())
            return;
        m_wasOnOwnBoard = m_parts.document.isStudying();
        showWhatApplies();
    });
    connect(&parts.overlay, &LessonOverlay::changed, this, &LessonPage::refreshInstruction);
    connect(&parts.adviser, &Adviser::changed, this, &LessonPage::refreshInstruction);
}

void LessonPage::openLesson(int index, OnBoard board)
{
    m_index = index;
    m_preferences.set(setting::lesson, index);
    Lesson *&chosen = m_lessons[index];
    if (!chosen) {
        chosen = m_entries[index].make(m_parts);
        m_panelColumn->insertWidget(m_panelColumn->indexOf(m_boardNote) + 1, chosen, 1);
        if (chosen->stage())
            m_mainColumn->insertWidget(1, chosen->stage(), isBoardAside() ? 1 : 0);
    }
    // A lesson takes its marks off the board as it is hidden, so the chosen one is shown last.
    for (const auto &[other, lesson] : m_lessons) {
        if (other != index)
            lesson->hide();
        if (lesson->stage())
            lesson->stage()->hide();
    }
    if (board == OnBoard::Own || !isLessonShown())
        m_choice->chooseOwn();
    m_wasOnOwnBoard = m_parts.document.isStudying();
    showWhatApplies();
}

/// A lesson gives way to the board where it says nothing of the rules on screen.
void LessonPage::showWhatApplies()
{
    Lesson *chosen = m_lessons.at(m_index);
    const bool applies = isLessonShown();
    if (chosen->stage())
        chosen->stage()->setVisible(applies);
    if (isBoardAside() && m_panelColumn->indexOf(m_board) < 0)
        m_panelColumn->insertWidget(2, m_board);
    else if (!isBoardAside() && m_mainColumn->indexOf(m_board) < 0)
        m_mainColumn->addWidget(m_board, 1);
    m_board->board()->setBackgroundRole(isBoardAside() ? QPalette::Base : QPalette::Window);
    m_board->show();
    chosen->setVisible(applies);
    m_boardNote->setText(
        suitsPlayersBoard()
            ? tr("A press here is a move in your game.")
            : tr("This lesson does not apply to your puzzle, so it has a board of its own."));
    m_boardNote->setVisible(!suitsPlayersBoard() || !m_parts.document.isStudying());
    m_choice->setOffered(suitsPlayersBoard());
    m_header->setTitle(m_entries[m_index].title);
    refreshInstruction();
    fitText();
}

/// Another place has put the player's board back.
void LessonPage::showEvent(QShowEvent *)
{
    if (!m_parts.document.isStudying() && (m_wasOnOwnBoard || !isLessonShown()))
        m_choice->chooseOwn();
    showWhatApplies();
}

void LessonPage::resizeEvent(QResizeEvent *event)
{
    PanelPage::resizeEvent(event);
    fitText();
}

QWidget *LessonPage::makeNavigation()
{
    QPushButton *back = quietButton("allLessons", tr("‹ All lessons"));
    connect(back, &QPushButton::clicked, this, &LessonPage::closed);
    QList<QWidget *> buttons{back};
    for (const int step : {-1, 1}) {
        QPushButton *button = step < 0
                                  ? iconButton("previousLesson", "previous", tr("Previous lesson"))
                                  : iconButton("nextLesson", "next", tr("Next lesson"));
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        connect(button, &QPushButton::clicked, this, [this, step] {
            const int count = int(m_entries.size());
            const bool boardHadKeyboard = m_board->hasFocus();
            openLesson((m_index + step + count) % count,
                       m_parts.document.isStudying() ? OnBoard::Own : OnBoard::Present);
            if (boardHadKeyboard)
                m_board->setFocus();
        });
        buttons << button;
    }
    return rowOf(buttons);
}

void LessonPage::refreshInstruction()
{
    const auto &shown = m_parts.overlay.demonstration();
    m_header->instruction()->setText(
        shown ? tr("Demonstration: press %L1 of %L2. Your game is not changed.")
                    .arg(std::max(1, shown->made))
                    .arg(shown->presses.size())
              : m_entries[m_index].instruction);
    setRole(m_header->instruction(), shown ? "accent" : "");
}

void LessonPage::fitText()
{
    const auto open = m_lessons.find(m_index);
    if (open == m_lessons.end())
        return;
    const qreal scale = std::clamp(width() / (66.0 * fontMetrics().height()), 1.0, 1.6);
    QList<QLabel *> labels = open->second->findChildren<QLabel *>();
    if (const QWidget *stage = open->second->stage())
        labels << stage->findChildren<QLabel *>();
    for (QLabel *label : std::as_const(labels)) {
        if (label->wordWrap())
            label->setFont(scaledFont(scale, label->font().weight()));
    }
    const bool isAside = isBoardAside();
    m_board->setMinimumHeight(isAside ? height() * 28 / 100 : 0);
    m_board->setMaximumHeight(isAside ? height() * 28 / 100 : QWIDGETSIZE_MAX);
}

bool LessonPage::isLessonShown() const
{
    const auto open = m_lessons.find(m_index);
    return open == m_lessons.end() || open->second->appliesTo(m_parts.document.game().puzzle());
}

bool LessonPage::suitsPlayersBoard() const
{
    const std::optional<Game> &game = m_parts.document.playersHistory().game();
    return game && m_lessons.at(m_index)->appliesTo(game->puzzle());
}

bool LessonPage::isBoardAside() const
{
    const QWidget *stage = m_lessons.at(m_index)->stage();
    return stage && isLessonShown()
           && stage->sizePolicy().verticalPolicy() == QSizePolicy::Expanding;
}

} // namespace lightsout
