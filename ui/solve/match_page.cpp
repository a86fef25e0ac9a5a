#include "ui/solve/match_page.h"

#include "ui/board/board_scroller.h"
#include "ui/solve/answer_step.h"
#include "ui/solve/board_step.h"
#include "ui/solve/game_naming.h"
#include "ui/solve/kept_picture_view.h"
#include "ui/solve/picture_view.h"
#include "ui/solve/puzzle_kinds.h"
#include "ui/solve/rule_step.h"
#include "ui/solve/rule_table.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/page_scroller.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace lightsout {

MatchPage::MatchPage(Session &session, PictureEditor &pictureEditor, ActionSet &actions)
    : m_document(session.document)
    , m_adviser(session.adviser)
    , m_workbench(session.workbench)
    , m_inquiry(session.inquiry)
    , m_header(new PageHeader)
    , m_steps(new ChoiceRow({{"stepBoard", {}}, {"stepRule", {}}, {"stepAnswer", {}}}))
    , m_board(new BoardView("board", BoardLook::Large))
    , m_scroller(new BoardScroller(m_board))
    , m_picture(new PictureView)
    , m_keptPicture(new KeptPictureView)
    , m_nameGame(quietButton("nameGame", tr("Name this game…")))
    , m_boardStep(new BoardStep(session, pictureEditor, m_picture))
    , m_ruleStep(new RuleStep(session, actions))
    , m_panels{m_boardStep, m_ruleStep, new AnswerStep(session, actions)}
{
    QWidget *main = makeMain(actions);
    setParts(main, makePanel(), 33);
    setFocusProxy(m_board);
    followAnimation(session.preferences, this, [this](bool on) { m_board->setAnimated(on); });

    connect(m_steps, &ChoiceRow::clicked, this,
            [this](int index) { m_workbench.setStep(Workbench::Step(index)); });
    for (const BoardView *board : QList<BoardView *>{m_board, m_picture}) {
        connect(board, &BoardView::pressed, this, [this](Press press) { panel()->click(press); });
        connect(board, &BoardView::painted, this, [this](Cell light, int value, bool continued) {
            panel()->paint(light, value, continued);
        });
    }
    for (const StepPanel *step : m_panels) {
        connect(step, &StepPanel::changed, this, &MatchPage::refresh);
        connect(step, &StepPanel::notified, &actions, &ActionSet::notified);
    }
    connect(m_nameGame, &QPushButton::clicked, this, [this, &myGames = session.myGames] {
        askForGameName(window(), myGames, myGames.current());
    });
    connect(&session.myGames, &MyGames::changed, this, [this, &actions] {
        if (isVisible())
            emit actions.notified(tr("Kept in My games, on Solve's first page"));
    });
    connect(&m_document, &Document::aboutToSetUp, this, [this] { m_isSteady = false; });
    connect(&m_document, &Document::pressRefused, m_board, &BoardView::showBlockage);
    connect(&m_adviser, &Adviser::changed, this, &MatchPage::refresh);
    connect(&m_workbench, &Workbench::changed, this, &MatchPage::refresh);
    connect(&m_inquiry, &RuleInquiry::changed, this, &MatchPage::refresh);
}

QWidget *MatchPage::makeMain(const ActionSet &actions)
{
    auto *main = new QWidget;
    QPushButton *startOver = quietButton("startOver", tr("‹ Start over"));
    connect(startOver, &QPushButton::clicked, this, [this] { m_document.setUp(std::nullopt); });
    m_board->setAccessibleName(tr("Board"));
    m_picture->setAccessibleName(tr("Board in the screenshot"));
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setMaximumWidth(30 * fontMetrics().height());
    for (int step = 0; step < std::ssize(m_panels); ++step)
        setRole(m_steps->button(step), "step");
    reserveLines(m_header->instruction(), 2);

    auto *boards = new QHBoxLayout;
    for (QWidget *part :
         QList<QWidget *>{m_keptPicture, m_scroller, m_picture, m_ruleStep->table()}) {
        part->setVisible(part == m_scroller);
        boards->addWidget(part, 1);
    }
    QVBoxLayout *column = layOutPage(main);
    column->addWidget(m_header);
    column->addWidget(m_steps);
    column->addLayout(boards, 1);
    column->addLayout(
        new FlowLayout({startOver, actionButton(actions.action(Command::Undo), tr("Undo")),
                        m_boardStep->fixButton(), m_nameGame}));
    return new PageScroller(main);
}

QWidget *MatchPage::makePanel()
{
    auto *side = new QWidget;
    QVBoxLayout *column = layOutPanel(side);
    for (StepPanel *step : m_panels) {
        step->hide();
        column->addWidget(step, 1);
    }
    return new PageScroller(side);
}

