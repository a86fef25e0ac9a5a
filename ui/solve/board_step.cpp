#include "ui/solve/board_step.h"

#include "core/board/reshape.h"
#include "ui/solve/answer_wording.h"
#include "ui/solve/dial_choices.h"
#include "ui/solve/goal_choices.h"
#include "ui/solve/grid_fixer.h"
#include "ui/solve/picture_advice.h"
#include "ui/solve/picture_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace lightsout {

BoardStep::BoardStep(Session &session, PictureEditor &editor, PictureView *picture)
    : m_document(session.document)
    , m_workbench(session.workbench)
    , m_picture(picture)
    , m_goal(new GoalChoices(session.document, session.workbench))
    , m_fixer(new GridFixer(session.document, editor, picture))
    , m_width(stepper("columns", 1, maxCells))
    , m_height(stepper("rows", 1, maxCells))
    , m_states(stepper("stateCount", 2, maxStates))
    , m_dials(new DialChoices(session.workbench, DialChoices::Questions::Ways))
    , m_locks(quietButton("locksAndHoles", tr("Locks and holes")))
    , m_uncounted(quietButton("uncountedLights", tr("Some do not count")))
    , m_litOnly(new QCheckBox(tr("Only lit ones can be pressed")))
    , m_next(quietButton("goOn", {}, "primary"))
    , m_fix(quietButton("fixGrid", tr("Fix the grid…")))
{
    QList<QWidget *> fields;
    for (QSpinBox *box : {m_width, m_height, m_states})
        fields << (m_fields[box] = new Captioned({}, box));
    m_numbers = sharedRow(fields);
    m_locks->setCheckable(true);
    m_uncounted->setCheckable(true);
    m_fix->setCheckable(true);
    m_litOnly->setObjectName("litOnly");
    m_litOnly->setFocusPolicy(Qt::TabFocus);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(14);
    for (QWidget *part : QList<QWidget *>{m_goal, m_fixer, m_numbers, m_dials,
                                          sharedRow({m_locks, m_uncounted}), m_litOnly})
        column->addWidget(part);
    column->addStretch(1);
    column->addWidget(m_next);
    connectChoices();
}

void BoardStep::connectChoices()
{
    for (const QSpinBox *box : {m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this,
                [this] { report(m_workbench.resize({m_width->value(), m_height->value()})); });
    connect(m_states, &QSpinBox::valueChanged, this, [this](int states) {
        report(m_workbench.changeDesign(withStates(m_document.game().design(), states)));
    });
    connect(m_litOnly, &QCheckBox::clicked, this, [this](bool isLitOnly) {
        Design design = m_document.game().design();
        design.rules.order = isLitOnly ? PressOrder::LitOnly : PressOrder::Any;
        report(m_workbench.changeDesign(design));
    });
    connect(m_fixer, &GridFixer::refused, this, &BoardStep::report);
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_fix->isChecked())
            m_fix->click();
        else
            m_workbench.setStep(nextStep());
    });
    connect(m_dials, &DialChoices::refused, this, &BoardStep::report);
    connect(m_locks, &QPushButton::clicked, this, [this] {
        m_uncounted->setChecked(false);
        emit changed();
    });
    connect(m_uncounted, &QPushButton::clicked, this, [this] {
        m_locks->setChecked(false);
        emit changed();
    });
    connect(m_fix, &QPushButton::clicked, this, &StepPanel::changed);
    connect(&m_document, &Document::aboutToSetUp, this, &BoardStep::dropTools);
}

void BoardStep::dropTools()
{
    for (QPushButton *tool : {m_locks, m_uncounted, m_fix})
        tool->setChecked(false);
}

void BoardStep::hideEvent(QHideEvent *)
{
    if (m_workbench.step() != Workbench::Step::Board)
        dropTools();
}

void BoardStep::report(const std::optional<Error> &error)
{
    if (error)
        emit notified(describe(*error));
    emit changed();
}

Workbench::Step BoardStep::nextStep() const
{
    if (m_workbench.awaitsFollowing())
        return Workbench::Step::Answer;
    const Design &design = m_document.game().design();
    const bool isUntriedLock = design.isLock() && !m_workbench.learner().isRuleKnown();
    return design.rules.isPlayable() && !isUntriedLock ? Workbench::Step::Answer
                                                       : Workbench::Step::Rule;
}

