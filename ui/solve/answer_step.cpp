#include "ui/solve/answer_step.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/solve/checklist_view.h"
#include "ui/solve/contradiction_view.h"
#include "ui/solve/picture_advice.h"
#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lightsout {

AnswerStep::AnswerStep(Session &session, const ActionSet &actions)
    : m_document(session.document)
    , m_adviser(session.adviser)
    , m_workbench(session.workbench)
    , m_inquiry(session.inquiry)
    , m_intake(session)
    , m_title(paragraph({}, {}, "answerTitle"))
    , m_note(paragraph({}, "secondary", "answerNote"))
    , m_caveat(paragraph({}, {}, "answerCaveat"))
    , m_arrival(paragraph({}, "secondary", "arrival"))
    , m_reconsider(quietButton("reconsider", {}))
    , m_check(paragraph({}, {}, "pressToCheck"))
    , m_theyDid(quietButton("theyDid", tr("They did"), "primary"))
    , m_otherChange(quietButton("otherChange", {}))
    , m_checkCard(card({m_check}))
    , m_contradiction(new ContradictionView(session))
    , m_chooseGoal(quietButton("chooseGoal", tr("Choose the goal"), "primary"))
    , m_otherGoal(quietButton("otherGoal", {}))
    , m_proof(actionButton(actions.action(Command::WhyImpossible), tr("See the proof")))
    , m_nextLevel(quietButton("nextLevel", tr("Next level"), "primary"))
    , m_checklist(new ChecklistView(session.document))
    , m_endButtons(
          sharedRow({actionButton(actions.action(Command::KeepOnTop), tr("Keep on top of my game")),
                     actionButton(actions.action(Command::CopyAnswer), tr("Copy the answer"))}))
{
    m_title->setFont(scaledFont(1.7, QFont::Bold));
    m_check->setFont(scaledFont(1.1));
    m_checkCard->layout()->addWidget(sharedRow({m_theyDid, m_otherChange}));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (QWidget *part : QList<QWidget *>{m_title, m_note, m_caveat, m_checkCard, m_contradiction})
        column->addWidget(part);
    column->addLayout(new FlowLayout({m_chooseGoal, m_otherGoal, m_proof, m_nextLevel}));
    column->addWidget(m_checklist, 1);
    column->addStretch();
    column->addWidget(m_arrival);
    column->addWidget(m_reconsider);
    column->addWidget(m_endButtons);
    connectButtons();
}

void AnswerStep::connectButtons()
{
    const auto onClick = [this](const QPushButton *button, const auto &perform) {
        connect(button, &QPushButton::clicked, this, perform);
    };
    onClick(m_theyDid, [this] { m_document.press(*m_pressToCheck); });
    onClick(m_otherChange, [this] { m_inquiry.beginTrial(*m_pressToCheck); });
    onClick(m_reconsider, [this] { m_intake.reconsider(); });
    onClick(m_chooseGoal, [this] { m_workbench.setStep(Workbench::Step::Board); });
    onClick(m_otherGoal,
            [this] { m_workbench.setGoal(m_workbench.diagnosis()->otherGoals.front().goal); });
    onClick(m_nextLevel, [this] { m_document.setUp(m_workbench.nextLevel()); });
    connect(m_checklist, &ChecklistView::pointed, this, &StepPanel::changed);
}

void AnswerStep::refresh()
{
    using enum AnswerState;
    m_state = answerState(m_adviser, m_workbench);
    const RuleLearner &learner = m_workbench.learner();
    const bool isBad = m_state == Impossible || m_state == Undecided;
    const bool isSure =
        m_state == Solved || (showsAnswer() && learner.isSureOf(m_adviser.answer()->presses));
    m_title->setText(answerTitle(m_adviser, m_workbench));
    setRole(m_title, isBad ? "warning" : (isSure ? "accent" : ""));
    setTextOrHide(m_note, answerNote(m_document, m_adviser, m_workbench));
    QStringList caveats;
    if (showsAnswer() || m_state == NeedsMore)
        caveats << assumptionsText(m_document, learner);
    if (const Game &game = m_document.game();
        showsAnswer() && learner.isRuleKnown() && game.cursor() == 0
        && !std::holds_alternative<Wiring>(game.rules().reach))
        caveats << ruleStatusText(learner)
                << tr("If a press does something else in your game, go to step 2.");
    if (m_state == Impossible || m_state == NeedsMore)
        caveats << suspicionText(m_document, m_workbench);
    setTextOrHide(m_caveat, caveats.join(u' ').trimmed());

    refreshCheck();
    refreshArrival();
    refreshOtherGoal();
    m_contradiction->refresh();
    m_chooseGoal->setVisible(m_state == NeedsGoal);
    m_proof->setVisible(m_state == Impossible);
    m_nextLevel->setVisible(m_state == Solved);
    m_checklist->setAnswer(showsAnswer() ? *m_adviser.answer() : Answer());
    m_checklist->setVisible(showsAnswer() || m_document.game().cursor() > 0);
    m_endButtons->setVisible(showsAnswer() || m_state == Searching || m_pressToCheck);

    const QString check = m_pressToCheck ? m_check->text() : QString();
    if (m_state != Searching
        && std::exchange(m_lastAnnounced, m_title->text() + check) != m_title->text() + check)
        announce(this, QStringList{m_title->text() + u'.', m_note->text(), m_caveat->text(), check}
                           .join(u' ')
                           .simplified());
}

