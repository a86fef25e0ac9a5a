#include "ui/learn/elimination_lesson.h"

#include "core/formats/board_text.h"
#include "core/session/speeds.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/learn/system_view.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSlider>

namespace lightsout {

EliminationLesson::EliminationLesson(const LessonParts &parts)
    : Lesson(parts)
    , m_caveat(paragraph({}, "secondary", "eliminationCaveat"))
    , m_tooLargeText(paragraph({}, "secondary", "tooManyEquations"))
    , m_cover(makeCover("startElimination",
                        tr("These steps end in a solution, so they count as help."),
                        tr("Step through it")))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_run(new RunButton("eliminationRun",
                          [this] {
                              if (m_slider->value() == m_slider->maximum())
                                  m_slider->setValue(0);
                              return 2 * timeBetweenPresses(m_slider->maximum());
                          }))
    , m_position(plainLabel({}, "secondary"))
    , m_explanation(paragraph({}, {}, "eliminationText"))
    , m_use(quietButton("useEliminated", tr("Keep it marked while I play")))
    , m_everyAddition(new QCheckBox(tr("Show every addition")))
    , m_system(new SystemView)
    , m_stepper(makeStepper())
    , m_copyRow(makeCopyRow())
{

    column()->addWidget(m_caveat);

    column()->addWidget(m_cover);
    column()->addWidget(m_stepper);
    column()->addWidget(m_copyRow);
    column()->addStretch();
    m_stage = new QWidget;
    m_stage->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto *stageColumn = new QVBoxLayout(m_stage);
    stageColumn->setContentsMargins({});
    stageColumn->addWidget(m_tooLargeText);
    stageColumn->addWidget(m_system, 1);
    stageColumn->addStretch();

    connect(m_slider, &QSlider::valueChanged, this, &EliminationLesson::refresh);
    connect(m_everyAddition, &QCheckBox::toggled, this, &EliminationLesson::refresh);
    connect(m_use, &QPushButton::clicked, this,
            [this] { m_parts.adviser.showSolution(m_elimination->solution); });
    connect(m_run, &RunButton::stepDue, this,
            [this] { m_slider->triggerAction(QSlider::SliderSingleStepAdd); });
}

QWidget *EliminationLesson::makeStepper()
{
    m_slider->setObjectName("eliminationStep");
    m_slider->setAccessibleName(tr("Step"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setMinimumWidth(3 * fontMetrics().height());
    m_everyAddition->setObjectName("everyAddition");
    m_everyAddition->setFocusPolicy(Qt::TabFocus);
    reserveLines(m_explanation, 3);

    auto *controls = new FlowLayout({});
    for (const int by : {-1, 1}) {
        QPushButton *button = by < 0 ? iconButton("previousStep", "previous", tr("Previous step"))
                                     : iconButton("nextStep", "next", tr("Next step"));
        button->setAutoRepeat(true);
        connect(button, &QPushButton::clicked, this, [this, by] {
            m_run->setChecked(false);
            m_slider->setValue(m_slider->value() + by);
        });
        controls->addWidget(button);
    }
    controls->addWidget(m_run);
    controls->addWidget(m_slider);
    controls->addWidget(m_position);

    auto *stepper = new QWidget;
    auto *layout = new QVBoxLayout(stepper);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    layout->addWidget(card({m_explanation, m_use}));
    layout->addWidget(m_everyAddition);
    return stepper;
}

QWidget *EliminationLesson::makeCopyRow()
{
    auto *row = new QWidget;
    auto *menu = new QMenu(row);
    QLabel *copied = plainLabel({}, "accent");
    const auto offer = [=, this](const char *name, const QString &text, auto write) {
        menu->addAction(text, this,
                        [=, this] {
                            QGuiApplication::clipboard()->setText(
                                write(coefficientMatrix(game().rules())));
                            setAnnouncedText(copied, tr("Copied."));
                        })
            ->setObjectName(name);
    };
    offer("matrixAsLatex", tr("As &LaTeX"), [](const Board &matrix) {
        return latexMatrix(matrix, Design(Rules::classic(matrix.size())));
    });
    offer("matrixAsTable", tr("As a &Table for a Spreadsheet"),
          [](const Board &matrix) { return QString::fromLatin1(boardText(matrix, {}, '\t')); });
    offer("matrixAsLists", tr("As Lists for &Python or Sage"), [](const Board &matrix) {
        return "[["
               + QString::fromLatin1(boardText(matrix, {}, ',')).chopped(1).replace("\n", "],\n [")
               + "]]\n";
    });
    connect(menu, &QMenu::aboutToShow, copied, &QLabel::clear);
    connect(&m_parts.document, &Document::aboutToChange, copied, &QLabel::clear);
    row->setLayout(
        new FlowLayout({menuButton("copyMatrix", tr("Copy the matrix A"), menu), copied}));
    return row;
}

BoardMarks EliminationLesson::present()
{
    const Rules &rules = game().rules();
    const int lights = int(rules.lightCount());
    const bool drawn =
        lights <= Elimination::maxLights && rules.buttonCount() <= Elimination::maxLights;
    const bool stepping = drawn && isUncovered();
    m_tooLargeText->setVisible(!drawn);
    m_cover->setVisible(drawn && !stepping);
    m_stepper->setVisible(stepping);
    m_system->setVisible(drawn);
    m_copyRow->setVisible(lights <= maxCells && rules.isPlayable());
    m_tooLargeText->setText((lights > Elimination::maxLights
                                 ? tr("This board has %Ln equation(s). The solver copes with that, "
                                      "but there is room to draw only %L1.",
                                      nullptr, lights)
                                 : tr("This board has %Ln button(s). The solver copes with that, "
                                      "but there is room to draw only %L1.",
                                      nullptr, int(rules.buttonCount())))
                                .arg(Elimination::maxLights));
    setTextOrHide(m_caveat, drawn ? caveat() : QString());

    const QSignalBlocker quiet(m_slider);
    if (!stepping || m_puzzle.design() != game().design()) {
        m_run->setChecked(false);
        m_slider->setValue(0);
    }
    if (!drawn)
        return {};
    // A press changes only the right-hand sides, so the lesson stays at its step.
    using enum Elimination::Pace;
    const Elimination::Pace pace = m_everyAddition->isChecked() ? ByAddition : ByColumn;
    if (const Puzzle puzzle = towardOneGoal(); m_puzzle != puzzle || m_pace != pace) {
        const auto columnOf = [](const EliminationStep &step) { return step.column.value_or(-1); };
        const int position = m_slider->value();
        const int column = m_elimination ? columnOf(m_elimination->steps[position]) : -1;
        m_puzzle = puzzle;
        const std::vector<EliminationStep> &steps = m_elimination.emplace(m_puzzle, pace).steps;
        m_slider->setMaximum(int(steps.size()) - 1);
        // At another pace it stays at its column.
        if (std::exchange(m_pace, pace) != pace && position > 0)
            m_slider->setValue(
                int(std::ranges::find(steps.begin() + 1, steps.end(), column, columnOf)
                    - steps.begin()));
    }
    if (m_slider->value() == m_slider->maximum())
        m_run->setChecked(false);

    const EliminationStep &step = m_elimination->steps[m_slider->value()];
    m_position->setText(tr("%L1 of %L2").arg(m_slider->value()).arg(m_slider->maximum()));
    setAnnouncedText(m_explanation, explain(step));
    m_use->setVisible(step.kind == EliminationStep::Kind::Solved && !game().isAtGoal()
                      && !rules.isOrdered());
    m_system->setStep(m_puzzle, m_elimination->buttons, step);
    return marksOf(step);
}

/// Of several goals it takes the one that the solver's answer reaches.
Puzzle EliminationLesson::towardOneGoal() const
{
    Puzzle puzzle = game().remainingPuzzle();
    if (!puzzle.goal.isOneBoard() && m_parts.adviser.hasSolution())
        puzzle.goal = puzzle.rules.afterPresses(puzzle.initial, m_parts.adviser.answer()->presses);
    return puzzle;
}

QString EliminationLesson::caveat() const
{
    QStringList sentences;
    if (!game().puzzle().goal.isOneBoard())
        sentences << tr("Each state that the lights could share has its own equations. These are "
                        "for one of them.");
    if (game().rules().isOrdered())
        sentences << tr("The equations say which buttons to press an odd number of times. They "
                        "know nothing of the order that these rules ask for.");
    return sentences.join(u' ');
}

QString EliminationLesson::explain(const EliminationStep &step) const
{
    const auto lightOf = [&](std::optional<int> row) {
        return placeText(step.equations[*row].light, m_puzzle);
    };
    const QString button =
        step.column ? placeText(m_elimination->buttons[*step.column], m_puzzle) : QString();
    const int states = m_puzzle.rules.states;
    switch (step.kind) {
    case EliminationStep::Kind::Start:
        return tr("The plan is to add lines to one another until each has just one button left in "
                  "it. Sums are modulo %L1, so %L2 + 1 = 0, and that is how a button drops out of "
                  "a line.")
            .arg(states)
            .arg(states - 1);
    case EliminationStep::Kind::Pivot:
        return tr("Next is the ringed button, at %1. One line keeps it, and is called its pivot: "
                  "that of the framed light, at %2. The pivot takes the next place from the top.")
                   .arg(button, lightOf(step.pivotRow))
               + (step.factor == 1
                      ? QString()
                      : u' ' + tr("Multiplying it by %L1 makes its entry 1.").arg(step.factor));
    case EliminationStep::Kind::Add:
        return (step.factor == 1
                    ? tr("The pivot's line is added to the dashed line, that of the light at %1.")
                    : tr("The pivot's line is added %Ln time(s) to the dashed line, that of the "
                         "light at %1.",
                         nullptr, step.factor))
                   .arg(lightOf(step.row))
               + u' '
               + tr("That cancels the ringed button there. A sum of true equations is still true.");
    case EliminationStep::Kind::Column:
        return tr("Next is the ringed button, at %1. The framed line, that of the light at %2, "
                  "keeps it and is called its pivot.")
                   .arg(button, lightOf(step.pivotRow))
               + (step.factor == 1
                      ? QString()
                      : u' ' + tr("Multiplying it by %L1 makes its entry 1.").arg(step.factor))
               + u' '
               + (step.clearedRows.empty()
                      ? tr("No other line has that button.")
                      : tr("Adding the pivot to each dashed line cancels the button there."));
    case EliminationStep::Kind::NoPivot:
        return tr("No line that is left can be the pivot for the button at %1. Nothing forces a "
                  "choice, so it stays unpressed. Such free choices are why a puzzle can have "
                  "several solutions.")
            .arg(button);
    case EliminationStep::Kind::Solved:
        return tr("Solved. Each line is now named after its button, and says how often to press "
                  "it: %1 in all, ringed on the board.")
            .arg(pressesText(m_elimination->solution->total()));
    case EliminationStep::Kind::Contradiction:
        return tr("The dashed line has no buttons left, yet it asks for a change. It says that 0 = "
                  "%L1, so the board is impossible.")
            .arg(step.equations[*step.row].terms.at(int(m_elimination->buttons.size())));
    case EliminationStep::Kind::Stuck:
        return tr("Plain elimination ends here. The dashed line would have to be divided by a "
                  "number that shares a factor with %L1, which cannot be done modulo %L1. The "
                  "exact solver has a finer method for that.")
            .arg(states);
    }
    Q_UNREACHABLE();
}

BoardMarks EliminationLesson::marksOf(const EliminationStep &step) const
{
    const Size size = m_puzzle.rules.size;
    BoardMarks marks;
    if (step.kind == EliminationStep::Kind::Solved)
        marks.presses = *m_elimination->solution;
    if (step.column)
        marks.presses = marksOn(size, {m_elimination->buttons[*step.column]});
    if (step.pivotRow)
        marks.framed = marksOn(size, {step.equations[*step.pivotRow].light});
    if (step.row)
        marks.dashed = marksOn(size, {step.equations[*step.row].light});
    if (!step.clearedRows.empty())
        marks.dashed = Board(size);
    for (const int row : step.clearedRows)
        marks.dashed.set(step.equations[row].light, 1);
    return marks;
}

} // namespace lightsout
