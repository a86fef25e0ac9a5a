#include "ui/watch/annealer_view.h"

#include "core/algebra/chase.h"
#include "core/text/wording.h"
#include "ui/board/board_row.h"
#include "ui/charts/annealer_charts.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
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
    return result;
}

/// In full while that can still be read as it changes.
QString runningCountText(qint64 count)
{
    return count < 1'000'000 ? QLocale().toString(count) : compactNumber(count);
}

/// Past this many cells, single presses take millions of cycles.
constexpr int reachOfSinglePresses = 25;

QString annealerObstacleText(AnnealerControl::Obstacle obstacle)
{
    switch (obstacle) {
    case AnnealerControl::Obstacle::TooLarge:
        return AnnealerView::tr("This board is too large for trial and error, so the annealer "
                                "rests. The solution above comes from the exact solver.");
    case AnnealerControl::Obstacle::Ordered:
        return AnnealerView::tr(
            "The annealer finds which buttons to press, but no order for them, "
            "so it rests here. The solution above comes from the exact solver.");
    case AnnealerControl::Obstacle::DialRules:
        return AnnealerView::tr(
            "The annealer turns buttons one way only, and counts every light, so it rests here. "
            "The solution above comes from the exact solver.");
    case AnnealerControl::Obstacle::NoButton:
        return AnnealerView::tr("No button changes any light, so the annealer has nothing to try.");
    }
    Q_UNREACHABLE();
}

} // namespace

