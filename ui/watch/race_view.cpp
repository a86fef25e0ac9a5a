#include "ui/watch/race_view.h"

#include "core/text/wording.h"
#include "ui/board/board_row.h"
#include "ui/watch/annealer_wording.h"
#include "ui/watch/comparison_chart.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/pages.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace lightsout {

namespace {

/// One for each method, and one for the exact solver.
BoardRow *makeLanes()
{
    QList<BoardRow::Entry> entries;
    for (std::size_t lane = 0; lane < namedMethods.size() + 2; ++lane)
        entries.append({"lane" + QString::number(lane)});
    return new BoardRow(entries, BoardRow::SpareRoom::Shared, BoardLook::Medium);
}

} // namespace

RaceView::RaceView(const Race &race, const Adviser &adviser)
    : m_race(race)
    , m_adviser(adviser)
    , m_boards(makeLanes())
    , m_result(paragraph({}, {}, "raceResult"))
    , m_chart(new ComparisonChart)
    , m_progress(new QProgressBar)
{
    m_progress->setRange(0, Race::runCount);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Runs done"));
    auto *header = new PageHeader(tr("The race"), tr("Every method gets the same board and as many "
                                                     "tries, faster and faster."));
    QVBoxLayout *column = layOutPage(this);
    for (QWidget *part :
         std::initializer_list<QWidget *>{header, m_boards, m_result, m_chart, m_progress})
        column->addWidget(part);
    column->addStretch();
    column->insertSpacing(2, fontMetrics().height());
    connect(&race, &Race::changed, this, &RaceView::refresh);
    connect(&adviser, &Adviser::changed, this, &RaceView::refresh);
}

void RaceView::showEvent(QShowEvent *)
{
    refresh();
}

void RaceView::resizeEvent(QResizeEvent *)
{
    m_boards->setLargestSide(window()->height() * 38 / 100);
}

void RaceView::refresh()
{
    if (!isVisible() || m_race.lanes().empty())
        return;
    const Game &game = m_adviser.game();
    QStringList names;
    const auto show = [&, this](const QString &name, const Board &lights, const Board &solution,
                                const QString &text) {
        const int lane = int(names.size());
        m_boards->setCaption(lane, name);
        m_boards->board(lane)->setLights(game.design(), lights);
        m_boards->board(lane)->setMarks({.presses = m_adviser.isUncovered() ? solution : Board()});
        m_boards->board(lane)->setAccessibleDescription(text);
        m_boards->setFootnote(lane, text);
        names << name;
    };
    m_boards->setShownCount(int(m_race.lanes().size()) + 1);
    for (const Race::Lane &lane : m_race.lanes())
        show(methodName(methodOf(lane.settings)), lane.live.lights,
             lane.live.solved ? lane.live.presses : Board(), laneText(lane.live));
    const Board exact =
        m_adviser.hasSolution() ? m_adviser.answer()->presses : game.rules().darkBoard();
    show(tr("Exact solver"), game.rules().afterPresses(game.lights(), exact), exact, exactText());
    names.removeLast();
    refreshChart(names);
}

void RaceView::refreshChart(const QStringList &names)
{
    const int done = m_race.runsDone();
    m_chart->setSeries(names, m_race.lanes());
    m_chart->setVisible(done > 0);
    m_progress->setValue(done);
    m_progress->setVisible(done > 0 && m_race.isRunning());

    QString result;
    if (done > 0)
        result = tr("One run can be lucky. These are the tries of %Ln run(s):", nullptr, done);
    else if (!m_race.isRunning() && m_adviser.isImpossible())
        result = tr("This board is impossible. Trial and error could search for ever, and never "
                    "know that. Only the exact solver can tell.");
    else if (!m_race.isRunning())
        result = tr("The race has stopped.");
    if (result != m_result->text() && !m_race.isRunning())
        announce(this, result + u' ' + m_chart->accessibleDescription());
    m_result->setText(result);
}

QString RaceView::laneText(const AnnealerSnapshot &live) const
{
    if (live.solved)
        return solvedText(live);
    return (live.cycles < Race::cap ? tr("Try %L1.\nFewest errors: %L2.")
                                    : tr("Gave up after %L1 tries.\nFewest errors: %L2."))
        .arg(live.cycles)
        .arg(live.fewestErrors);
}

QString RaceView::exactText() const
{
    if (!m_adviser.answer())
        return tr("Calculating…");
    return m_adviser.hasSolution() ? tr("Calculated without a try, with %1.")
                                         .arg(pressesText(m_adviser.answer()->length()))
                                   : tr("Proved impossible, without a try.");
}

} // namespace lightsout
