#include "ui/solve/match_page.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_scroller.h"
#include "ui/solve/answer_view.h"
#include "ui/solve/picture_advice.h"
#include "ui/solve/picture_choices.h"
#include "ui/solve/picture_tools.h"
#include "ui/solve/picture_view.h"
#include "ui/solve/puzzle_choices.h"
#include "ui/solve/puzzle_kinds.h"
#include "ui/solve/teaching_bar.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/page_scroller.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace lightsout {

MatchPage::MatchPage(Session &session, PictureEditor &pictureEditor, ActionSet &actions)
    : m_document(session.document)
    , m_adviser(session.adviser)
    , m_workbench(session.workbench)
    , m_actions(actions)
    , m_header(new PageHeader)
    , m_tools(new ChoiceRow({{"setLights", tr("Set the lights")},
                             {"teach", tr("Show what a press does")},
                             {"locksAndHoles", tr("Locks and holes")},
                             {"setGoal", tr("Set the goal")}}))
    , m_board(new BoardView("board", BoardLook::Large))
    , m_scroller(new BoardScroller(m_board))
    , m_picture(new PictureView)
    , m_pictureTools(new PictureTools(m_picture, pictureEditor))
    , m_pictureChoices(
          new PictureChoices(session.document, session.workbench, pictureEditor, actions))
    , m_teaching(new TeachingBar(session.document, session.workbench))
    , m_answer(new AnswerView(session.document, session.adviser, session.workbench, actions))
{
    QWidget *main = makeMain(actions);
    setParts(main, makePanel(actions), 33);
    setFocusProxy(m_board);
    followAnimation(session.preferences, this, [this](bool on) { m_board->setAnimated(on); });

    connect(m_tools, &ChoiceRow::clicked, this, [this](int index) { chooseTool(Tool(index)); });
    connectBoard(m_board);
    connectBoard(m_picture);
    connect(m_teaching, &TeachingBar::used, this, [this] { shownBoard()->setFocus(); });
    connect(m_answer, &AnswerView::teachingRequested, this, [this] { chooseTool(Teach); });
    connect(m_answer, &AnswerView::pointed, this, &MatchPage::refresh);
    connect(&m_document, &Document::aboutToSetUp, this, [this] {
        m_tool = SetLights;
        m_isSteady = false;
    });
    connect(&m_adviser, &Adviser::changed, this, &MatchPage::refresh);
    connect(&m_workbench, &Workbench::changed, this, &MatchPage::refresh);
}

void MatchPage::showEvent(QShowEvent *)
{
    m_adviser.setOverlayShown(true);
    refresh();
}

void MatchPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && shownBoard()->hasFocus())
        m_workbench.pick({});
    PanelPage::keyPressEvent(event);
}

BoardView *MatchPage::shownBoard() const
{
    // The tiles of a screenshot would hide a goal that is being drawn.
    return shownScreenshot(m_document) && m_tool != SetGoal ? m_picture : m_board;
}

void MatchPage::connectBoard(const BoardView *board)
{
    connect(board, &BoardView::painted, this, [=, this](Cell light, int value, bool continued) {
        // Once steps have been ticked, the picture is no longer being corrected.
        if (board == m_picture && m_document.game().cursor() > 0
            && markAt(board->scene().marks.presses, light) > 0)
            m_document.press(light);
        else
            m_workbench.paint(m_tool == SetGoal ? Workbench::Layer::Goal : Workbench::Layer::Lights,
                              light, value, continued);
    });
    connect(board, &BoardView::pressed, this, &MatchPage::clickCell);
    connect(board, &BoardView::pencilled, this, [this](Cell cell) {
        if (m_tool == Teach && m_document.game().rules().canBeButton(cell))
            m_workbench.pick(cell);
    });
}

