#include "ui/solve/rule_step.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/solve/answer_wording.h"
#include "ui/solve/contradiction_view.h"
#include "ui/solve/dial_choices.h"
#include "ui/solve/rule_table.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lightsout {

namespace {

/// The named patterns that have a button, which come first in their list.
constexpr int offeredReaches = 3;

} // namespace

RuleStep::RuleStep(Session &session, const ActionSet &actions)
    : m_document(session.document)
    , m_workbench(session.workbench)
    , m_inquiry(session.inquiry)
    , m_ways(new ChoiceRow({{"knownRule", tr("A known rule")},
                            {"tryEach", tr("I try each one")},
                            {"fillTable", tr("I fill in a table")}}))
    , m_knownRules(makeKnownRules(actions))
    , m_dials(new DialChoices(session.workbench, DialChoices::Questions::WaysAndEnds))
    , m_status(paragraph({}, {}, "ruleStatus"))
    , m_contradiction(new ContradictionView(session))
    , m_finish(quietButton("finishTrial", {}, "primary"))
    , m_otherButton(quietButton("otherButton", tr("Another button")))
    , m_paste(quietButton("pasteTable", tr("Paste a table")))
    , m_next(quietButton("goOn", tr("Show the answer")))
    , m_table(new RuleTable(session.workbench, session.inquiry))
{
    QLabel *title = paragraph(tr("The rule"));
    title->setFont(scaledFont(1.7, QFont::Bold));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(title);
    column->addWidget(new Captioned(tr("How do you know it?"), m_ways));
    column->addWidget(m_knownRules);
    column->addWidget(sharedRow({m_finish, m_otherButton, m_paste}));
    column->addWidget(m_dials);
    column->addWidget(m_status);
    column->addWidget(m_contradiction);
    column->addStretch(1);
    column->addWidget(m_next);

    connect(m_ways, &ChoiceRow::clicked, this, [this](int index) { chooseWay(Way(index)); });
    connect(m_dials, &DialChoices::refused, this, [this](const std::optional<Error> &error) {
        if (error)
            emit notified(describe(*error));
        emit changed();
    });
    connect(m_finish, &QPushButton::clicked, this, &RuleStep::finishTrial);
    connect(m_otherButton, &QPushButton::clicked, &m_inquiry, &RuleInquiry::endTrial);
    connect(m_table, &RuleTable::refused, this, &StepPanel::notified);
    connect(m_paste, &QPushButton::clicked, m_table, &RuleTable::paste);
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_workbench.setStep(Workbench::Step::Answer); });
    connect(&m_document, &Document::aboutToSetUp, this, [this] { m_chosenWay.reset(); });
    connect(&m_inquiry, &RuleInquiry::changed, this, [this] {
        if (m_inquiry.tried())
            m_chosenWay = Way::Trying;
    });
}

QWidget *RuleStep::makeKnownRules(const ActionSet &actions)
{
    m_reach = new ChoiceRow(
        {{"reachPlus", {}}, {"reachCross", tr("Cross ×")}, {"reachSquare", tr("3 × 3")}});
    m_reach->button(1)->setToolTip(tr("The light itself and the four at its corners"));
    m_reach->button(2)->setToolTip(tr("The light itself and all eight around it"));
    m_wrap = new ChoiceRow({{"edgesStop", tr("Stops")}, {"edgesWrap", tr("Wraps around")}});
    m_reachField = new Captioned(tr("A press changes"), m_reach);
    m_wrapField = new Captioned(tr("At an edge, a press"), m_wrap);
    connect(m_reach, &ChoiceRow::clicked, this, [this](int index) {
        tellPattern(namedReaches()[index].reach, m_document.game().rules().wrap);
    });
    connect(m_wrap, &ChoiceRow::clicked, this,
            [this](int index) { tellPattern(m_document.game().rules().reach, index == 1); });

    auto *choices = new QWidget;
    auto *column = new QVBoxLayout(choices);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(m_reachField);
    column->addWidget(m_wrapField);
    column->addWidget(actionButton(actions.action(Command::ChooseRules), tr("All the rules…")));
    return choices;
}