void BoardStep::refresh()
{
    const Design &design = m_document.game().design();
    const Rules &rules = design.rules;
    const std::optional<PictureReading> reading = shownReading(m_document);
    m_fix->setVisible(reading.has_value());
    m_fix->setChecked(reading && (m_fix->isChecked() || !reading->isCredible()));
    const bool isFixing = m_fix->isChecked();
    m_picture->setGridEditable(isFixing);
    m_picture->setShowsAll(m_workbench.awaitsFollowing());
    m_goal->setVisible(!isFixing);
    m_goal->refresh();
    m_fixer->setVisible(isFixing);
    if (isFixing)
        m_fixer->refresh(*reading);
    m_numbers->setVisible(!reading);
    refreshNumbers(design);

    m_dials->setVisible(design.appearance.arrows || design.form() == Form::Rings);
    m_dials->refresh();

    const bool isEditable = (!reading || isFixing) && rules.lightCount() <= maxCells;
    m_uncounted->setVisible(isEditable);
    m_uncounted->setChecked(isEditable && m_uncounted->isChecked());
    const bool offersMore = isEditable && !rules.hasLevers() && design.form() == Form::Tiles;
    m_locks->setVisible(offersMore);
    m_locks->setChecked(offersMore && m_locks->isChecked());
    m_litOnly->setVisible(offersMore && rules.states == 2);
    m_litOnly->setChecked(rules.order == PressOrder::LitOnly);

    if (isFixing)
        m_next->setText(tr("The grid is right"));
    else if (m_workbench.awaitsFollowing())
        m_next->setText(tr("Follow this board"));
    else if (nextStep() == Workbench::Step::Rule)
        m_next->setText(tr("Next: the rule"));
    else
        m_next->setText(tr("Show the answer"));
    m_next->setVisible(isFixing ? reading->isCredible()
                                : m_workbench.learner().evidence().isGoalTold);
}

void BoardStep::refreshNumbers(const Design &design)
{
    const Rules &rules = design.rules;
    const bool hasRows =
        rules.shapeInfo().isRectangle() && !rules.isRing() && design.form() == Form::Tiles;
    QString width = hasRows && rules.size.height > 1 ? tr("Columns") : tr("How many");
    if (design.form() != Form::Tiles)
        width = design.form() == Form::Rings ? tr("Rings") : tr("Plates");
    else if (rules.hasLevers())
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
    const QString states = design.appearance.arrows ? tr("Directions") : tr("States");
    show(m_states, design.form() == Form::Tiles ? states : tr("Positions"), rules.states);
    m_fields[m_height]->setVisible(hasRows || rules.hasLevers());
    m_states->setToolTip(
        design.appearance.arrows || design.form() != Form::Tiles
            ? QString()
            : tr("2 for on and off, and more where a light goes through several colours"));
}

QWidget *BoardStep::firstControl() const
{
    return m_workbench.awaitsFollowing() && !m_fix->isChecked() && !m_next->isHidden() ? m_next
                                                                                       : nullptr;
}

QString BoardStep::instruction() const
{
    const Design &design = m_document.game().design();
    if (m_locks->isChecked())
        return !design.rules.shapeInfo().takesHoles()
                   ? tr("Click a light that cannot be pressed to lock it, and again to unlock it.")
                   : tr("Click a light that cannot be pressed to lock it. A second click makes it "
                        "a hole, and a third a light again.");
    if (m_uncounted->isChecked())
        return tr("Click each one that may end with any value, and again to make it count.");
    if (design.form() != Form::Tiles)
        return design.form() == Form::Rings
                   ? tr("Click where the mark of each ring is in your game. The outer ring is 1.")
                   : tr("Click where each plate is in your game.");
    if (const std::optional<PictureReading> reading = shownReading(m_document);
        reading && m_workbench.awaitsFollowing() && !m_fix->isChecked())
        return tr("Is this the board of your game? If not, drag a box around that.") + u' '
               + (m_workbench.learner().evidence().isGoalTold
                      ? QString()
                      : tr("Then choose which colour wins."));
    if (const std::optional<PictureReading> reading = shownReading(m_document);
        reading && m_workbench.awaitsFollowing() && !reading->isCredible())
        return tr("No game was found on the screen. Bring it into sight and choose Solver → Follow "
                  "My Game again, or drag a box around its board.");
    if (const std::optional<PictureReading> reading = shownReading(m_document))
        return pictureInstruction(*reading, m_fix->isChecked(),
                                  m_workbench.learner().evidence().isGoalTold);
    if (design.appearance.arrows && design.rules.bothWays)
        return tr("Click each one until it matches your game.");
    if (design.appearance.arrows)
        return tr("Click each one until it matches your game. A press turns clockwise; if "
                  "yours turn the other way, copy left as right and right as left.");
    if (design.rules.states > 2)
        return tr("Click each one until it matches your game, or type its number. A right click "
                  "goes back.");
    return design.rules.hasLevers() ? tr("Click the lamps that are on in your game.")
                                    : tr("Click the lights that are on in your game.");
}

BoardMarks BoardStep::marks() const
{
    return {.suspect = suspectLights(m_document, m_workbench)};
}

BoardView::Input BoardStep::input() const
{
    return m_locks->isChecked() || m_uncounted->isChecked() ? BoardView::Input::Pick
                                                            : BoardView::Input::Paint;
}

void BoardStep::click(Press press)
{
    Design design = m_document.game().design();
    if (m_locks->isChecked()) {
        report(m_workbench.cycleCell(press.button));
    } else if (m_uncounted->isChecked() && design.rules.isLight(press.button)) {
        if (design.rules.uncounted.erase(press.button) == 0)
            design.rules.uncounted.insert(press.button);
        report(m_workbench.changeDesign(design));
    }
}

void BoardStep::paint(Cell light, int value, bool continued)
{
    m_workbench.paint(Workbench::Layer::Lights, light, value, continued);
}

} // namespace lightsout
