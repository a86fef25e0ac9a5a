#include "ui/play/hint_card.h"

#include "core/text/wording.h"
#include "ui/play/hint_wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace lightsout {

HintCard::HintCard(Adviser &adviser, const ActionSet &actions)
    : m_adviser(adviser)
    , m_title(paragraph({}, "accent", "hintTitle"))
    , m_text(paragraph({}, {}, "hintText"))
    , m_next(actionButton(actions.action(Command::Hint), {}, "primary"))
    , m_parts(new QHBoxLayout(this))
{
    setRole(this, "card");
    m_next->setObjectName("nextHintStep");
    m_text->setAlignment(Qt::AlignTop);
    QPushButton *dismiss = quietButton("dismissHint", tr("I see it"));
    connect(dismiss, &QPushButton::clicked, &adviser, &Adviser::dismissHint);

    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_title);
    words->addWidget(m_text, 1);
    auto *buttons = new QVBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(m_next);
    buttons->addWidget(dismiss);
    m_parts->setContentsMargins(14, 6, 10, 6);
    m_parts->addLayout(words, 1);
    m_parts->addLayout(buttons);
}

void HintCard::refresh(bool isNarrow)
{
    m_parts->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const Adviser::Hint &hint = *m_adviser.hint();
    const Game &game = m_adviser.game();
    m_title->setText(hintTitle(hint));
    setAnnouncedText(m_text, hintText(hint, game));
    m_next->setVisible(hint.reason && !hint.showsPress());
    m_next->setText(hint.step == Adviser::HintStep::Where
                        ? tr("Why?")
                        : withCostOfHelp(tr("Show the press"), game));
}

} // namespace lightsout
