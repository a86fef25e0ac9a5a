#include "ui/solve/answer_view.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/solve/checklist_view.h"
#include "ui/solve/picture_advice.h"
#include "ui/solve/picture_editor.h"
#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lightsout {

AnswerView::AnswerView(Document &document, const Adviser &adviser, Workbench &workbench,
                       const ActionSet &actions)
    : m_document(document)
    , m_adviser(adviser)
    , m_workbench(workbench)
    , m_title(paragraph({}, {}, "answerTitle"))
    , m_note(paragraph({}, "secondary", "answerNote"))
    , m_caveat(paragraph({}, {}, "answerCaveat"))
    , m_teach(quietButton("teachButtons", tr("Show what a press does")))
    , m_otherGoal(quietButton("otherGoal", {}))
    , m_proof(actionButton(actions.action(Command::WhyImpossible), tr("See the proof")))
    , m_checklist(new ChecklistView(document))
{
    m_title->setFont(scaledFont(1.7, QFont::Bold));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_title);
    column->addWidget(m_note);
    column->addWidget(m_caveat);
    column->addLayout(new FlowLayout({m_otherGoal, m_teach, m_proof}));
    column->addWidget(m_checklist, 1);
    column->addStretch();

    connect(m_teach, &QPushButton::clicked, this, &AnswerView::teachingRequested);
    connect(m_otherGoal, &QPushButton::clicked, this, [this] {
        m_workbench.change([other = m_workbench.diagnosis()->otherGoals.front()](Puzzle &puzzle) {
            puzzle.goal = other.goal;
        });
    });
    connect(m_checklist, &ChecklistView::pointed, this, &AnswerView::pointed);
    connect(&adviser, &Adviser::changed, this, &AnswerView::refresh);
    connect(&workbench, &Workbench::changed, this, &AnswerView::refresh);
}

std::optional<Cell> AnswerView::pointedButton() const
{
    return m_checklist->isVisible() ? m_checklist->pointedButton() : std::nullopt;
}

Board AnswerView::suspects() const
{
    const std::optional<Diagnosis> &diagnosis = m_workbench.diagnosis();
    if (!diagnosis || state() != State::Impossible)
        return {};
    if (const Screenshot *screenshot = shownScreenshot(m_document))
        return likelyMisread(screenshot->reading, *diagnosis);
    return diagnosis->repair ? diagnosis->repair->change : diagnosis->suspects;
}

void AnswerView::showEvent(QShowEvent *)
{
    refresh();
}

AnswerView::State AnswerView::state() const
{
    const Game &game = m_document.game();
    const Screenshot *screenshot = shownScreenshot(m_document);
    const bool isGridUnsure =
        screenshot && screenshot->reading.certainty != PictureReading::Grid::Sure;
    if (game.isWon())
        return State::Solved;
    if (isGridUnsure && (game.isAtGoal() || m_adviser.isImpossible()))
        return State::NeedsGrid;
    if (game.isAtGoal())
        return State::AtGoal;
    if (!m_adviser.answer())
        return State::Searching;
    if (m_adviser.answer()->solvable)
        return State::Solvable;
    if (m_workbench.lacksWires())
        return State::NeedsWires;
    return m_adviser.isUndecided() ? State::Undecided : State::Impossible;
}

std::vector<Cell> AnswerView::unshownButtons() const
{
    return std::holds_alternative<Wiring>(m_document.game().rules().reach)
               ? m_workbench.unshownButtons()
               : std::vector<Cell>();
}

void AnswerView::refresh()
{
    if (!isVisible())
        return;
    const State now = state();
    const bool isBad = now == State::Impossible || now == State::Undecided;
    const bool hasSteps =
        now == State::Solvable || now == State::Solved || m_document.game().cursor() > 0;
    const int unshownCount = int(unshownButtons().size());
    const QString unshown = unshownCount > 0
                                ? tr("%Ln button(s) still to be shown.", nullptr, unshownCount)
                                : QString();
    m_title->setText(titleText(now));
    setRole(m_title, isBad ? "warning" : (hasSteps ? "accent" : ""));
    m_note->setText(noteText(now).trimmed());
    QString caveat = now == State::Impossible ? suspicionText() : QString();
    const Screenshot *screenshot = shownScreenshot(m_document);
    if (screenshot && now == State::Solvable)
        caveat = pictureCaveat(screenshot->reading);
    setTextOrHide(m_caveat, (caveat + u' ' + unshown).trimmed());
    m_teach->setVisible(now == State::NeedsWires);
    m_proof->setVisible(now == State::Impossible);
    showOtherGoal(now);
    m_checklist->setAnswer(m_adviser.answer().value_or(Answer()));
    m_checklist->setVisible(hasSteps);

    if (now != State::Searching
        && std::exchange(m_lastAnnounced, m_title->text()) != m_title->text())
        announce(this, m_title->text() + ". " + m_note->text()
                           + (screenshot ? u' ' + caveat : QString()));
}