RuleStep::Way RuleStep::way() const
{
    if (m_inquiry.tried())
        return Way::Trying;
    if (m_chosenWay)
        return *m_chosenWay;
    const RuleLearner &learner = m_workbench.learner();
    const Rules &rules = m_document.game().rules();
    if (learner.seenCount() > 0 || !rules.isPlayable())
        return Way::Trying;
    return rules.shapeInfo().isWired() || m_document.game().design().isLock() ? Way::Table
                                                                              : Way::Known;
}

void RuleStep::chooseWay(Way way)
{
    m_inquiry.endTrial();
    m_chosenWay = way;
    if (way == Way::Trying)
        m_inquiry.doubtPattern();
    emit changed();
}

void RuleStep::finishTrial()
{
    const bool isStuck = m_document.game().rules().endsStop && m_inquiry.markedChange().isDark();
    m_inquiry.finishTrial();
    if (isStuck)
        emit notified(tr("A stuck push shows nothing. Try the other way, or another one first."));
}

void RuleStep::tellPattern(const Reach &reach, bool wrap)
{
    Puzzle puzzle = m_workbench.puzzle();
    puzzle.rules.reach = reach;
    puzzle.rules.wrap = wrap;
    m_inquiry.tell(puzzle);
}

void RuleStep::refresh()
{
    const Way now = way();
    const bool isTrying = m_inquiry.tried().has_value();
    const Design &design = m_document.game().design();
    m_ways->setChosen(int(now));
    m_ways->button(int(Way::Known))->setVisible(design.form() == Form::Tiles || now == Way::Known);
    m_dials->setVisible(!isTrying && (design.rules.states > 2 || design.rules.hasDialRules()));
    m_dials->refresh();
    m_knownRules->setVisible(now == Way::Known);
    refreshKnownRules();
    m_finish->setVisible(isTrying);
    const bool hasMarks = isTrying && !m_inquiry.markedChange().isDark();
    const QString noChange = design.rules.endsStop ? tr("It is stuck") : tr("Nothing changed");
    m_finish->setText(hasMarks ? tr("Those are all") : noChange);
    setRole(m_finish, hasMarks ? "primary" : "");
    m_otherButton->setVisible(isTrying && !hasMarks);
    m_paste->setVisible(now == Way::Table);
    setRole(m_next, isTrying ? "" : "primary");
    if (now == Way::Table)
        m_table->refresh();
    m_contradiction->refresh();
    setTextOrHide(m_status, isTrying || m_contradiction->isVisibleTo(this)
                                ? QString()
                                : ruleStatusText(m_workbench.learner()));
}

/// A rule that is only assumed is not shown as chosen.
void RuleStep::refreshKnownRules()
{
    const Rules &rules = m_document.game().rules();
    const bool isTold = m_workbench.learner().isRuleKnown();
    const bool isPlane = rules.shapeInfo().isRectangle() && rules.size.height > 1;
    const auto reach =
        std::ranges::find(namedReaches(), rules.reach, &NamedReach::reach) - namedReaches().begin();
    m_reachField->setVisible(!rules.shapeInfo().isWired());
    m_reach->button(0)->setText(isPlane ? tr("Plus +") : tr("It and its neighbours"));
    m_reach->button(0)->setToolTip(isPlane ? tr("The light itself and the four beside it")
                                           : QString());
    for (const int index : {1, 2})
        m_reach->button(index)->setVisible(isPlane);
    m_reach->setChosen(isTold && reach < offeredReaches ? int(reach) : -1);
    m_wrapField->setVisible(isPlane && isTold && !std::holds_alternative<Wiring>(rules.reach));
    m_wrap->setChosen(int(rules.wrap));
}

