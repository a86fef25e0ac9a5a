#include "ui/watch/own_settings.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"

#include <QSlider>
#include <QVBoxLayout>

namespace lightsout {

OwnSettings::OwnSettings(AnnealerControl &annealer, Preferences &preferences)
    : m_annealer(annealer)
    , m_preferences(preferences)
    , m_moves(new ChoiceRow(
          {{"singlePresses", tr("Single presses")}, {"chasedMoves", tr("Chased rows")}}))
    , m_seed(new QSpinBox)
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

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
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
    column->addWidget(sharedRow({m_seed, again}));

    connect(m_moves, &ChoiceRow::clicked, this,
            [this](int index) { m_preferences.set(setting::chasedRows, index == 1); });
    connect(m_seed, &QSpinBox::valueChanged, &m_annealer, &AnnealerControl::runWithSeed);
    connect(again, &QPushButton::clicked, this, [this] {
        m_seed->interpretText();
        m_annealer.runWithSeed(m_seed->value());
    });
    connect(&m_annealer, &AnnealerControl::changed, this, &OwnSettings::refresh);
    connect(&m_preferences, &Preferences::changed, this, &OwnSettings::refresh);
}

void OwnSettings::showEvent(QShowEvent *)
{
    refresh();
}

Captioned *OwnSettings::makeSlider(const QString &name, const QString &caption,
                                   const NumberSetting &setting,
                                   const std::function<QString(int)> &describe)
{
    QSlider *control = slider(name, setting.lowest, setting.highest);
    auto *field = new Captioned(caption, control);
    m_preferences.follow(setting, this, [=](int value) {
        control->setValue(value);
        field->setValue(describe(value));
    });
    connect(control, &QSlider::valueChanged, this,
            [=, this](int value) { m_preferences.set(setting, value); });
    return field;
}

void OwnSettings::refresh()
{
    if (!isVisible())
        return;
    m_moves->setChosen(m_preferences.get(setting::chasedRows) ? 1 : 0);
    m_cooling->setVisible(m_preferences.get(setting::temperature) > 0);
    // What is being typed into the field is left alone.
    if (std::exchange(m_shownSeed, m_annealer.seed()) != m_annealer.seed()) {
        const QSignalBlocker quiet(m_seed);
        m_seed->setValue(m_shownSeed);
    }
}

} // namespace lightsout
