#include "ui/learn/quiet_lesson.h"

#include "core/solve/plan.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/learn/press_pager.h"
#include "ui/widgets/labels.h"

namespace lightsout {

QuietLesson::QuietLesson(const LessonParts &parts)
    : Lesson(parts)
    , m_census(paragraph({}, "secondary", "census"))
    , m_patterns(new PressPager("quiet", tr("Play")))
    , m_played(paragraph({}, "accent", "quietResult"))
    , m_solutionsText(paragraph({}, {}, "solutionsText"))
    , m_cover(
          makeCover("showSolutions", tr("Seeing them counts as help."), tr("Show the solutions")))
    , m_solutions(new PressPager("solution", tr("Mark")))
{
    column()->addWidget(
        paragraph(tr("A quiet pattern is a set of presses that cancel out and leave every light as "
                     "it was. Add one to a solution, and you have another solution.")));
    column()->addWidget(m_census);
    column()->addWidget(m_patterns);
    column()->addWidget(m_played);
    column()->addWidget(heading(tr("All solutions from here")));
    column()->addWidget(m_solutionsText);
    column()->addWidget(m_cover);
    column()->addWidget(m_solutions);
    column()->addStretch();
    m_played->hide();

    connect(m_patterns, &PressPager::picked, this, &QuietLesson::play);
    connect(m_solutions, &PressPager::picked, this, [parts](const Board &presses) {
        parts.overlay.stopDemonstration();
        if (presses == parts.adviser.overlay()) {
            parts.adviser.uncover();
            parts.adviser.setOverlayShown(false);
        } else {
            parts.adviser.showSolution(presses);
        }
    });
    connect(&parts.overlay, &LessonOverlay::changed, this, &QuietLesson::refresh);
    connect(&parts.overlay, &LessonOverlay::demonstrated, this, [this](const Board &reached) {
        if (isVisible() && reached == game().lights())
            setTextOrHide(
                m_played,
                tr("%1, and the board is back as it was.").arg(pressesText(m_playing.total())));
    });
    connect(&parts.document, &Document::aboutToChange, m_played, &QWidget::hide);
}

BoardMarks QuietLesson::present()
{
    showPatterns();
    showSolutions();
    return {};
}

void QuietLesson::showPatterns()
{
    const ExactSolver &solver = analysis()->solver;
    const Count &count = solver.quietPatternCount();

    m_census->setText(
        (solver.nullity() == 0
             ? tr("This board (%1) has no quiet pattern.").arg(boardName(game().rules())) + u' '
             : QString())
        + censusText(solver)
        + (game().rules().isOrdered() || !game().puzzle().goal.isOneBoard()
               ? u' ' + tr("That is for one fixed goal, and presses in any order.")
               : QString()));
    m_patterns->setVisible(solver.nullity() > 0);
    if (solver.nullity() == 0)
        return;
    // The pattern without any press is not worth showing.
    const qint64 shown = count.capped() - 1;
    m_patterns->setContents(
        {.design = game().design(),
         .count = shown,
         .countText = count.capped() < Count::cap ? locale().toString(shown) : countText(count),
         .pressesAt =
             [analysis = analysis()](qint64 number) {
                 return analysis->solver.withQuietPattern(analysis->solver.rules().darkBoard(),
                                                          number + 1);
             },
         .chosen = m_parts.overlay.demonstration() ? m_playing : Board()});
}

void QuietLesson::showSolutions()
{
    const Adviser &adviser = m_parts.adviser;
    const bool ordered = game().rules().isOrdered();
    const bool exist = adviser.hasSolution() && !ordered;
    m_cover->setVisible(exist && !isUncovered());
    m_solutions->setVisible(exist && isUncovered());
    if (ordered) {
        m_solutionsText->setText(tr("They are not listed here: under these rules a set of presses "
                                    "may have many orders, or none."));
        return;
    }
    if (!exist) {
        if (game().isAtGoal())
            m_solutionsText->setText(tr("The board is at its goal."));
        else if (adviser.isImpossible())
            m_solutionsText->setText(tr("There are none: this board is impossible."));
        else
            m_solutionsText->setText(tr("Checking…"));
        return;
    }

    const Answer &answer = *adviser.answer();
    QString text = tr("This board has %1.").arg(solutionsText(answer.solutions));
    if (isUncovered() && answer.solutions.capped() > 1)
        text += u' '
                + (answer.minimal ? tr("None is shorter than the first.")
                                  : tr("The first is the best found."));
    m_solutionsText->setText(text);
    if (!isUncovered())
        return;
    m_solutions->setContents({.design = game().design(),
                              .count = answer.solutions.capped(),
                              .countText = countText(answer.solutions),
                              .pressesAt =
                                  [analysis = analysis(), puzzle = game().remainingPuzzle(),
                                   first = answer.presses](qint64 number) {
                                      return numberedSolution(analysis->solver, puzzle, first,
                                                              number);
                                  },
                              .chosen = adviser.overlay()});
}

void QuietLesson::play(const Board &pattern)
{
    LessonOverlay &lessonOverlay = m_parts.overlay;
    m_played->hide();
    if (lessonOverlay.demonstration() && pattern == m_playing) {
        lessonOverlay.stopDemonstration();
        return;
    }
    m_playing = pattern;
    lessonOverlay.demonstrate(game().lights(), Answer{.presses = pattern}.sequence());
}

} // namespace lightsout
