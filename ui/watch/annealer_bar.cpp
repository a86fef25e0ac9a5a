#include "ui/watch/annealer_bar.h"

#include "core/algebra/chase.h"
#include "core/session/speeds.h"
#include "core/text/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QMenu>
#include <QSlider>
#include <QVBoxLayout>

namespace lightsout {
namespace {

/// Past this many cells, single presses take millions of cycles.
constexpr int reachOfSinglePresses = 25;

QString speedText(int speed)
{
    return speed == unlimitedSpeed ? AnnealerBar::tr("Unlimited")
                                   : AnnealerBar::tr("%L1/s").arg(speed);
}

} // namespace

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
    if (chased && !canChase(rules))
        return tr("Using single presses: chasing needs the plus, and no wrap or holes.");
    if (!chased && canChase(rules)
        && (rules.size.cellCount() > reachOfSinglePresses || rules.states > 2))
        return tr("Searching. On this board, chased rows are far faster.");
    return tr("Solving its own copy by trial and error…");
}

} // namespace lightsout