QString RuleStep::instruction() const
{
    const Rules &rules = m_document.game().rules();
    const bool isLock = m_document.game().design().isLock();
    if (const std::optional<Press> press = m_inquiry.tried())
        return trialInstruction(*press);
    if (way() == Way::Table && isLock)
        return tr("What does a push to the right do? Click a box for right, and again for left.");
    if (way() == Way::Table && m_document.game().design().form() == Form::Rings)
        return tr("Each row is a button. Click a ring's box for a step clockwise, and again for a "
                  "step back. Or type any number.");
    if (way() == Way::Table)
        return rules.states == 2
                   ? tr("Each row is a button. Click the box of each light that it changes.")
                   : tr("Each row is a button. Click a light's box for a step on, and again for a "
                        "step back. Or type any number, or =2 to set the light.");
    if (way() == Way::Known)
        return tr("Pick the rule that your game has. If you do not know it, click a button here to "
                  "try it.");
    if (m_workbench.learner().isRuleKnown())
        return tr("Every button is known. To try one again, click it.");
    if (isLock)
        return tr("Click the arrow of a push that you will make in your game.");
    return rules.hasLevers() ? tr("Click the lever that you will pull in your game.")
                             : tr("Click the button that you will press in your game.");
}

QString RuleStep::trialInstruction(Press press) const
{
    const Design &design = m_document.game().design();
    const Rules &rules = design.rules;
    if (design.form() != Form::Tiles) {
        const QString next =
            rules.hasLevers() ? u' ' + tr("Then click the next lever.") : QString();
        return tr("%1 in your game, and click here where each one that moved is now.")
                   .arg(stepText({press.button, press.direction}, design))
               + next;
    }
    QStringList sentences{
        (rules.hasLevers() ? tr("Pull %1 in your game, and click each lamp that changed.")
                           : tr("Press %1 in your game, and click each light that changed, its "
                                "own too."))
            .arg(press.direction < 0 ? moveText(press, design) : placeText(press.button, design))};
    if (rules.states > 2)
        sentences << tr("Click once for each step.");
    if (rules.hasLevers())
        sentences << tr("Then click the next lever.");
    else if (!m_workbench.learner().evidence().looks.empty())
        sentences << tr("Or paste a new screenshot.");
    return sentences.join(u' ');
}

BoardMarks RuleStep::marks() const
{
    const Rules &rules = m_document.game().rules();
    const RuleLearner &learner = m_workbench.learner();
    BoardMarks marks{.pencil = Board(rules.size), .framed = Board(rules.size)};
    if (way() != Way::Trying)
        return marks;
    markPress(marks, m_inquiry.tried());
    for (const Cell light : m_inquiry.markedChange().litCells())
        marks.framed.set(light, 1);
    for (const Cell button : rules.possibleButtons())
        marks.pencil.set(button, int(learner.isKnown(button) && button != marks.hint));
    return marks;
}

BoardView::Input RuleStep::input() const
{
    // Under Press, the pointer shows what a button changes.
    if (!m_inquiry.tried())
        return BoardView::Input::Press;
    return m_document.game().design().form() == Form::Tiles ? BoardView::Input::Pick
                                                            : BoardView::Input::Paint;
}

void RuleStep::paint(Cell light, int value, bool)
{
    m_inquiry.markChange(light, value - m_document.game().lights().at(light));
}

void RuleStep::click(Press press)
{
    const Cell cell = press.button;
    const Rules &rules = m_document.game().rules();
    if (m_inquiry.tried() && rules.isLight(cell))
        m_inquiry.markChange(cell, press.direction);
    else if (rules.canBeButton(cell))
        m_inquiry.beginTrial({cell, rules.bothWays ? press.direction : 1});
    else if (rules.hasCell(cell))
        emit notified(rules.hasLevers() ? tr("That is a lamp. Pick a lever first.")
                                        : tr("That light is locked. Pick a button first."));
}

} // namespace lightsout