QWidget *MatchPage::makeMain(const ActionSet &actions)
{
    auto *main = new QWidget;
    auto *boardMenu = new QMenu(main);
    for (const Command id :
         {Command::Clear, Command::Fill, Command::Invert, Command::Randomize, Command::SwapBoards})
        boardMenu->addAction(actions.action(id));
    QPushButton *startOver = quietButton("startOver", tr("‹ Start over"));
    connect(startOver, &QPushButton::clicked, this, [this] { m_document.setUp({}); });
    m_board->setAccessibleName(tr("Board"));
    m_picture->setAccessibleName(tr("Board in the screenshot"));
    m_picture->hide();
    m_tools->setAccessibleName(tr("What a click does"));
    m_tools->setMaximumWidth(42 * fontMetrics().height());
    reserveLines(m_header->instruction(), 2);

    QVBoxLayout *column = layOutPage(main);
    column->addWidget(m_header);
    column->addWidget(m_tools);
    column->addWidget(m_scroller, 1);
    column->addWidget(m_picture, 1);
    column->addWidget(m_teaching);
    column->addLayout(new FlowLayout(
        QList<QWidget *>{startOver, actionButton(actions.action(Command::Undo), tr("Undo")),
                         menuButton("wholeBoard", tr("Whole board"), boardMenu)}
        + m_pictureTools->buttons()));
    return new PageScroller(main);
}

QWidget *MatchPage::makePanel(ActionSet &actions)
{
    auto *choices = new PuzzleChoices(m_document, m_workbench, actions);
    connect(choices, &PuzzleChoices::teachingRequested, this, [this] { chooseTool(Teach); });
    const auto drawGoal = [this] { chooseTool(SetGoal); };
    const auto endDrawingGoal = [this] { chooseTool(m_tool == SetGoal ? SetLights : m_tool); };
    connect(choices, &PuzzleChoices::ownGoalRequested, this, drawGoal);
    connect(choices, &PuzzleChoices::goalChosen, this, endDrawingGoal);
    connect(m_pictureChoices, &PictureChoices::ownGoalRequested, this, drawGoal);
    connect(m_pictureChoices, &PictureChoices::goalChosen, this, endDrawingGoal);

    auto *panel = new QWidget;
    QVBoxLayout *column = layOutPanel(panel);
    column->addWidget(m_answer, 1);
    column->addWidget(m_pictureChoices);
    column->addWidget(choices);
    column->addSpacing(6);
    column->addWidget(
        sharedRow({actionButton(actions.action(Command::CopyAnswer), tr("Copy the answer")),
                   actionButton(actions.action(Command::CarryOver), tr("Play it here"))}));
    return new PageScroller(panel);
}

void MatchPage::chooseTool(Tool tool)
{
    m_tool = tool;
    m_workbench.pick({});
    shownBoard()->setFocus();
}

void MatchPage::clickCell(Cell cell)
{
    const Rules &rules = m_document.game().rules();
    if (m_tool == LocksAndHoles) {
        if (const std::optional<Error> error = m_workbench.cycleCell(cell))
            emit m_actions.notified(describe(*error));
    } else if (m_workbench.picked() && rules.isLight(cell)) {
        m_workbench.showChange(cell);
    } else if (rules.canBeButton(cell)) {
        m_workbench.pick(cell);
    } else if (rules.hasCell(cell)) {
        emit m_actions.notified(rules.hasLevers()
                                    ? tr("That is a lamp. Pick a lever first.")
                                    : tr("That light is locked. Pick a button first."));
    }
}

void MatchPage::refresh()
{
    if (!isVisible())
        return;
    const Puzzle puzzle = m_workbench.puzzle();
    const Rules &rules = puzzle.rules;
    refreshTools(puzzle);
    refreshPicture();
    m_header->setTitle(shownScreenshot(m_document) ? tr("From your screenshot") : kindName(puzzle));
    setAnnouncedText(m_header->instruction(), instructionFor(puzzle));
    m_teaching->setVisible(m_tool == Teach);

    using enum BoardView::Input;
    const bool paints = m_tool == SetLights || m_tool == SetGoal;
    m_isSteady = m_isSteady || m_tool == Teach || !rules.isPlayable();
    m_board->setSteady(m_isSteady);
    BoardView *board = shownBoard();
    board->setLights(puzzle, m_tool == SetGoal ? puzzle.goal.board() : puzzle.initial);
    board->setMarks(marksFor(puzzle));
    board->setInput(paints ? Paint : (m_tool == Teach && !m_workbench.picked() ? Press : Pick));
    if (focusProxy() != board) {
        setFocusProxy(board);
        board->setFocus();
    }
}

void MatchPage::refreshPicture()
{
    const Screenshot *screenshot = shownScreenshot(m_document);
    const bool isInSight = shownBoard() == m_picture;
    if (isInSight)
        m_picture->setScreenshot(*screenshot);
    m_picture->setVisible(isInSight);
    m_scroller->setVisible(!isInSight);
    m_pictureTools->refresh(isInSight);
    m_pictureChoices->setVisible(screenshot != nullptr);
}

