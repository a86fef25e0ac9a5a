#include "ui/watch/watch_panel.h"

#include "core/algebra/chase.h"
#include "core/session/speeds.h"
#include "ui/watch/annealer_wording.h"
#include "ui/watch/own_settings.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choices.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/pages.h"

#include <QSlider>
#include <QVBoxLayout>

namespace lightsout {

WatchPanel::WatchPanel(Session &session, const ActionSet &actions, QWidget *boardChoice)
    : m_adviser(session.adviser)
    , m_annealer(session.annealer)
    , m_race(session.race)
    , m_preferences(session.preferences)
    , m_pause(actionButton(actions.action(Command::Pause), {}, "primary"))
    , m_speed(slider("speed", 0, int(speeds.size()) - 1))
    , m_speedField(new Captioned(tr("Speed"), m_speed))
    , m_ownPace(quietButton("ownPace", tr("Let it set the speed")))
    , m_runButtons(sharedRow({m_pause, actionButton(actions.action(Command::Step), tr("Step"))}))
    , m_ownSettings(new OwnSettings(session.annealer, session.preferences))
    , m_raceButton(quietButton("race", {}))
{
    QVBoxLayout *column = layOutPanel(this);
    column->setSpacing(8);
    column->addWidget(m_runButtons);
    column->addWidget(m_speedField);
    column->addWidget(m_ownPace);
    column->addWidget(boardChoice);
    column->addSpacing(6);
    for (const auto &[method, name] : {std::pair{AnnealerMethod::Original, "originalMethod"},
                                       {AnnealerMethod::Cooling, "coolingMethod"},
                                       {AnnealerMethod::ChasedRows, "chasedMethod"},
                                       {AnnealerMethod::Own, "ownMethod"}}) {
        QPushButton *card = choiceCard(name, methodName(method), methodSummary(method));
        connect(card, &QPushButton::clicked, this,
                [this, chosen = method] { chooseMethod(chosen); });
        column->addWidget(card);
        m_methods[method] = card;
    }
    column->addWidget(m_ownSettings);
    column->addStretch(1);
    column->addWidget(m_raceButton);

    connect(m_speed, &QSlider::valueChanged, this,
            [this](int index) { m_preferences.set(setting::speed, speeds[index]); });
    connect(m_ownPace, &QPushButton::clicked, this, [this] {
        m_speed->setFocus();
        m_preferences.set(setting::speed, setting::speed.fallback);
    });
    connect(m_raceButton, &QPushButton::clicked, this, &WatchPanel::startOrEndRace);
    connect(&m_annealer, &AnnealerControl::changed, this, &WatchPanel::refresh);
    connect(&m_preferences, &Preferences::changed, this, &WatchPanel::refresh);
    connect(&m_race, &Race::changed, this, &WatchPanel::refresh);
}

void WatchPanel::showEvent(QShowEvent *)
{
    refresh();
}

void WatchPanel::chooseMethod(AnnealerMethod method)
{
    m_wantsOwn = method == AnnealerMethod::Own;
    if (!m_wantsOwn)
        storeMethod(m_preferences, method);
    m_race.clear();
}

void WatchPanel::startOrEndRace()
{
    if (m_race.isRunning()) {
        m_race.stop();
    } else if (!m_race.lanes().empty()) {
        m_race.clear();
    } else {
        const Puzzle puzzle = m_adviser.game().remainingPuzzle();
        std::vector<AnnealerSettings> settings;
        for (const AnnealerMethod method : namedMethods) {
            if (method != AnnealerMethod::ChasedRows || canChase(puzzle))
                settings.push_back(settingsOf(method));
        }
        if (methodOf(m_annealer.settings()) == AnnealerMethod::Own)
            settings.push_back(m_annealer.settings());
        m_race.start(puzzle, settings, m_annealer.seed());
    }
}

void WatchPanel::refresh()
{
    if (!isVisible())
        return;
    m_pause->setText(m_annealer.isResting() ? tr("Run") : tr("Pause"));
    const int speed = m_annealer.speed();
    {
        const QSignalBlocker quiet(m_speed);
        m_speed->setValue(speedIndex(speed));
    }
    m_speedField->setValue(speed == unlimitedSpeed ? tr("Unlimited")
                                                   : tr("%L1 a second").arg(speed));
    m_ownPace->setVisible(m_preferences.get(setting::speed) != setting::speed.fallback);

    const AnnealerMethod chosen =
        m_wantsOwn ? AnnealerMethod::Own : methodOf(storedSettings(m_preferences));
    for (const auto &[method, card] : m_methods)
        card->setChecked(method == chosen);
    m_ownSettings->setVisible(chosen == AnnealerMethod::Own);

    // The race sets its own pace.
    for (QWidget *control : std::initializer_list<QWidget *>{m_runButtons, m_speedField, m_ownPace})
        control->setEnabled(m_race.lanes().empty());
    if (!m_race.lanes().empty())
        m_speedField->setValue({});
    m_raceButton->setEnabled(!m_annealer.obstacle() && !m_adviser.game().isAtGoal());
    if (m_race.isRunning())
        m_raceButton->setText(tr("Stop the race"));
    else
        m_raceButton->setText(m_race.lanes().empty() ? tr("Race them") : tr("Back to one method"));
}

} // namespace lightsout
