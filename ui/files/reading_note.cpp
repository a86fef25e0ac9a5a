#include "ui/files/reading_note.h"

#include "core/game/document.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace lightsout {

ReadingNote::ReadingNote(const Document &document) : m_text(paragraph({}, {}, "readingNote"))
{
    setRole(this, "card");
    QPushButton *dismiss = quietButton("dismissNote", tr("Dismiss"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 10, 8);
    layout->addWidget(m_text, 1);
    layout->addWidget(dismiss);
    hide();

    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(&document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Game)
            hide();
    });
}

void ReadingNote::showText(const QString &text)
{
    m_text->setText(text);
    show();
    announce(this, text);
}

} // namespace lightsout
