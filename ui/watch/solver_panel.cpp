#include "ui/watch/solver_panel.h"

#include "core/algebra/chase.h"
#include "core/session/speeds.h"
#include "core/text/wording.h"
#include "ui/board/board_editing.h"
#include "ui/board/board_row.h"
#include "ui/charts/annealer_charts.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/reveal.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLocale>
#include <QMenu>
#include <QSlider>
#include <QVBoxLayout>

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

/// Past this many cells, single presses take millions of cycles.
constexpr int reachOfSinglePresses = 25;

QString annealerObstacleText(AnnealerControl::Obstacle obstacle)
{
    switch (obstacle) {
    case AnnealerControl::Obstacle::TooLarge:
        return SolverPanel::tr("This board is too large for trial and error, so the annealer "
                               "rests. The solution above comes from the exact solver.");
    case AnnealerControl::Obstacle::Ordered:
        return SolverPanel::tr("The annealer finds which buttons to press, but no order for them, "
                               "so it rests here. The solution above comes from the exact solver.");
    case AnnealerControl::Obstacle::NoButton:
        return SolverPanel::tr("No button changes any light, so the annealer has nothing to try.");
    }
    Q_UNREACHABLE();
}

QString speedText(int speed)
{
    return speed == unlimitedSpeed ? AnnealerBar::tr("Unlimited")
                                   : AnnealerBar::tr("%L1/s").arg(speed);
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
    , m_obstacle(paragraph({}, "secondary", "annealerObstacle"))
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
    layout->addWidget(m_obstacle, 1);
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
    const bool annealing = !m_annealer.obstacle();
    const Board presses = annealing ? now.presses : m_adviser.answer().value_or(Answer()).presses;
    m_solution->setMarks({.presses = uncovered ? presses : Board()});
    for (QWidget *part : std::initializer_list<QWidget *>{m_errors, m_cycles, m_pokes, m_found,
                                                          m_bar, m_history, m_histogram})
        part->setVisible(annealing);
    setTextOrHide(m_obstacle, annealing ? QString() : annealerObstacleText(*m_annealer.obstacle()));
    m_cover->setHidden(uncovered);
    // Of several goals it shows the one that the annealer is nearest to.
    const std::vector<Board> goals = game.puzzle().goals();
    m_final->setLights(rules, goals.size() == 1
                                  ? goals.front()
                                  : *std::ranges::min_element(goals, {}, [&](const Board &goal) {
                                        return errorsOf({rules, now.lights, goal});
                                    }));
    m_boards->setCaption(2, game.puzzle().allSame ? tr("Any one state") : tr("Final"));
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

AnnealerBar::AnnealerBar(const Adviser &adviser, const AnnealerControl &annealer,
                         Preferences &preferences, const ActionSet &actions, QMenu *solutions)
    : m_adviser(adviser)
    , m_annealer(annealer)
    , m_preferences(preferences)
    , m_progress(besideButtons(paragraph({}, "secondary", "annealerProgress")))
    , m_useSolution(quietButton("useSolution", tr("Use solution"), "menu"))
{
    reserveLines(m_progress, 2);
    m_useSolution->setToolTip(tr("Mark one of the solutions found on the large board"));
    m_useSolution->setMenu(solutions);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRunControls(actions));
    layout->addLayout(new FlowLayout(
        {m_progress,
         rowOf({actionButton(actions.action("findAnother"), tr("Find another")), m_useSolution})}));

    connect(&annealer, &AnnealerControl::changed, this, &AnnealerBar::refresh);
    refresh();
}

QLayout *AnnealerBar::makeRunControls(const ActionSet &actions)
{
    Preferences &preferences = m_preferences;

    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(tr("Speed"));
    slider->setToolTip(tr("Speed, in cycles a second"));
    slider->setRange(0, int(speeds.size()) - 1);
    slider->setPageStep(2);
    slider->setFocusPolicy(Qt::TabFocus);
    QLabel *rate = plainLabel({}, "secondary");
    rate->setFixedWidth(std::max(fontMetrics().horizontalAdvance(speedText(setting::speed.highest)),
                                 fontMetrics().horizontalAdvance(speedText(unlimitedSpeed))));
    preferences.follow(setting::speed, this, [=](int speed) {
        slider->setValue(speedIndex(speed));
        rate->setText(speedText(speed));
    });
    connect(slider, &QSlider::valueChanged, this,
            [&preferences](int index) { preferences.set(setting::speed, speeds[index]); });

    QComboBox *kind = comboBox("moveKind");
    kind->setAccessibleName(tr("Kind of move"));
    kind->setToolTip(tr("Kind of move: one press, or a top-row press chased down the board"));
    kind->setFocusPolicy(Qt::TabFocus);
    kind->addItems({tr("Single presses"), tr("Chased rows")});
    preferences.follow(setting::chasedRows, this,
                       [=](bool chased) { kind->setCurrentIndex(chased); });
    connect(kind, &QComboBox::currentIndexChanged, this,
            [&preferences](int index) { preferences.set(setting::chasedRows, index == 1); });

    slider->setMinimumWidth(5 * fontMetrics().height());
    return new FlowLayout({actionButton(actions.action("pause")),
                           actionButton(actions.action("step")), slider, rate, kind});
}

void AnnealerBar::refresh()
{
    m_progress->setText(progress());
    m_useSolution->setEnabled(m_useSolution->menu()->menuAction()->isEnabled());
}

QString AnnealerBar::progress() const
{
    const AnnealerControl &annealer = m_annealer;
    const AnnealerSnapshot &now = annealer.snapshot();
    if (m_adviser.game().isAtGoal())
        return tr("Nothing left to solve.");

    if (m_adviser.isGuarded())
        return tr("Waiting, so as not to spoil this puzzle.");
    if (m_adviser.isImpossible())
        return tr("Impossible. Fewest errors reached: %L1.").arg(now.fewestErrors);
    if (annealer.canLookForAnother()) {
        const std::chrono::seconds rest(m_preferences.get(setting::idleSeconds));
        return tr("Found a solution. Looks for another after %1 of rest.").arg(timeText(rest));
    }
    if (now.solved && !m_adviser.answer())
        return tr("Found a solution.");
    if (now.solved)
        return now.solutions.size() == 1 ? tr("Found the only solution.")
                                         : tr("Found every solution.");
    if (annealer.isResting())
        return tr("Paused.");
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
