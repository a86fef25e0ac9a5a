#include "ui/solve/puzzle_choices.h"

#include "core/board/reshape.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/solve/picture_editor.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"

#include <QVBoxLayout>

namespace lightsout {

namespace {

/// The named patterns that have a button, which come first in their list. The next is "Other".
constexpr int offeredReaches = 3;

} // namespace

PuzzleChoices::PuzzleChoices(const Document &document, Workbench &workbench, ActionSet &actions)
    : m_document(document)
    , m_workbench(workbench)
    , m_actions(actions)
    , m_goal(new ChoiceRow({{"goalOff", {}},
                            {"goalOn", {}},
                            {"goalSame", tr("All the same")},
                            {"goalOther", tr("Other…")}}))
    , m_width(stepper("columns", 1, maxCells))
    , m_height(stepper("rows", 1, maxCells))
    , m_states(stepper("stateCount", 2, maxStates))
    , m_reach(new ChoiceRow({{"reachPlus", {}},
                             {"reachCross", tr("Cross ×")},
                             {"reachSquare", tr("3 × 3")},
                             {"reachOther", tr("Other…")}}))
    , m_order(new ChoiceRow({{"anyLight", tr("Any light")}, {"litOnly", tr("Only a lit one")}}))
{
    const auto field = [this](const QString &caption, QWidget *control) {
        return m_fields[control] = new Captioned(caption, control);
    };
    m_reach->button(1)->setToolTip(tr("The light itself and the four at its corners"));
    m_reach->button(2)->setToolTip(tr("The light itself and all eight around it"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(9);
    column->addWidget(field(tr("Goal"), m_goal));
    m_numbers = sharedRow({field({}, m_width), field({}, m_height), field({}, m_states)});
    column->addWidget(m_numbers);
    column->addWidget(field(tr("A press changes"), m_reach));
    column->addWidget(field(tr("You may press"), m_order));
    column->addWidget(actionButton(actions.action(Command::ChooseRules), tr("All the rules…")));
    connectChoices();
    connect(&document, &Document::changed, this, &PuzzleChoices::refresh);
}

void PuzzleChoices::showEvent(QShowEvent *)
{
    refresh();
}

void PuzzleChoices::connectChoices()
{
    const auto adjust = [this](auto Rules::*part, const auto &value) {
        Rules rules = m_document.game().rules();
        rules.*part = value;
        report(m_workbench.changeRules(rules));
    };
    connect(m_goal, &ChoiceRow::clicked, this,
            [this](int index) { chooseGoal(Goal::Kind(index)); });
    for (const QSpinBox *box : {m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this,
                [this] { report(m_workbench.resize({m_width->value(), m_height->value()})); });
    connect(m_states, &QSpinBox::valueChanged, this, [this](int states) {
        report(m_workbench.changeDesign(withStates(m_document.game().design(), states)));
    });
    connect(m_reach, &ChoiceRow::clicked, this, [=, this](int index) {
        if (index == offeredReaches)
            emit teachingRequested();
        else
            adjust(&Rules::reach, namedReaches()[index].reach);
    });
    connect(m_order, &ChoiceRow::clicked, this,
            [=](int index) { adjust(&Rules::order, PressOrder(index)); });
}

void PuzzleChoices::chooseGoal(Goal::Kind kind)
{
    if (kind == Goal::Kind::Picture) {
        emit ownGoalRequested();
        return;
    }
    m_workbench.change([kind](Puzzle &puzzle) { puzzle.setGoal(kind); });
    emit goalChosen();
}

void PuzzleChoices::report(const std::optional<Error> &error)
{
    if (error)
        emit m_actions.notified(describe(*error));
    refresh();
}

void PuzzleChoices::refresh()
{
    if (!isVisible())
        return;
    const Puzzle &puzzle = m_document.game().puzzle();
    // With a screenshot, PictureChoices offers the goal and the size instead.
    for (QWidget *part : {static_cast<QWidget *>(m_fields[m_goal]), m_numbers})
        part->setVisible(shownScreenshot(m_document) == nullptr);
    refreshGoal(puzzle);
    refreshNumbers(puzzle);
    refreshRule(puzzle.rules);
}

void PuzzleChoices::refreshGoal(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const Goal::Kind chosen = puzzle.goalKind();
    for (const Goal::Kind kind : {Goal::Kind::Off, Goal::Kind::On})
        m_goal->button(int(kind))->setText(goalName({puzzle, {}, Goal::ofKind(kind, rules)}));
    m_goal->button(int(Goal::Kind::On))->setVisible(rules.states == 2 || chosen == Goal::Kind::On);
    m_goal->setChosen(int(chosen));
}

void PuzzleChoices::refreshNumbers(const Design &design)
{
    const Rules &rules = design.rules;
    const bool hasRows = rules.shapeInfo().isRectangle() && !rules.isRing();
    QString width = hasRows && rules.size.height > 1 ? tr("Columns") : tr("How many");
    if (rules.hasLevers())
        width = tr("Lamps");
    else if (rules.shapeInfo().hasSide())
        width = tr("Lights on a side");
    const auto show = [this](QSpinBox *box, const QString &caption, int value) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
        m_fields[box]->setCaption(caption);
    };
    show(m_width, width, dimensionsOf(rules).width);
    show(m_height, rules.hasLevers() ? tr("Levers") : tr("Rows"), dimensionsOf(rules).height);
    show(m_states, design.appearance.arrows ? tr("Directions") : tr("States"), rules.states);
    m_fields[m_height]->setVisible(hasRows || rules.hasLevers());
    m_states->setToolTip(
        design.appearance.arrows
            ? QString()
            : tr("2 for on and off, and more where a light goes through several colours"));
}

void PuzzleChoices::refreshRule(const Rules &rules)
{
    const bool isPlane = rules.shapeInfo().isRectangle() && rules.size.height > 1;
    const auto named = std::ranges::find(namedReaches(), rules.reach, &NamedReach::reach);
    const int reach = std::min(int(named - namedReaches().begin()), offeredReaches);
    m_fields[m_reach]->setVisible(!rules.shapeInfo().isWired());
    m_reach->button(0)->setText(isPlane ? tr("Plus +") : tr("It and its neighbours"));
    m_reach->button(0)->setToolTip(isPlane ? tr("The light itself and the four beside it")
                                           : QString());
    for (const int index : {1, 2})
        m_reach->button(index)->setVisible(isPlane || reach == index);
    m_reach->setChosen(reach);

    m_fields[m_order]->setVisible(rules.states == 2 && !rules.hasLevers());
    m_order->setChosen(int(rules.order));
}

} // namespace lightsout
