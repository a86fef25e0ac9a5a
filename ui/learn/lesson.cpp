#include "ui/learn/lesson.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/reveal.h"

namespace lightsout {

Lesson::Lesson(Context &context, RulesAnalyser &analyser)
    : m_context(context)
    , m_analyser(analyser)
    , m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(10);
    connect(&context.adviser, &Adviser::changed, this, &Lesson::refresh);
    connect(&analyser, &RulesAnalyser::loaded, this, &Lesson::refresh);
}

void Lesson::refresh()
{
    if (!isVisible())
        return;
    m_analysis = m_analyser.current();
    setEnabled(m_analysis != nullptr);
    m_context.lessonOverlay.setMarks(m_analysis ? present() : BoardMarks());
}

bool Lesson::isUncovered() const
{
    return m_context.adviser.isUncovered() || game().isPassed();
}

QWidget *Lesson::makeCover(const QString &name, const QString &text, const QString &buttonText)
{
    QPushButton *button = quietButton(name, buttonText, "primary");
    connect(button, &QPushButton::clicked, this, [this] {
        revealThen(m_context, [this] {
            emit m_context.lessonOverlay.keyboardReturned();
            m_context.document.setMode(Document::Mode::Play);
            m_context.adviser.uncover();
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
    m_context.lessonOverlay.stopDemonstration();
    m_context.lessonOverlay.setMarks({});
}

} // namespace lightsout