QString AnswerView::titleText(State now) const
{
    switch (now) {
    case State::Searching:
        return tr("Checking…");
    case State::AtGoal:
        return tr("Nothing to press yet");
    case State::Solved:
        return tr("Solved");
    case State::Solvable: {
        const QString presses = pressesText(m_adviser.answer()->length());
        return m_document.game().cursor() > 0 ? tr("%1 to go").arg(presses) : presses;
    }
    case State::NeedsWires:
        return tr("Not enough is known");
    case State::NeedsGrid:
        return tr("Where is the board?");
    case State::Undecided:
        return tr("No answer found");
    case State::Impossible:
        return tr("No answer");
    }
    Q_UNREACHABLE();
}

QString AnswerView::noteText(State now) const
{
    switch (now) {
    case State::Searching:
        return {};
    case State::AtGoal:
        return tr("The board is at its goal. The answer appears here as you set the lights.");
    case State::Solved:
        return tr("Your game should now be at its goal too.");
    case State::Solvable:
        return guessedGoalText() + u' ' + answerText();
    case State::NeedsWires:
        return tr("The answer depends on what each button changes.");
    case State::NeedsGrid:
        return tr("This grid gives no answer. It may be in the wrong place or of the wrong size, "
                  "or the picture may have no board.");
    case State::Undecided:
    case State::Impossible:
        return reasonText();
    }
    Q_UNREACHABLE();
}

/// A picture does not show which colour the game wants, so the guess has to be plain.
QString AnswerView::guessedGoalText() const
{
    const Screenshot *screenshot = shownScreenshot(m_document);
    const Puzzle &puzzle = m_document.game().puzzle();
    if (!screenshot || puzzle.goal.isPatterned(puzzle.rules))
        return {};
    return tr("Goal: %1.").arg(pictureGoalName(screenshot->reading, puzzle));
}

QString AnswerView::answerText() const
{
    const Answer &answer = *m_adviser.answer();
    QStringList sentences;
    if (answer.length() != 1)
        sentences << (m_document.game().rules().isOrdered() ? tr("In this order.")
                                                            : tr("In any order."));
    if (!unshownButtons().empty())
        return sentences.join(u' ');
    if (answer.minimal)
        sentences << tr("Nothing shorter exists.");
    else if (m_adviser.isSettled())
        sentences << tr("It is the shortest that was found.");
    else
        sentences << tr("Looking for a shorter answer…");
    return sentences.join(u' ');
}

QString AnswerView::reasonText() const
{
    const Answer &answer = *m_adviser.answer();
    if (answer.witness.isDark())
        return noOrderText(answer);
    if (m_document.game().rules().states > 2 || !m_document.game().puzzle().goal.isOneBoard())
        return tr("No presses lead from these lights to the goal: a weighted sum of them never "
                  "changes, and it is not the goal's.");
    return tr("There is a group of lights of which every press changes an even number, but an odd "
              "number of them are wrong.");
}

QString AnswerView::suspicionText() const
{
    const int lights = int(suspects().litCells().size());
    const QString otherwise =
        tr("If the lights are right, check the goal and what a press changes.");
    if (const Screenshot *screenshot = shownScreenshot(m_document))
        return pictureSuspicion(screenshot->reading, lights > 0);
    if (lights == 0)
        return m_workbench.diagnosis() ? otherwise
                                       : tr("Go on until every light matches your game.");
    if (m_workbench.diagnosis()->repair)
        return tr("Changing the %Ln dashed light(s) would make it solvable.", nullptr, lights)
               + u' ' + otherwise;
    return (lights == 1 ? tr("Most likely the dashed light was copied wrong.")
                        : tr("Most likely one of the dashed lights was copied wrong."))
           + u' ' + otherwise;
}

void AnswerView::showOtherGoal(State now)
{
    const std::optional<Diagnosis> &diagnosis = m_workbench.diagnosis();
    const bool isOffered = now == State::Impossible && diagnosis && !diagnosis->otherGoals.empty();
    m_otherGoal->setVisible(isOffered);
    if (!isOffered)
        return;
    const Puzzle &other = diagnosis->otherGoals.front();
    const Screenshot *screenshot = shownScreenshot(m_document);
    m_otherGoal->setText(
        tr("Try the goal “%1”")
            .arg(screenshot ? pictureGoalName(screenshot->reading, other) : goalName(other)));
}

} // namespace lightsout
