#include "ui/files/reading_views.h"

#include "core/game/document.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_view.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/page_scroller.h"

#include <QBoxLayout>
#include <QDialog>
#include <QGridLayout>
#include <QPushButton>

namespace lightsout {

void askForReading(QWidget *parent, const QString &question, const QString &detail,
                   const std::vector<OfferedReading> &readings,
                   const std::optional<Choice> &otherwise)
{
    const int count = int(readings.size());
    const int columns = count <= 4 ? count : std::min((count + 1) / 2, 5);
    auto *dialog = new QDialog(parent);
    const int side = (count <= 2 ? 13 : 9) * dialog->fontMetrics().height();

    auto *choices = new QWidget;
    auto *grid = new QGridLayout(choices);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    for (int i = 0; i < count; ++i) {
        const OfferedReading &reading = readings[i];
        auto *board = new BoardView("readingBoard" + QString::number(i), BoardLook::Small);
        board->setLights(reading.preview, reading.preview.initial);
        board->setAccessibleName(reading.name + ", " + boardName(reading.preview.rules));
        board->setMinimumWidth(side);
        board->setFixedHeight(side);

        auto *button = new QPushButton(QString(reading.name).replace("&", "&&"));
        button->setObjectName("reading" + QString::number(i));
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, choose = reading.choose] {
            dialog->accept();
            choose();
        });
        grid->addWidget(board, i / columns * 2, i % columns);
        grid->addWidget(button, i / columns * 2 + 1, i % columns);
    }

    QLabel *title = heading(question);
    title->setWordWrap(true);
    QVBoxLayout *layout = layOutDialog(dialog, {});
    layout->addWidget(title);
    layout->addWidget(paragraph(detail, "secondary", "readingDetail"));
    if (count <= 2 * columns) {
        layout->addWidget(choices);
    } else {
        auto *scroller = new PageScroller(choices);
        scroller->setMinimumHeight(3 * side);
        layout->addWidget(scroller);
    }
    QDialogButtonBox *buttons = addButtons(dialog, QDialogButtonBox::Cancel);
    if (otherwise) {
        QPushButton *button = buttons->addButton(otherwise->text, QDialogButtonBox::ActionRole);
        button->setObjectName("otherReading");
        QObject::connect(button, &QPushButton::clicked, dialog, [=] {
            dialog->accept();
            otherwise->perform();
        });
    }
    showDialog(dialog);
}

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
