#include "ui/watch/solver_panel.h"

#include "core/text/wording.h"
#include "ui/board/board_editing.h"
#include "ui/board/board_row.h"
#include "ui/charts/histogram_chart.h"
#include "ui/charts/history_chart.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/reveal.h"

#include <QGridLayout>
#include <QLocale>

namespace lightsout {
namespace {

Figure *figure(const QString &name, const QString &caption, const QString &explanation,
               const QStringList &widest)
{
    auto *result = new Figure(name, caption, Qt::AlignLeft, 1.35);
    result->setToolTip(explanation);
    // The figures keep their places while they count.
    for (const QString &value : widest)
        result->reserveWidth(value);
    result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return result;
}

/// In full while that can still be read as it changes.
QString runningCountText(qint64 count)
{
    return count < 1'000'000 ? QLocale().toString(count) : compactNumber(count);
}

} // namespace

SolverPanel::SolverPanel(Document &document, Adviser &adviser, const AnnealerControl &annealer,
                         QWidget *bar)
    : m_document(document)
    , m_adviser(adviser)
    , m_annealer(annealer)
    , m_boards(new BoardRow(
          {{"lightsOn", tr("Lights On"), tr("The annealer's own copy of the board")},
           {"solutionBoard", tr("Solution"),
            tr("The annealer's presses: a solution once the errors reach 0")},
           {"finalBoard", tr("Final"), tr("The goal. In Edit mode you can draw on it")}}))
    , m_lightsOn(m_boards->board(0))
    , m_solution(m_boards->board(1))
    , m_final(m_boards->board(2))
    , m_cover(quietButton("solutionCover", tr("Covered.\nClick to show")))
    , m_errors(figure("errors", tr("Errors"), tr("Lights that differ from the Final board"),
                      {runningCountText(9'999)}))
    , m_cycles(
          figure("cycles", tr("Cycles"), tr("Random moves tried"), {runningCountText(999'999)}))
    , m_pokes(figure("pokes", tr("Pokes"), tr("Two forced moves, after ten failures in a row"),
                     {runningCountText(999'999)}))
    , m_found(figure("found", tr("Solutions found"),
                     tr("Different solutions, out of all there are"),
                     {tr("None exist"), tr("%L1 of %2").arg(1).arg(256)}))
    , m_bar(bar)
    , m_tooLarge(paragraph(tr("This board is too large for trial and error, so the annealer rests. "
                              "The solution above comes from the exact solver."),
                           "secondary"))
    , m_history(new HistoryChart)
    , m_histogram(new HistogramChart)
{
    auto *covering = new QGridLayout(m_solution);
    covering->setContentsMargins({});
    covering->addWidget(m_cover);
    m_cover->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 12, 22, 8);
    layout->setSpacing(10);
    layout->addWidget(m_boards);
    layout->addLayout(makeFigures());
    layout->addWidget(m_bar);
    layout->addWidget(m_tooLarge, 1);
    layout->addWidget(m_history, 1);
    layout->addSpacing(2);
    layout->addWidget(m_histogram, 1);

    connectEditing(m_final, document, &Puzzle::final);
    connect(m_cover, &QPushButton::clicked, this,
            [&] { revealThen(window(), adviser, [&] { adviser.uncover(); }); });
    connect(&annealer, &AnnealerControl::changed, this, &SolverPanel::refresh);

    refresh();
}

QLayout *SolverPanel::makeFigures()
{
    auto *layout = new QHBoxLayout;
    layout->addWidget(m_errors, 4);
    layout->addWidget(m_cycles, 7);
    layout->addWidget(m_pokes, 6);
    layout->addWidget(m_found, 8);
    return layout;
}

void SolverPanel::refresh()
{
    const Game &game = m_document.game();
    const Rules &rules = game.rules();
    const AnnealerSnapshot &now = m_annealer.snapshot();
    const bool uncovered = m_adviser.isUncovered() || game.isAtGoal();

    m_lightsOn->setLights(rules, now.lights);
    m_solution->setLights(rules, rules.darkBoard());
    // Where the annealer rests, its place goes to the exact solver.
    const bool annealing = !m_annealer.isBoardTooLarge();
    const Board presses = annealing ? now.presses : m_adviser.answer().value_or(Answer()).presses;
    m_solution->setMarks({.presses = uncovered ? presses : Board()});
    for (QWidget *part : std::initializer_list<QWidget *>{m_errors, m_cycles, m_pokes, m_found,
                                                          m_bar, m_history, m_histogram})
        part->setVisible(annealing);
    m_tooLarge->setHidden(annealing);
    m_cover->setHidden(uncovered);
    m_final->setLights(rules, game.puzzle().final);
    m_final->setInput(m_document.isEditing() ? BoardView::Input::Paint : BoardView::Input::None);

    refreshFigures();
    m_history->setSnapshot(now);
    m_histogram->setSnapshot(now);
}

void SolverPanel::refreshFigures()
{
    const AnnealerSnapshot &now = m_annealer.snapshot();
    m_errors->setValue(runningCountText(now.errors));
    m_cycles->setValue(runningCountText(now.cycles));
    m_pokes->setValue(runningCountText(now.pokes));

    const std::optional<Answer> &answer = m_adviser.answer();
    if (!answer || m_document.game().isAtGoal()) {
        m_found->setValue("–");
        return;
    }
    if (!answer->solvable) {
        m_found->setValue(tr("None exist"));
        return;
    }
    // The status bar has the count in full.
    const qint64 count = answer->solutions.capped();
    if (count >= 1'000'000'000'000'000) {
        m_found->setValue(tr("%L1 of many").arg(now.solutions.size()));
        return;
    }
    const QString all = count > 100'000 ? compactNumber(count) : countText(answer->solutions);
    m_found->setValue(tr("%L1 of %2").arg(now.solutions.size()).arg(all));
}

} // namespace lightsout
