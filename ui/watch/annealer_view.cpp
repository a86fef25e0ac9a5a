#include "ui/watch/annealer_view.h"

#include "core/text/wording.h"
#include "ui/board/board_row.h"
#include "ui/charts/annealer_charts.h"
#include "ui/watch/caption_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/reveal.h"

#include <QGridLayout>
#include <QHideEvent>
#include <QLocale>
#include <QShowEvent>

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

/// The places in the row of small boards at full size.
enum SmallBoard { PressesBoard, InitialBoard, FinalBoard };

} // namespace

AnnealerView::AnnealerView(Session &session, Extent extent, const QList<QWidget *> &buttons)
    : m_session(session)
    , m_adviser(session.adviser)
    , m_annealer(session.annealer)
    , m_extent(extent)
    , m_boards(makeBoards())
    , m_lights(extent == Extent::Full ? new BoardView("lightsOn", BoardLook::Large)
                                      : m_boards->board(0))
    , m_presses(m_boards->board(extent == Extent::Full ? PressesBoard : 1))
    , m_cover(quietButton("solutionCover", tr("Click\nto show")))
    , m_caption(new CaptionView(extent == Extent::Full))
    , m_errors(figure("errors", tr("Errors"), tr("Lights that differ from the goal"),
                      {runningCountText(9999)}))
    , m_cycles(
          figure("cycles", tr("Cycles"), tr("Random moves tried"), {runningCountText(999'999)}))
    , m_pokes(figure("pokes", tr("Pokes"), tr("Forced moves, after too many discards in a row"),
                     {runningCountText(999'999)}))
    , m_found(figure("found", tr("Solutions found"),
                     tr("Different solutions, out of all there are"),
                     {tr("None exist"), tr("%L1 of %2").arg(1).arg(256)}))
    , m_obstacle(paragraph({}, "secondary", "annealerObstacle"))
    , m_history(new HistoryChart)
    , m_histogram(new HistogramChart)
    , m_charts(new QBoxLayout(QBoxLayout::TopToBottom))
    , m_run(new QWidget)
{
    const bool isFull = extent == Extent::Full;
    auto *covering = new QGridLayout(m_presses);
    covering->setContentsMargins({});
    covering->addWidget(m_cover);
    m_cover->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_cover->setAccessibleName(tr("Show the annealer's solution"));
    m_charts->setSpacing(16);
    for (Chart *chart : std::initializer_list<Chart *>{m_history, m_histogram}) {
        chart->setMinimumWidth(12 * fontMetrics().height());
        m_charts->addWidget(chart, 1);
    }

    auto *run = new QVBoxLayout(m_run);
    run->setContentsMargins({});
    run->addWidget(sharedRow(QList<QWidget *>{m_errors, m_cycles, m_pokes, m_found} + buttons));
    run->addSpacing(6);
    run->addLayout(m_charts, 1);
    m_found->setVisible(isFull);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(layOutBoards());
    column->addWidget(m_obstacle, 1);
    column->addWidget(m_run, 1);

    if (isFull) {
        allowPainting(m_boards->board(InitialBoard), Workbench::Layer::Lights);
        allowPainting(m_boards->board(FinalBoard), Workbench::Layer::Goal);
        setFocusProxy(m_boards->board(InitialBoard));
    }
    connect(m_cover, &QPushButton::clicked, this,
            [this] { revealThen(window(), m_adviser, [this] { m_adviser.uncover(); }); });
    connect(&m_annealer, &AnnealerControl::changed, this, &AnnealerView::refresh);
}

void AnnealerView::showEvent(QShowEvent *event)
{
    if (m_extent == Extent::Full && !event->spontaneous()) {
        if (m_adviser.isGuarded() || m_session.workbench.lacksKnowledge())
            emit ownBoardWanted();
        m_annealer.setAtFullSize(true);
    }
    refresh();
}

void AnnealerView::hideEvent(QHideEvent *event)
{
    if (m_extent == Extent::Full && !event->spontaneous())
        m_annealer.setAtFullSize(false);
}

void AnnealerView::resizeEvent(QResizeEvent *)
{
    const bool isFull = m_extent == Extent::Full;
    m_boards->setLargestSide(window()->height() * (isFull ? 19 : 23) / 100);
    const QBoxLayout::Direction direction = isFull && width() >= 32 * fontMetrics().height()
                                                ? QBoxLayout::LeftToRight
                                                : QBoxLayout::TopToBottom;
    m_charts->setDirection(direction);
    if (isFull) {
        m_top->setDirection(direction);
        m_lights->setMinimumHeight(std::min(window()->height() * 45 / 100, width() * 45 / 100));
    }
}

BoardRow *AnnealerView::makeBoards() const
{
    const BoardRow::Entry presses{"solutionBoard", tr("Its presses"),
                                  tr("The annealer's presses: a solution once the errors reach 0")};
    if (m_extent == Extent::Summary)
        return new BoardRow(
            {{"lightsOn", tr("Lights On"), tr("The annealer's own copy of the board")}, presses});
    return new BoardRow({presses,
                         {"board", tr("Initial (click to change)"),
                          tr("Click a light to change it. Your game in Play is kept")},
                         {"finalBoard", tr("Final"), tr("The goal. Click a light to change it")}},
                        BoardRow::SpareRoom::LeftEmpty);
}

QLayout *AnnealerView::layOutBoards()
{
    auto *words = new QVBoxLayout;
    words->addWidget(m_boards);
    words->insertWidget(m_extent == Extent::Full ? 0 : 1, m_caption, 1);
    if (m_extent == Extent::Summary)
        return words;
    m_lights->setAccessibleName(tr("The annealer's own copy of the board"));
    m_top = new QHBoxLayout;
    m_top->setSpacing(20);
    m_top->addWidget(m_lights, 4);
    m_top->addLayout(words, 5);
    return m_top;
}

/// The change is made to a copy, so that the games in Play and in Solve are kept.
void AnnealerView::allowPainting(BoardView *board, Workbench::Layer layer)
{
    board->setInput(BoardView::Input::Paint);
    connect(board, &BoardView::painted, this, [=, this](Cell light, int value, bool continued) {
        if (m_adviser.isGuarded()) {
            emit ownBoardWanted();
            return;
        }
        Document &document = m_session.document;
        Puzzle edited = document.game().remainingPuzzle();
        if (layer == Workbench::Layer::Lights)
            edited.initial.set(light, value);
        else
            edited.goal = edited.goal.withLight(light, value);
        if (document.isStudying()) {
            document.edit(Game(edited),
                          continued ? Document::EditStep::Continued : Document::EditStep::New);
            return;
        }
        // The copy's answer is not covered, and a second click would make it that of the game.
        if (!document.game().isWon())
            document.markAssisted();
        document.study(edited);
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
    m_caption->setVisible(!obstacle);
    m_caption->showCaption(
        annealerCaption(m_session),
        m_extent == Extent::Full
            && (now.solved || m_annealer.isResting() || (now.step && !now.step->poke.empty())));
    m_history->setSnapshot(now);
    m_histogram->setSnapshot(now);
}

void AnnealerView::refreshBoards()
{
    const Game &game = m_adviser.game();
    const AnnealerSnapshot &now = m_annealer.snapshot();
    m_lights->setLights(game.design(), now.lights);
    m_lights->setMarks(stepMarks());

    // Where the annealer cannot run, show the exact solver's answer.
    const Answer answer = m_annealer.obstacle() ? m_adviser.answer().value_or(Answer())
                                                : Answer{.presses = now.presses};
    // Presses that are no solution yet give nothing away.
    const bool isUnderWay =
        m_extent == Extent::Full && !m_annealer.obstacle() && now.solutions.empty();
    const bool uncovered = m_adviser.isUncovered() || game.isAtGoal() || isUnderWay;
    m_presses->setLights(game.design(), game.rules().darkBoard());
    m_presses->setMarks(uncovered
                            ? BoardMarks{.presses = answer.presses, .order = stepsOf(answer.order)}
                            : BoardMarks());
    m_cover->setHidden(uncovered);
    if (m_extent == Extent::Full)
        refreshPuzzleBoards();
}

void AnnealerView::refreshPuzzleBoards()
{
    const Game &game = m_adviser.game();
    m_boards->board(InitialBoard)->setLights(game.design(), game.lights());
    m_boards->board(InitialBoard)->setMarks(m_adviser.overlayMarks());

    // Of several goals it shows the one that the annealer is nearest to.
    const std::vector<Board> goals = game.puzzle().goals();
    const auto errorsToward = [&, this](const Board &goal) {
        return errorsOf({game.rules(), m_annealer.snapshot().lights, goal});
    };
    BoardView *final = m_boards->board(FinalBoard);
    final->setLights(game.design(),
                     goals.size() == 1 ? goals.front() : std::ranges::min(goals, {}, errorsToward));
    m_boards->setCaption(FinalBoard, goals.size() == 1 ? tr("Final") : tr("Any one state"));
    if (!final->hasFocus())
        m_boards->setShownCount(goals.back().isDark() ? FinalBoard : FinalBoard + 1);
}

/// The lights of a try have a frame, which is dashed if it was taken back. A poke has diamonds.
BoardMarks AnnealerView::stepMarks() const
{
    const std::optional<AnnealerStep> &step = m_annealer.snapshot().step;
    const Rules &rules = m_adviser.game().rules();
    if (!step)
        return {};
    if (!step->poke.empty())
        return {.flagged = marksOn(rules.size, step->poke)};
    const Board tried = marksOn(rules.size, {step->tried});
    const Board reached = m_annealer.settings().moves == MoveKind::SinglePresses
                              ? marksOn(rules.size, rules.lightsOf(step->tried))
                              : Board();
    if (step->kept)
        return {.presses = tried, .framed = reached};
    return {.considered = tried, .dashed = reached};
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

} // namespace lightsout