AnnealerView::AnnealerView(Session &session, Extent extent, const QList<QWidget *> &buttons)
    : m_adviser(session.adviser)
    , m_annealer(session.annealer)
    , m_workbench(session.workbench)
    , m_preferences(session.preferences)
    , m_extent(extent)
    , m_boards(makeBoards())
    , m_cover(quietButton("solutionCover", tr("Click\nto show")))
    , m_errors(figure("errors", tr("Errors"), tr("Lights that differ from the goal"),
                      {runningCountText(9999)}))
    , m_cycles(
          figure("cycles", tr("Cycles"), tr("Random moves tried"), {runningCountText(999'999)}))
    , m_pokes(figure("pokes", tr("Pokes"), tr("Forced moves, after too many discards in a row"),
                     {runningCountText(999'999)}))
    , m_found(figure("found", tr("Solutions found"),
                     tr("Different solutions, out of all there are"),
                     {tr("None exist"), tr("%L1 of %2").arg(1).arg(256)}))
    , m_progress(besideButtons(paragraph({}, "secondary", "annealerProgress")))
    , m_obstacle(paragraph({}, "secondary", "annealerObstacle"))
    , m_history(new HistoryChart)
    , m_histogram(new HistogramChart)
    , m_charts(new QBoxLayout(QBoxLayout::TopToBottom))
    , m_run(new QWidget)
{
    const bool isFull = extent == Extent::Full;
    auto *covering = new QGridLayout(m_boards->board(isFull ? 2 : 1));
    covering->setContentsMargins({});
    covering->addWidget(m_cover);
    m_cover->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_cover->setAccessibleName(tr("Show the annealer's solution"));
    reserveLines(m_progress, 2);
    m_charts->setSpacing(16);
    for (Chart *chart : std::initializer_list<Chart *>{m_history, m_histogram}) {
        chart->setMinimumWidth(12 * fontMetrics().height());
        m_charts->addWidget(chart, 1);
    }

    auto *run = new QVBoxLayout(m_run);
    run->setContentsMargins({});
    run->addWidget(sharedRow({m_errors, m_cycles, m_pokes, m_found}));
    run->addLayout(new FlowLayout(QList<QWidget *>{m_progress} + buttons));
    run->addLayout(m_charts, 1);
    m_found->setVisible(isFull);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(m_boards);
    column->addWidget(m_obstacle, 1);
    column->addWidget(m_run, 1);

    if (isFull) {
        allowPainting(0, Workbench::Layer::Lights);
        allowPainting(3, Workbench::Layer::Goal);
        setFocusProxy(m_boards->board(0));
    }
    connect(m_cover, &QPushButton::clicked, this,
            [this] { revealThen(window(), m_adviser, [this] { m_adviser.uncover(); }); });
    connect(&m_annealer, &AnnealerControl::changed, this, &AnnealerView::refresh);
}

void AnnealerView::showEvent(QShowEvent *)
{
    refresh();
}

void AnnealerView::resizeEvent(QResizeEvent *)
{
    const bool isFull = m_extent == Extent::Full;
    m_boards->setLargestSide(window()->height() * (isFull ? 38 : 23) / 100);
    m_charts->setDirection(isFull && width() >= 36 * fontMetrics().height()
                               ? QBoxLayout::LeftToRight
                               : QBoxLayout::TopToBottom);
}

BoardRow *AnnealerView::makeBoards() const
{
    QList<BoardRow::Entry> entries{
        {"lightsOn", tr("Lights On"), tr("The annealer's own copy of the board")},
        {"solutionBoard", tr("Solution"),
         tr("The annealer's presses: a solution once the errors reach 0")}};
    if (m_extent == Extent::Summary)
        return new BoardRow(entries);
    entries.prepend({"board", tr("Initial (click to change)"),
                     tr("Click a light to change it. Your game in Play is kept")});
    entries.append({"finalBoard", tr("Final"), tr("The goal. Click a light to change it")});
    return new BoardRow(entries, BoardRow::SpareRoom::Shared, BoardLook::Medium);
}

void AnnealerView::allowPainting(int index, Workbench::Layer layer)
{
    m_boards->board(index)->setInput(BoardView::Input::Paint);
    connect(m_boards->board(index), &BoardView::painted, this,
            [=, this](Cell light, int value, bool continued) {
                if (!continued || !m_adviser.isGuarded())
                    revealThen(window(), m_adviser,
                               [=, this] { m_workbench.paint(layer, light, value, continued); });
            });
}

void AnnealerView::refresh()
{
    if (!isVisible())
        return;
    refreshBoards();
    const std::optional<AnnealerControl::Obstacle> obstacle = m_annealer.obstacle();
    setTextOrHide(m_obstacle, obstacle ? annealerObstacleText(*obstacle) : QString());
    m_run->setVisible(!obstacle);

    const AnnealerSnapshot &now = m_annealer.snapshot();
    m_errors->setValue(runningCountText(now.errors));
    m_cycles->setValue(runningCountText(now.cycles));
    m_pokes->setValue(runningCountText(now.pokes));
    m_found->setValue(foundText());
    m_progress->setText(progressText());
    m_history->setSnapshot(now);
    m_histogram->setSnapshot(now);
}

void AnnealerView::refreshBoards()
{
    const Game &game = m_adviser.game();
    const Rules &rules = game.rules();
    const AnnealerSnapshot &now = m_annealer.snapshot();
    const auto show = [&](int index, const Board &lights, const BoardMarks &marks = {}) {
        m_boards->board(index)->setLights(game.design(), lights);
        m_boards->board(index)->setMarks(marks);
    };
    // Where the annealer cannot run, show the exact solver's answer.
    const Answer answer = m_annealer.obstacle() ? m_adviser.answer().value_or(Answer())
                                                : Answer{.presses = now.presses};
    const bool uncovered = m_adviser.isUncovered() || game.isAtGoal();
    const int first = m_extent == Extent::Full ? 1 : 0;
    show(first, now.lights);
    show(first + 1, rules.darkBoard(),
         uncovered ? BoardMarks{.presses = answer.presses, .order = stepsOf(answer.order)}
                   : BoardMarks());
    m_cover->setHidden(uncovered);
    if (m_extent == Extent::Summary)
        return;

    show(0, game.lights(), m_adviser.overlayMarks());
    // Of several goals it shows the one that the annealer is nearest to.
    const std::vector<Board> goals = game.puzzle().goals();
    show(3, goals.size() == 1 ? goals.front()
                              : *std::ranges::min_element(goals, {}, [&](const Board &goal) {
                                    return errorsOf({rules, now.lights, goal});
                                }));
    m_boards->setCaption(3, !game.puzzle().goal.isOneBoard() ? tr("Any one state") : tr("Final"));
    if (!m_boards->board(3)->hasFocus())
        m_boards->setShownCount(goals.back().isDark() ? 3 : 4);
}

QString AnnealerView::foundText() const
{
    const std::optional<Answer> &answer = m_adviser.answer();
    if (!answer || m_adviser.game().isAtGoal())
        return "–";
    if (!answer->solvable)
        return tr("None exist");
    // The status bar has the count in full.
    const std::size_t found = m_annealer.snapshot().solutions.size();
    const qint64 count = answer->solutions.capped();
    if (count >= 1'000'000'000'000'000)
        return tr("%L1 of many").arg(found);
    return tr("%L1 of %2")
        .arg(found)
        .arg(count > 100'000 ? compactNumber(count) : countText(answer->solutions));
}

QString AnnealerView::progressText() const
{
    const AnnealerSnapshot &now = m_annealer.snapshot();
    if (m_adviser.game().isAtGoal())
        return tr("Nothing left to solve.");

    if (m_adviser.isGuarded())
        return tr("Waiting, so as not to spoil this puzzle.");
    if (m_adviser.isImpossible())
        return tr("Impossible. Fewest errors reached: %L1.").arg(now.fewestErrors);
    if (m_annealer.canLookForAnother()) {
        const std::chrono::seconds rest(m_preferences.get(setting::idleSeconds));
        return tr("Found a solution. Looks for another after %1 of rest.").arg(timeText(rest));
    }
    if (now.solved && !m_adviser.answer())
        return tr("Found a solution.");
    if (now.solved)
        return now.solutions.size() == 1 ? tr("Found the only solution.")
                                         : tr("Found every solution.");
    if (m_annealer.isResting())
        return tr("Paused.");
    if (now.temperature > 0)
        return tr("Searching at a temperature of %L1.").arg(now.temperature, 0, 'f', 2);
    if (!now.solutions.empty())
        return tr("Looking for another solution…");
    const Rules &rules = m_adviser.game().rules();
    const bool chased = m_preferences.get(setting::chasedRows);
    const bool chaseable = canChase(m_adviser.game().puzzle());
    if (chased && !chaseable)
        return tr("Using single presses: chasing needs a plain grid, the plus and one goal.");
    if (!chased && chaseable && (rules.size.cellCount() > reachOfSinglePresses || rules.states > 2))
        return tr("Searching. On this board, chased rows are far faster.");
    return tr("Solving its own copy by trial and error…");
}

} // namespace lightsout
