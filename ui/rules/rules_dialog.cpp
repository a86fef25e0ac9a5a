#include "ui/rules/rules_dialog.h"

#include "ui/rules/rules_form.h"
#include "ui/rules/rules_preview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace lightsout {

RulesDialog::RulesDialog(const Puzzle &onScreen, QWidget *parent)
    : QDialog(parent)
    , m_form(new RulesForm(onScreen.rules, onScreen.final))
    , m_lights(onScreen.initial)
{
    auto *preview = new RulesPreview;
    auto *halves = new QHBoxLayout;
    halves->setSpacing(24);
    m_form->setFixedWidth(std::max(m_form->sizeHint().width(), 22 * fontMetrics().height()));
    halves->addWidget(m_form);
    halves->addWidget(preview, 1);
    QLabel *problem = plainLabel({}, "warning");
    problem->setObjectName("rulesProblem");

    QVBoxLayout *layout = layOutDialog(this, tr("Rules"));
    layout->addLayout(halves, 1);
    layout->addWidget(problem);
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Cancel);
    QPushButton *setUp = buttons->addButton(tr("Set up &my board"), QDialogButtonBox::AcceptRole);
    QPushButton *deal = buttons->addButton(tr("&Deal a puzzle"), QDialogButtonBox::AcceptRole);
    setUp->setObjectName("setUpBoard");
    setUp->setToolTip(tr("Go on in Edit mode. A board of the same size keeps its lights"));
    setUp->setDefault(true);
    deal->setObjectName("dealPuzzle");

    const auto refresh = [=, this] {
        const bool playable = m_form->rules().isPlayable();
        preview->setPuzzle(puzzle());
        problem->setText(playable ? QString()
                                  : tr("Under these rules no button changes any light."));
        for (QPushButton *button : {setUp, deal})
            button->setEnabled(playable && m_form->isWithinLimit());
    };
    refresh();
    connect(m_form, &RulesForm::changed, this, refresh);
    connect(preview, &RulesPreview::edited, m_form, &RulesForm::setClickedRules);
    connect(setUp, &QPushButton::clicked, this, [this] { emit setUpRequested(puzzle()); });
    connect(deal, &QPushButton::clicked, this,
            [this] { emit dealRequested(m_form->rules(), m_form->goal()); });
}

void RulesDialog::reject()
{
    m_form->confirmDiscarding(m_form->hasClickedWork(), [this] { QDialog::reject(); });
}

Puzzle RulesDialog::puzzle() const
{
    const Rules &rules = m_form->rules();
    return {rules, rules.size == m_lights.size() ? rules.adopted(m_lights) : rules.darkBoard(),
            m_form->goal()};
}

} // namespace lightsout
