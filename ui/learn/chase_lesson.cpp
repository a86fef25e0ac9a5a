#include "ui/learn/chase_lesson.h"

#include "core/game/review.h"
#include "core/session/speeds.h"
#include "core/text/wording.h"
#include "ui/board/board_row.h"
#include "ui/board/chase_table_view.h"
#include "ui/learn/chase_wording.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace lightsout {

using ChaseStage = ChaseAdvice::Stage;

ChaseLesson::ChaseLesson(const LessonParts &parts)
    : Lesson(parts)
    , m_method(paragraph({}))
    , m_cover(makeCover(
          "startTutor",
          tr("The tutor marks each press on your board and says why. That counts as help."),
          tr("Start the tutor")))
    , m_step(quietButton("tutorStep", tr("Make this press")))
    , m_run(new RunButton("tutorRun",
                          [this] {
                              return timeBetweenPresses(game().rules().size.cellCount()
                                                        * game().rules().states / 2);
                          }))
    , m_pressMarks(quietButton("tutorPressMarks", tr("Press my marks"), "primary"))
    , m_why(actionButton(parts.whyImpossible, tr("Why is it impossible?")))
    , m_adviceLabel(paragraph({}, {}, "tutorAdvice"))
    , m_note(paragraph({}, "secondary", "tutorNote"))
    , m_tableNote(paragraph({}, "secondary", "tableNote"))
    , m_table(new ChaseTableView)
    , m_summary(new BoardRow({{"chasedBoard", tr("The chase")},
                              {"chasedOnceBoard", tr("Without repeats")},
                              {"chaseShortestBoard", tr("Shortest")}}))
    , m_tutor(makeTutor())
{
    column()->addWidget(m_method);
    column()->addWidget(m_cover);
    column()->addWidget(m_tutor, 1);
    column()->addStretch();

    connect(m_step, &QPushButton::clicked, this, [this] {
        m_run->setChecked(false);
        pressNext();
    });
    connect(m_pressMarks, &QPushButton::clicked, this, &ChaseLesson::pressMarks);
    connect(&parts.document, &Document::annotated, this, &ChaseLesson::refresh);
    connect(m_run, &RunButton::stepDue, this, &ChaseLesson::pressNext);
    connect(&parts.document, &Document::aboutToChange, this, [this] {
        m_due = m_advice.presses;
        m_strayed = false;
        m_tutoredLastPress = false;
        if (!m_pressing)
            m_run->setChecked(false);
    });
    connect(&parts.document, &Document::pressed, this, [this] {
        const Cell button = game().moves().back().button;
        m_tutoredLastPress = isVisible() && (!m_due.isDark() || worksInPencil());
        m_strayed = isVisible() && m_due.size().contains(button) && m_due.at(button) == 0;
        refresh();
    });
}

bool ChaseLesson::appliesTo(const Puzzle &puzzle) const
{
    return Lesson::appliesTo(puzzle) && canChase(puzzle);
}

QWidget *ChaseLesson::makeTutor()
{
    auto *stages = new FlowLayout({});
    for (const QString &name : {tr("1 Chase"), tr("2 Look it up"), tr("3 Chase again")}) {
        m_stages << plainLabel(name, "stage");
        m_stages.back()->setAlignment(Qt::AlignCenter);
        m_stages.back()->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
        stages->addWidget(m_stages.back());
    }
    reserveLines(m_adviceLabel, 3);

    auto *tutor = new QWidget;
    auto *layout = new QVBoxLayout(tutor);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(stages);
    layout->addLayout(new FlowLayout({m_step, m_run, m_pressMarks, m_why}));
    layout->addWidget(card({m_adviceLabel, m_note}));
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_tableNote);
    layout->addStretch();
    return tutor;
}

BoardMarks ChaseLesson::present()
{
    // After a win, the summary of the chase is shown only if the tutor led to it.
    const bool possible = !game().isWon() || m_tutoredLastPress;
    const bool tutoring = possible && isUncovered();
    m_method->setText(methodText(game().puzzle()));
    m_cover->setVisible(possible && !tutoring);
    m_tutor->setVisible(tutoring);
    updateChased();
    m_advice = tutoring ? analysis()->tutor->advise(*m_chased) : ChaseAdvice();

    showControls();
    if (!tutoring)
        return {};
    if (worksInPencil() && !game().isWon())
        m_parts.document.setPencilling(true);
    setAnnouncedText(m_adviceLabel, adviceText(m_advice, *analysis()->tutor, *m_chased));
    showStage();
    showTable();
    showSummary();
    return adviceMarks();
}

void ChaseLesson::pressNext()
{
    const QScopedValueRollback pressing(m_pressing, true);
    // On a large board it runs a row at a time.
    const bool byRows =
        m_run->isChecked() && game().rules().size.cellCount() > maxCells && !game().allowance();
    const std::vector<Cell> buttons = m_advice.presses.litCells(byRows ? maxCells : 1);
    if (worksInPencil() && !buttons.empty()) {
        m_parts.document.addPencilPress(Press(buttons.front()));
    } else if (!m_parts.document.pressAll(std::vector<Press>(buttons.begin(), buttons.end()))) {
        m_run->setChecked(false);
    }
}