/// Only the tools that the puzzle can use are offered.
void MatchPage::refreshTools(const Puzzle &puzzle)
{
    const bool takesAnyRules = puzzle.rules.lightCount() <= maxCells;
    const std::array offered{true, takesAnyRules, takesAnyRules && !puzzle.rules.hasLevers(),
                             m_tool == SetGoal || puzzle.goal.isPatterned(puzzle.rules)};
    for (int tool = 0; tool < std::ssize(offered); ++tool)
        m_tools->button(tool)->setVisible(offered[tool]);
    m_tool = offered[m_tool] ? m_tool : SetLights;
    m_tools->setChosen(m_tool);
}

BoardMarks MatchPage::marksFor(const Puzzle &puzzle) const
{
    const Rules &rules = puzzle.rules;
    BoardMarks marks;
    if (m_tool != SetGoal && !m_workbench.picked()
        && (m_tool != Teach || m_workbench.unshownButtons().empty())) {
        marks = {.presses = m_adviser.overlay(),
                 .goal = goalMarks(puzzle),
                 .dashed = m_answer->suspects()};
        if (const Screenshot *screenshot = shownScreenshot(m_document);
            screenshot && marks.dashed.isDark())
            marks.dashed = doubtfulLights(screenshot->reading, m_document.game().puzzle());
        if (rules.isOrdered())
            marks.order = m_adviser.overlaySequence();
        if (const std::optional<Cell> button = m_answer->pointedButton())
            marks.framed = singleMark(rules.size, *button);
    } else if (m_tool == Teach) {
        // A ring always means "press this", so the picked button has a dashed frame.
        const std::optional<Cell> picked = m_workbench.picked();
        const std::vector<Cell> unshown = m_workbench.unshownButtons();
        marks = {.presses = unshown.empty() ? m_adviser.overlay() : Board(),
                 .pencil = Board(rules.size),
                 .framed = Board(rules.size),
                 .dashed = picked ? singleMark(rules.size, *picked) : Board()};
        for (const Cell button : rules.possibleButtons())
            marks.pencil.set(
                button, unshown.empty() || std::ranges::binary_search(unshown, button) ? 0 : 1);
        if (m_workbench.isTeaching()) {
            for (const Cell light : rules.lightsOf(*picked))
                marks.framed.set(light, 1);
        }
    }
    return marks;
}

QString MatchPage::instructionFor(const Design &design) const
{
    const Rules &rules = design.rules;
    const bool hasLevers = rules.hasLevers();
    switch (m_tool) {
    case SetLights:
        if (const Screenshot *screenshot = shownScreenshot(m_document))
            return pictureInstruction(screenshot->reading, m_document.game(),
                                      m_adviser.hasSolution());
        if (design.appearance.arrows)
            return tr("Click each one until it matches your game. A press turns clockwise; if "
                      "yours turn the other way, copy left as right and right as left.");
        if (rules.states > 2)
            return tr("Click each one until it matches your game.");
        return hasLevers ? tr("Click the lamps that are on in your game.")
                         : tr("Click the lights that are on in your game.");
    case LocksAndHoles:
        return !rules.shapeInfo().takesHoles()
                   ? tr("Click a light that cannot be pressed to lock it, and again to unlock it.")
                   : tr("Click a light that cannot be pressed to lock it. A second click makes it "
                        "a hole, and a third a light again.");
    case SetGoal:
        return tr("Click the lights until they look as they should in the end.");
    case Teach:
        break;
    }
    const bool isComplete = m_workbench.unshownButtons().empty();
    if (!m_workbench.picked() && isComplete)
        return tr("The answer is ready. To correct what a button does, click it.");
    if (!m_workbench.picked())
        return hasLevers ? tr("Click the lever that you will pull in your game.")
                         : tr("Click the button that you will press in your game.");
    const QString button = placeText(*m_workbench.picked(), design);
    if (m_workbench.isCorrecting())
        return tr("%1 changes the framed ones. Click any that is missing or wrong.")
            .arg(capitalised(button));
    QStringList sentences{
        (hasLevers ? tr("Pull %1 in your game, and click each lamp that changed.")
                   : tr("Press %1 in your game, and click each light that changed, its own too."))
            .arg(button)};
    if (rules.states > 2)
        sentences << tr("Click once for each step.");
    if (hasLevers && !isComplete)
        sentences << tr("Then click the next lever.");
    return sentences.join(u' ');
}

} // namespace lightsout