bool MatchPage::showsTable() const
{
    return m_workbench.step() == Workbench::Step::Rule && m_ruleStep->usesTable();
}

bool MatchPage::pastesTable(const QKeyEvent &key) const
{
    return key.matches(QKeySequence::Paste) && showsTable()
           && !QGuiApplication::clipboard()->text().isEmpty();
}

bool MatchPage::event(QEvent *event)
{
    // A digit is a value here. Elsewhere it sets the board's height.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        if (typedDigit(key) || pastesTable(key)) {
            event->accept();
            return true;
        }
    }
    return PanelPage::event(event);
}

void MatchPage::showEvent(QShowEvent *)
{
    m_adviser.setOverlayShown(true);
    refresh();
}

void MatchPage::keyPressEvent(QKeyEvent *event)
{
    if (pastesTable(*event)) {
        m_ruleStep->table()->paste();
        return;
    }
    if (event->key() == Qt::Key_Escape && focusProxy()->hasFocus())
        m_inquiry.endTrial();
    PanelPage::keyPressEvent(event);
}

void MatchPage::refresh()
{
    // Showing or hiding a part can move the keyboard, of which a panel tells.
    if (!isVisible() || m_isRefreshing || !m_document.isSolving() || m_document.isBlank())
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const QWidget *focused = window()->focusWidget();
    const bool isNewStep = panel()->isHidden();
    for (StepPanel *step : m_panels) {
        if (step != panel())
            step->hide();
    }
    panel()->show();
    panel()->refresh();
    refreshSteps();
    QWidget *board = refreshBoard();
    m_header->setTitle(
        m_picture->isVisible()
            ? (m_workbench.awaitsFollowing() ? tr("Follow my game") : tr("From your screenshot"))
            : kindName(m_document.game().design()));
    setAnnouncedText(m_header->instruction(), panel()->instruction());

    const bool hasLostKeyboard = focused && isAncestorOf(focused) && !focused->isVisible();
    QWidget *first = panel()->firstControl() ? panel()->firstControl() : board;
    if (isNewStep || hasLostKeyboard || focusProxy() != first) {
        setFocusProxy(first);
        first->setFocus();
    }
}

void MatchPage::refreshSteps()
{
    using enum Workbench::Step;
    const Workbench::Step step = m_workbench.step();
    const RuleLearner &learner = m_workbench.learner();
    const bool hasBoard =
        learner.evidence().isGoalTold && learner.isSureOfLights() && !m_workbench.awaitsLights();
    const std::array isDone{hasBoard && step != Board,
                            learner.isRuleKnown() && learner.isOrderKnown() && step == Answer,
                            m_workbench.isSolved()};
    const std::array names{tr("Board"), tr("Rule"), tr("Answer")};
    for (int index = 0; index < std::ssize(names); ++index) {
        const QString number = locale().toString(index + 1);
        QPushButton *button = m_steps->button(index);
        button->setText(number + "  " + names[index] + (isDone[index] ? "  ✓" : ""));
        button->setAccessibleName(tr("Step %1: %2").arg(number, names[index]));
    }
    m_steps->setChosen(int(step));
    const bool takesAnyRule = m_document.game().rules().lightCount() <= maxCells;
    m_steps->button(int(Rule))->setEnabled(takesAnyRule);
    m_nameGame->setVisible(step == Answer && takesAnyRule && learner.evidence().isGoalTold);
    if (step != Board) {
        m_boardStep->fixButton()->hide();
        m_picture->setGridEditable(false);
        m_picture->setShowsAll(false);
    }
}

QWidget *MatchPage::refreshBoard()
{
    const Puzzle puzzle = m_workbench.puzzle();
    const std::optional<PictureReading> reading = shownReading(m_document);
    const bool isTable = showsTable();
    if (reading)
        m_picture->setScreenshot(*screenshotOf(m_document), *reading);
    m_picture->setVisible(reading && !isTable);
    m_scroller->setVisible(!reading && !isTable);
    m_ruleStep->table()->setVisible(isTable);
    m_keptPicture->setScreenshot(
        m_workbench.step() == Workbench::Step::Board ? keptPictureOf(m_document) : nullptr);
    if (isTable)
        return m_ruleStep->table();

    m_isSteady = m_isSteady || m_workbench.step() == Workbench::Step::Rule
                 || !m_workbench.learner().isRuleKnown();
    m_board->setSteady(m_isSteady);
    BoardView *board = reading ? m_picture : m_board;
    board->setInput(panel()->input());
    board->setLights(puzzle, puzzle.initial);
    BoardMarks marks = panel()->marks();
    if (puzzle.form() != Form::Tiles)
        marks.goal = goalMarks(puzzle);
    board->setMarks(marks);
    board->setNeededValue(m_document.game().neededValue());
    return board;
}

} // namespace lightsout
