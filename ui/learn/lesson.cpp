#include "ui/learn/lesson.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/reveal.h"

namespace lightsout {

Lesson::Lesson(const LessonParts &parts) : m_parts(parts), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(10);
    connect(&parts.adviser, &Adviser::changed, this, &Lesson::refresh);
    connect(&parts.analyser, &RulesAnalyser::loaded, this, &Lesson::refresh);
}

void Lesson::refresh()
{
    if (!isVisible() || !appliesTo(game().puzzle()))
        return;
    m_analysis = m_parts.analyser.current();
    setEnabled(m_analysis != nullptr);
    if (m_stage)
        m_stage->setEnabled(isEnabled());
    m_parts.overlay.setMarks(m_analysis ? present() : BoardMarks());
}

bool Lesson::isUncovered() const
{
    return m_parts.adviser.isUncovered() || game().isPassed();
}

QWidget *Lesson::makeCover(const QString &name, const QString &text, const QString &buttonText)
{
    QPushButton *button = quietButton(name, buttonText, "primary");
    connect(button, &QPushButton::clicked, this, [this] {
        revealThen(window(), m_parts.adviser, [this] {
            emit m_parts.overlay.keyboardReturned();
            m_parts.adviser.uncover();
        });
    });
    return card({paragraph(text, "secondary"), button});
}

void Lesson::showEvent(QShowEvent *)
{
    refresh();
}

void Lesson::hideEvent(QHideEvent *)
{
    m_parts.overlay.stopDemonstration();
    m_parts.overlay.setMarks({});
}

} // namespace lightsout
