#include "ui/solve/goal_choices.h"

#include "core/picture/screenshot.h"
#include "core/text/colour_names.h"
#include "core/text/names.h"
#include "ui/board/board_scroller.h"
#include "ui/theme/theme.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace lightsout {

namespace {

/// A picture above its name. Enter presses it, as it does every other button.
class TileButton : public QToolButton
{
public:
    explicit TileButton(const QString &name)
    {
        setObjectName(name);
        setRole(this, "tile");
        setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        setIconSize({64, 64});
        setCheckable(true);
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (isEnter(event->key()))
            click();
        else
            QToolButton::keyPressEvent(event);
    }
};

/// The first choice is the usual goal, which for sliders is not all off.
Goal goalOfKind(Goal::Kind kind, const Puzzle &puzzle)
{
    return kind == Goal::Kind::Off ? puzzle.usualGoal() : Goal::ofKind(kind, puzzle.rules);
}

} // namespace

GoalChoices::GoalChoices(const Document &document, Workbench &workbench)
    : m_document(document)
    , m_workbench(workbench)
    , m_kinds(new ChoiceRow({{"goalOff", {}},
                             {"goalOn", {}},
                             {"goalSame", tr("All the same")},
                             {"goalOther", tr("A pattern…")}}))
    , m_kindsField(new Captioned(tr("Goal"), m_kinds))
    , m_others(new ChoiceRow({{"goalEither", {}}, {"goalPattern", tr("A pattern…")}}))
    , m_question(makeQuestion())
    , m_pattern(new BoardView("goalBoard", BoardLook::Medium))
{
    auto *scroller = new BoardScroller(m_pattern);
    scroller->setFixedHeight(11 * fontMetrics().height());
    m_pattern->setInput(BoardView::Input::Paint);
    m_pattern->setAccessibleName(tr("The goal"));
    m_patternField = new Captioned(tr("Click until it looks like the goal"), scroller);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(9);
    for (QWidget *part : {m_kindsField, m_question, m_patternField})
        column->addWidget(part);

    connect(m_kinds, &ChoiceRow::clicked, this,
            [this](int index) { chooseKind(Goal::Kind(index)); });
    connect(m_others, &ChoiceRow::clicked, this,
            [this](int index) { chooseKind(index == 0 ? Goal::Kind::Same : Goal::Kind::Picture); });
    connect(m_pattern, &BoardView::painted, this, [this](Cell light, int value, bool continued) {
        m_isDrawing = true;
        m_workbench.paint(Workbench::Layer::Goal, light, value, continued);
    });
    connect(&document, &Document::aboutToSetUp, this, [this] { m_isDrawing = false; });
}

QWidget *GoalChoices::makeQuestion()
{
    QList<QWidget *> tiles;
    for (int state = 0; state < maxDigitStates; ++state) {
        m_tiles << new TileButton("goalLook" + QString::number(state));
        connect(m_tiles.back(), &QToolButton::clicked, this,
                [=, this] { choose(m_document.game().rules().uniformBoard(state)); });
        tiles << m_tiles.back();
    }
    QLabel *title = paragraph(tr("Which wins?"), {}, "whichWins");
    title->setFont(scaledFont(1.7, QFont::Bold));

    auto *question = new QWidget;
    auto *column = new QVBoxLayout(question);
    column->setContentsMargins({});
    column->addWidget(title);
    column->addWidget(paragraph(tr("A picture does not show the goal."), "secondary"));
    column->addWidget(sharedRow(tiles));
    column->addWidget(m_others);
    return question;
}

/// The answer to the question about a screenshot leads on to the presses.
void GoalChoices::choose(const Goal &goal)
{
    m_isDrawing = false;
    m_workbench.setGoal(goal);
    refresh();
    if (shownReading(m_document))
        m_workbench.setStep(Workbench::Step::Answer);
}

void GoalChoices::chooseKind(Goal::Kind kind)
{
    if (kind != Goal::Kind::Picture) {
        choose(goalOfKind(kind, m_document.game().puzzle()));
        return;
    }
    m_isDrawing = true;
    m_workbench.setGoal(m_document.game().puzzle().goal.board());
    refresh();
    m_pattern->setFocus();
}

void GoalChoices::refresh()
{
    const Puzzle &puzzle = m_document.game().puzzle();
    const bool isTold = m_workbench.learner().evidence().isGoalTold;
    const bool isUsual =
        puzzle.goal.commonState(puzzle.rules) == puzzle.rules.commonState(puzzle.usualGoal());
    const bool isOtherPlace = puzzle.form() != Form::Tiles && puzzle.goal.isOneBoard() && !isUsual;
    const bool isPattern = m_isDrawing || isOtherPlace || puzzle.goal.isPatterned(puzzle.rules);
    const std::optional<PictureReading> reading = shownReading(m_document);
    m_kindsField->setVisible(!reading);
    m_question->setVisible(reading.has_value());
    m_patternField->setVisible(isPattern);
    if (isPattern)
        m_pattern->setLights(puzzle, puzzle.goal.board());

    Goal::Kind kind = isUsual ? Goal::Kind::Off : puzzle.goalKind();
    if (isPattern)
        kind = Goal::Kind::Picture;
    if (!reading) {
        refreshKinds(puzzle, isTold ? int(kind) : -1);
        return;
    }
    const bool isOneLook = !isPattern && kind != Goal::Kind::Same;
    refreshTiles(*reading,
                 isTold && isOneLook ? puzzle.goal.commonState(puzzle.rules) : std::nullopt);
    m_others->button(0)->setText(puzzle.rules.states == 2 ? tr("Either") : tr("Any one"));
    m_others->setChosen(isTold && !isOneLook ? int(isPattern) : -1);
}

void GoalChoices::refreshKinds(const Puzzle &puzzle, int chosen)
{
    for (const Goal::Kind kind : {Goal::Kind::Off, Goal::Kind::On})
        m_kinds->button(int(kind))->setText(goalName({puzzle, {}, goalOfKind(kind, puzzle)}));
    m_kinds->button(int(Goal::Kind::On))
        ->setVisible(puzzle.rules.states == 2 || chosen == int(Goal::Kind::On));
    m_kinds->setChosen(chosen);
}

void GoalChoices::refreshTiles(const PictureReading &reading, std::optional<int> chosen)
{
    const QStringList names = colourNames(reading.looks.colours);
    const QImage &image = screenshotOf(m_document)->image;
    for (int state = 0; state < maxDigitStates; ++state) {
        QToolButton *tile = m_tiles[state];
        tile->setVisible(state < std::ssize(reading.stateLooks));
        if (tile->isHidden())
            continue;
        tile->setIcon(QPixmap::fromImage(
            reading.tileOf(state, image)
                .scaled(2 * tile->iconSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation)));
        tile->setText(tr("All %1").arg(names[state]));
        tile->setChecked(state == chosen);
    }
}

} // namespace lightsout