void AnswerStep::refreshCheck()
{
    // The card stays while the solver catches up, so that its button keeps the keyboard.
    if (m_state == AnswerState::Searching) {
        m_pressToCheck.reset();
        m_checkCard->setEnabled(false);
        return;
    }
    m_pressToCheck = pressToCheck(m_workbench);
    m_checkCard->setEnabled(true);
    m_checkCard->setVisible(m_pressToCheck.has_value());
    if (!m_pressToCheck)
        return;
    const Design &design = m_document.game().design();
    m_check->setText(pressText(*m_pressToCheck, design) + u' '
                     + expectationText(*m_pressToCheck, m_workbench.learner()));
    const bool hasGuess = design.rules.isButton(m_pressToCheck->button);
    m_theyDid->setVisible(hasGuess);
    m_otherChange->setText(hasGuess ? tr("Something else changed") : tr("Say what changed"));
    setRole(m_otherChange, hasGuess ? "" : "primary");
}

void AnswerStep::refreshArrival()
{
    const SharedScreenshot screenshot = screenshotOf(m_document);
    const std::optional<PictureReading> reading = shownReading(m_document);
    const bool isCurrent = reading && reading->lights() == m_document.game().lights();
    setTextOrHide(m_arrival, isCurrent
                                 ? arrivalText(screenshot->arrival, m_document.game().design())
                                 : QString());
    m_reconsider->setVisible(isCurrent && m_intake.canReconsider());
    if (!m_reconsider->isHidden())
        m_reconsider->setText(screenshot->arrival.kind == Arrival::Kind::Surprise
                                  ? tr("No, it is a new puzzle")
                                  : tr("No, it was that one press"));
}

/// Under a rule that is only assumed, another goal with an answer would be a further guess.
void AnswerStep::refreshOtherGoal()
{
    const std::optional<Diagnosis> &diagnosis = m_workbench.diagnosis();
    m_otherGoal->setVisible(m_state == AnswerState::Impossible && diagnosis
                            && !diagnosis->otherGoals.empty());
    if (m_otherGoal->isHidden())
        return;
    const Puzzle &other = diagnosis->otherGoals.front();
    const std::optional<PictureReading> reading = shownReading(m_document);
    m_otherGoal->setText(
        tr("Try the goal “%1”").arg(reading ? pictureGoalName(*reading, other) : goalName(other)));
}

QString AnswerStep::instruction() const
{
    const Design &design = m_document.game().design();
    const bool hasPictures = !m_workbench.learner().evidence().looks.empty();
    if (m_pressToCheck)
        return pressText(*m_pressToCheck, design) + u' '
               + (hasPictures ? tr("Then paste a new screenshot, or say what changed.")
                              : tr("Then say what changed in your game."));
    if (m_state == AnswerState::Solved && design.isLock())
        return tr("The next lock keeps these links as a guess, and checks each plate.");
    if (m_state == AnswerState::Solved)
        return hasPictures ? tr("Paste a screenshot of the next level.")
                           : tr("The next level keeps everything but the lights.");
    if (showsAnswer() && (design.rules.bothWays || design.rules.dependsOnValues()))
        return (design.isLock()
                    ? tr("%1, and tick the step. Pushed something else? Click its arrow here.")
                    : tr("%1, and tick the step. Did something else? Click that here."))
            .arg(stepText(m_adviser.answer()->steps(1).front(), design));
    if (showsAnswer() || m_state == AnswerState::Searching)
        return tr(
            "Press the marked ones in your game, and click each here too. Pressed a wrong one? "
            "Click that.");
    return m_state == AnswerState::Contradiction
               ? tr("Say which of the two presses is right.")
               : tr("Compare the lights, the goal and the rule with your game.");
}

BoardMarks AnswerStep::marks() const
{
    const Puzzle &puzzle = m_document.game().puzzle();
    BoardMarks marks = showsAnswer() ? m_adviser.overlayMarks() : BoardMarks();
    marks.goal = goalMarks(puzzle);
    marks.suspect = suspectLights(m_document, m_workbench);
    markPress(marks, m_pressToCheck);
    if (m_pressToCheck)
        marks.framed = expectedLights(puzzle.rules, m_pressToCheck->button);
    else if (const std::optional<Cell> button = m_checklist->pointedButton())
        marks.framed = marksOn(puzzle.rules.size, {*button});
    return marks;
}

void AnswerStep::click(Press press)
{
    const Rules &rules = m_document.game().rules();
    if (!rules.canBeButton(press.button))
        emit notified(tr("That cannot be pressed. To correct a light, go to step 1."));
    else if (m_state != AnswerState::Solved)
        m_inquiry.reportPress(press, showsAnswer() ? m_adviser.answer()->presses : Board());
}

} // namespace lightsout
