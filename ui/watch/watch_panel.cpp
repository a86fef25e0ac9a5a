#include "ui/watch/watch_panel.h"

#include "core/algebra/chase.h"
#include "core/session/speeds.h"
#include "ui/watch/comparison_chart.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/pages.h"

#include <QProgressBar>
#include <QSlider>
#include <QVBoxLayout>

namespace lightsout {

namespace {

QSlider *settingSlider(const QString &name, int lowest, int highest)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setRange(lowest, highest);
    slider->setPageStep(std::max(1, (highest - lowest) / 10));
    slider->setFocusPolicy(Qt::TabFocus);
    return slider;
}

} // namespace

WatchPanel::WatchPanel(Session &session, const ActionSet &actions)
    : m_adviser(session.adviser)
    , m_annealer(session.annealer)
    , m_comparison(session.comparison)
    , m_preferences(session.preferences)
    , m_pause(actionButton(actions.action(Command::Pause), {}, "primary"))
    , m_moves(new ChoiceRow(
          {{"singlePresses", tr("Single presses")}, {"chasedMoves", tr("Chased rows")}}))
    , m_restore(quietButton("restoreDefaults", tr("Restore the defaults")))
    , m_seed(new QSpinBox)
    , m_comparisonTitle(paragraph({}, {}, "comparisonTitle"))
    , m_chart(new ComparisonChart)
    , m_progress(new QProgressBar)
    , m_compare(quietButton("compare", {}))
{
    m_moves->button(1)->setToolTip(tr("A move is a press in the top row, chased down the board"));
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setKeyboardTracking(false);
    m_seed->setPrefix(tr("Seed") + u' ');
    m_seed->setButtonSymbols(QSpinBox::NoButtons);
    m_seed->setFocusPolicy(Qt::StrongFocus);
    QPushButton *again = quietButton("runAgain", tr("Run again"));
    m_progress->setRange(0, AnnealerComparison::runCount);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Runs done"));

    QVBoxLayout *column = layOutPanel(this);
    column->setSpacing(8);
    column->addWidget(
        sharedRow({m_pause, actionButton(actions.action(Command::Step), tr("Step"))}));
    column->addWidget(makeSpeedSlider());
    column->addWidget(new Captioned(tr("Kind of move"), m_moves));
    column->addWidget(
        makeSlider("pokeAfter", tr("Poke after"), setting::pokeAfter, [](int discards) {
            return discards == 0 ? tr("Never") : tr("%Ln discard(s)", nullptr, discards);
        }));
    column->addWidget(makeSlider("pokeSize", tr("Presses in a poke"), setting::pokeSize,
                                 [](int presses) { return QLocale().toString(presses); }));
    column->addWidget(makeSlider("temperature", tr("Temperature"), setting::temperature,
                                 [](int tenths) { return QLocale().toString(tenths / 10.0); }));
    m_cooling = makeSlider("cooling", tr("Cooling"), setting::cooling, [](int step) {
        return step == 0 ? tr("None") : "× " + QLocale().toString(coolingFactor(step), 'g', 8);
    });
    m_cooling->setToolTip(tr("After each cycle the temperature is multiplied by this"));
    column->addWidget(m_cooling);
    column->addWidget(m_restore);
    column->addWidget(sharedRow({m_seed, again}));
    column->addStretch(1);
    column->addSpacing(6);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_comparisonTitle, m_chart, m_progress, m_compare})
        column->addWidget(part);

    connect(m_moves, &ChoiceRow::clicked, this,
            [this](int index) { m_preferences.set(setting::chasedRows, index == 1); });
    connect(m_restore, &QPushButton::clicked, this, &WatchPanel::restoreDefaults);
    connect(m_seed, &QSpinBox::valueChanged, &m_annealer, &AnnealerControl::runWithSeed);
    connect(again, &QPushButton::clicked, this, [this] {
        m_seed->interpretText();
        m_annealer.runWithSeed(m_seed->value());
    });
    connect(m_compare, &QPushButton::clicked, this, &WatchPanel::startOrStopComparing);
    connect(&m_annealer, &AnnealerControl::changed, this, &WatchPanel::refresh);
    connect(&m_preferences, &Preferences::changed, this, &WatchPanel::refresh);
    connect(&m_comparison, &AnnealerComparison::changed, this, &WatchPanel::refreshComparison);
    refreshComparison();
}