void ChaseLesson::updateChased()
{
    if (!worksInPencil() || !m_chased || m_chased->puzzle() != game().puzzle()
        || (game().pencil().presses.isDark() && !game().isWon()))
        m_chased = game();
    if (!worksInPencil())
        return;
    const Answer lacking{.presses =
                             game().pressed() + game().pencil().presses - m_chased->pressed()};
    for (const Press press : lacking.sequence())
        m_chased->press(press);
}

/// Earlier moves are taken back if the marks would repeat too many of them.
void ChaseLesson::pressMarks()
{
    Document &document = m_parts.document;
    if (game().allows(game().pencil().presses)) {
        document.pressPencilMarks();
        return;
    }
    const Answer all{.presses = m_chased->pressed()};
    document.setPencilling(false);
    document.goTo(0);
    document.pressAll(all.sequence());
    document.clearPencilMarks();
}

void ChaseLesson::showControls()
{
    const bool pressDue = !m_advice.presses.isDark();
    if (!pressDue) {
        m_run->setChecked(false);
        if (m_step->hasFocus() || m_run->hasFocus())
            emit m_parts.overlay.keyboardReturned();
    }
    m_step->setVisible(pressDue);
    m_run->setVisible(pressDue);
    m_step->setText(worksInPencil() ? tr("Mark this press") : tr("Make this press"));
    m_pressMarks->setVisible(m_chased->isAtGoal() && !game().isAtGoal());
    m_why->setVisible(m_advice.stage == ChaseStage::Impossible);

    if (worksInPencil() && !game().isWon())
        setTextOrHide(
            m_note, tr("Repeats are limited here, so the chase is in pencil, where they cancel."));
    else if (pressDue && m_strayed)
        setTextOrHide(
            m_note,
            tr("That was another button, but no harm is done: the method goes on from any board."));
    else
        m_note->hide();
}

void ChaseLesson::showStage()
{
    const ChaseStage stage = m_advice.stage;
    const bool topRowPressed =
        std::ranges::count(std::span(m_chased->moves()).first(m_chased->cursor()), 0,
                           [](Press press) { return press.button.row; })
        > 0;
    const std::array current{stage == ChaseStage::FirstChase
                                 || (stage == ChaseStage::LastChase && !topRowPressed),
                             stage == ChaseStage::TopRow || stage == ChaseStage::Impossible,
                             stage == ChaseStage::LastChase && topRowPressed};
    for (std::size_t i = 0; i < current.size(); ++i)
        setRole(m_stages[qsizetype(i)], current[i] ? "currentStage" : "stage");
}

void ChaseLesson::showTable()
{
    const ChaseTutor &tutor = *analysis()->tutor;
    QString note;
    if (tutor.usesWholeTable()) {
        m_table->showEntries(analysis()->chaseTable, m_advice.lastRow,
                             game().puzzle().goal.isDark());
        if (analysis()->chaseTable.empty())
            note = tr("At this size the table is empty: one chase clears every board that can be "
                      "solved.");
    } else {
        const bool lookingUp = m_advice.stage == ChaseStage::TopRow;
        m_table->showRules(lookingUp ? *tutor.table().rulesFor(m_advice.lastRow)
                                     : std::vector<ChaseTable::Rule>(),
                           m_advice.topRow);
        note = lookingUp
                   ? tr("Where rules name the same button, their presses add up and may cancel.")
                   : tr("A whole table would be too large for this board. At the last row you get "
                        "a rule for each light instead.");
    }
    m_table->setVisible(m_table->topLevelItemCount() > 0 && !game().isWon());
    setTextOrHide(m_tableNote,
                  game().isWon() || m_advice.stage == ChaseStage::Impossible ? QString() : note);
}

void ChaseLesson::showSummary()
{
    m_summary->setVisible(game().isWon());
    if (!game().isWon())
        return;
    m_summary->showPresses(
        0, game().design(),
        {.presses = touchedButtons(*m_chased), .counts = repeatedButtons(*m_chased)},
        m_chased->cursor());
    m_summary->showPresses(1, game().design(), {game().pressed()}, game().pressed().total());
    if (m_summarised == std::pair(game().design(), game().pressed()))
        return;
    m_summarised = {game().design(), game().pressed()};
    m_summary->showPresses(2, game().design(), {}, 0);
    m_summary->setFootnote(2, tr("Searching…"));
    m_shortener.start(
        [analysis = analysis(), presses = game().pressed()](const StopCheck &stop) {
            return analysis->solver.shortened({.solvable = true, .presses = presses},
                                              stopAfter(defaultSearchTime, stop));
        },
        [this](const Answer &best) {
            m_summary->setCaption(2, best.minimal ? tr("Shortest") : tr("Best found"));
            m_summary->showPresses(2, m_summarised.first, {best.presses}, best.presses.total());
        });
}

BoardMarks ChaseLesson::adviceMarks() const
{
    const Size size = game().rules().size;
    BoardMarks marks{.dashed = Board(size)};
    for (const Cell light : m_advice.lastRow.litCells())
        marks.dashed.set({size.height - 1, light.column}, 1);
    if (m_advice.presses.isDark())
        return marks;
    marks.hint = m_advice.nextButton();
    if (m_advice.stage == ChaseStage::TopRow)
        marks.presses = m_advice.presses;
    else
        marks.dashed.set({marks.hint->row - 1, marks.hint->column}, 1);
    return marks;
}

} // namespace lightsout
