#include "ui/watch/caption_view.h"

#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lightsout {

CaptionView::CaptionView(bool isLarge)
    : m_lead(paragraph({}, "secondary", "annealerLead"))
    , m_headline(paragraph({}, {}, "annealerHeadline"))
    , m_verdict(paragraph({}, {}, "annealerProgress"))
    , m_explanation(paragraph({}, "secondary", "annealerExplanation"))
{
    m_headline->setFont(scaledFont(isLarge ? 1.7 : 1, QFont::DemiBold));
    m_verdict->setFont(scaledFont(isLarge ? 1.15 : 1, isLarge ? QFont::DemiBold : QFont::Normal));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(isLarge ? 6 : 0);
    for (QLabel *label : {m_lead, m_headline, m_verdict, m_explanation})
        column->addWidget(label);
    column->addStretch();
    m_explanation->setVisible(isLarge);
    setMinimumHeight((isLarge ? 10 : 4) * fontMetrics().height());
}

void CaptionView::showCaption(const AnnealerCaption &caption, bool stays)
{
    setTextOrHide(m_lead, caption.lead);
    setTextOrHide(m_headline, caption.headline);
    setTextOrHide(m_verdict, caption.verdict);
    setRole(m_verdict, caption.role.isEmpty() ? "secondary" : caption.role);
    m_explanation->setText(caption.explanation);
    const QString whole = QStringList{caption.lead, caption.headline, caption.verdict}.join(u'\n');
    if (stays && std::exchange(m_announced, whole) != whole)
        announce(this, whole);
}

} // namespace lightsout
