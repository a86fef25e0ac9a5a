#include "ui/solve/contradiction_view.h"

#include "core/picture/screenshot.h"
#include "core/text/names.h"
#include "ui/board/picture_card.h"
#include "ui/solve/answer_wording.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lightsout {

ContradictionView::ContradictionView(Session &session)
    : m_document(session.document)
    , m_workbench(session.workbench)
    , m_inquiry(session.inquiry)
    , m_question(paragraph({}, "warning", "contradiction"))
    , m_cards(new CardGrid(6, 2))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_question);
    column->addWidget(m_cards);
    column->addWidget(paragraph(tr("If both are right, no rule of ours fits your game. In ours, a "
                                   "button always changes the same lights."),
                                "secondary"));
}

void ContradictionView::refresh()
{
    const auto &pair = m_workbench.learner().contradiction();
    setVisible(pair && !m_inquiry.tried());
    if (isHidden() || std::exchange(m_shown, pair) == pair)
        return;
    const Design &design = m_document.game().design();
    setAnnouncedText(m_question,
                     tr("%1 was seen to do two different things. Which is right?")
                         .arg(capitalised(placeText(pair->front().press.button, design))));
    m_cards->clear();
    for (const Observation &observation : *pair) {
        const bool isFirst = &observation == &pair->front();
        auto *card =
            new PictureCard(isFirst ? "firstObservation" : "secondObservation",
                            isFirst ? tr("The first") : tr("The second"),
                            {design, observation.change(), {.hint = observation.press.button}});
        card->setCaption(tr("It changed %1.").arg(lightsText(observation.change(), design)));
        connect(card, &PictureCard::clicked, this, [=, this] { believe(observation); });
        m_cards->addCard(card);
    }
}

/// The wrong one has moved the lights here, unless a screenshot has set them since.
void ContradictionView::believe(const Observation &right)
{
    m_inquiry.believe(right);
    const std::optional<PictureReading> reading = shownReading(m_document);
    if (!reading || reading->lights() != m_document.game().lights())
        m_workbench.setStep(Workbench::Step::Board);
}

} // namespace lightsout
