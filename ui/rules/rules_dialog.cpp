#include "ui/rules/rules_dialog.h"

#include "core/board/reshape.h"
#include "ui/rules/rules_form.h"
#include "ui/rules/rules_preview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/page_scroller.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace lightsout {

RulesDialog::RulesDialog(const Puzzle &onScreen, QWidget *parent)
    : QDialog(parent)
    , m_form(new RulesForm(onScreen))
    , m_lights(onScreen.initial)
    , m_shape(onScreen.rules.shape)
{
    auto *preview = new RulesPreview;
    const int line = fontMetrics().height();
    auto *page = new QWidget;
    auto *halves = new QBoxLayout(
        parent->width() < 46 * line ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, page);
    halves->setContentsMargins({});
    halves->setSpacing(24);
    m_form->setFixedWidth(std::max(m_form->sizeHint().width(), 22 * line));
    halves->addWidget(m_form);
    halves->addWidget(preview, 1);
    QLabel *problem = paragraph({}, "warning", "rulesProblem");

    QVBoxLayout *layout = layOutDialog(this, tr("Rules"));
    layout->addWidget(new PageScroller(page), 1);
    layout->addWidget(problem);
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Cancel);
    QPushButton *setUp = buttons->addButton(tr("Set up &my board"), QDialogButtonBox::AcceptRole);
    QPushButton *deal = buttons->addButton(tr("&Deal a puzzle"), QDialogButtonBox::AcceptRole);
    setUp->setObjectName("setUpBoard");
    setUp->setToolTip(tr("Go on in Solve. A board of the same size keeps its lights"));
    setUp->setDefault(true);
    deal->setObjectName("dealPuzzle");
    resize(QSize(m_form->width() + 36 * line, m_form->sizeHint().height() + 9 * line)
               .boundedTo(parent->size()));

    const auto refresh = [=, this] {
        std::optional<Error> fault = checkDesign(m_form->design());
        if (!fault && !m_form->design().rules.isPlayable())
            fault = Error{tr("Under these rules no button changes any light.")};
        preview->setPuzzle(puzzle());
        problem->setText(fault ? fault->message : QString());
        for (QPushButton *button : {setUp, deal})
            button->setEnabled(!fault && m_form->isWithinLimit());
    };
    refresh();
    connect(m_form, &RulesForm::changed, this, refresh);
    connect(preview, &RulesPreview::edited, m_form, &RulesForm::setClickedDesign);
    connect(setUp, &QPushButton::clicked, this, [this] { emit setUpRequested(puzzle()); });
    connect(deal, &QPushButton::clicked, this, [this] { emit dealRequested(puzzle()); });
}

void RulesDialog::reject()
{
    m_form->confirmDiscarding(m_form->hasClickedWork(), [this] { QDialog::reject(); });
}

Puzzle RulesDialog::puzzle() const
{
    const Rules &rules = m_form->design().rules;
    return m_form->puzzleFrom(rules.size == m_lights.size() && rules.shape == m_shape ? m_lights
                                                                                      : Board());
}

} // namespace lightsout