void WatchPanel::showEvent(QShowEvent *)
{
    refresh();
    refreshComparison();
}

QWidget *WatchPanel::makeSpeedSlider()
{
    QSlider *slider = settingSlider("speed", 0, int(speeds.size()) - 1);
    auto *field = new Captioned(tr("Speed"), slider);
    m_preferences.follow(setting::speed, this, [=](int speed) {
        slider->setValue(speedIndex(speed));
        field->setValue(speed == unlimitedSpeed ? tr("Unlimited") : tr("%L1 a second").arg(speed));
    });
    connect(slider, &QSlider::valueChanged, this,
            [this](int index) { m_preferences.set(setting::speed, speeds[index]); });
    return field;
}

Captioned *WatchPanel::makeSlider(const QString &name, const QString &caption,
                                  const NumberSetting &setting,
                                  const std::function<QString(int)> &describe)
{
    QSlider *slider = settingSlider(name, setting.lowest, setting.highest);
    auto *field = new Captioned(caption, slider);
    m_preferences.follow(setting, this, [=](int value) {
        slider->setValue(value);
        field->setValue(describe(value));
    });
    connect(slider, &QSlider::valueChanged, this,
            [=, this](int value) { m_preferences.set(setting, value); });
    return field;
}

void WatchPanel::restoreDefaults()
{
    m_preferences.set(setting::chasedRows, setting::chasedRows.fallback);
    for (const NumberSetting &number :
         {setting::pokeAfter, setting::pokeSize, setting::temperature, setting::cooling})
        m_preferences.set(number, number.fallback);
}

void WatchPanel::startOrStopComparing()
{
    if (m_comparison.isRunning()) {
        m_comparison.stop();
        return;
    }
    const Puzzle puzzle = m_adviser.game().remainingPuzzle();
    std::vector<AnnealerSettings> settings(1);
    if (canChase(puzzle))
        settings.push_back({MoveKind::ChasedRows});
    settings.push_back(m_annealer.settings());
    m_comparison.start(puzzle, settings, m_annealer.seed());
}

void WatchPanel::refresh()
{
    if (!isVisible())
        return;
    const AnnealerSettings settings = m_annealer.settings();
    const bool chased = m_preferences.get(setting::chasedRows);
    m_pause->setText(m_annealer.isResting() ? tr("Run") : tr("Pause"));
    m_moves->setChosen(chased ? 1 : 0);
    m_cooling->setVisible(settings.temperature > 0);
    m_restore->setEnabled(chased || settings != AnnealerSettings());
    m_compare->setEnabled(!m_annealer.obstacle() && !m_adviser.game().isAtGoal());
    // What is being typed into the field is left alone.
    if (std::exchange(m_shownSeed, m_annealer.seed()) != m_annealer.seed()) {
        const QSignalBlocker quiet(m_seed);
        m_seed->setValue(m_shownSeed);
    }
    if (!m_comparison.series().empty() && m_comparison.series().back().settings != settings)
        m_comparison.clear();
}

void WatchPanel::refreshComparison()
{
    const std::vector<AnnealerComparison::Series> &series = m_comparison.series();
    const int done = m_comparison.runsDone();
    QStringList names{tr("The original"), tr("Your settings")};
    if (series.size() != 2)
        names.insert(1, tr("Chased rows"));
    m_chart->setSeries(names, series);
    m_chart->setVisible(!series.empty());
    m_progress->setValue(done);
    m_progress->setVisible(m_comparison.isRunning());
    m_compare->setText(m_comparison.isRunning() ? tr("Stop") : tr("Compare"));
    m_comparisonTitle->setText(
        series.empty()
            ? tr("Are your settings better? Compare solves this board many times with each.")
            : tr("Cycles to solve, over %Ln run(s)", nullptr, done));
    setRole(m_comparisonTitle, series.empty() ? "secondary" : "");
    if (done == AnnealerComparison::runCount && isVisible())
        announce(this, m_chart->accessibleDescription());
}

} // namespace lightsout
