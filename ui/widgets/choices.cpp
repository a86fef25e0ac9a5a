#include "ui/widgets/choices.h"

#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QSlider>
#include <QVBoxLayout>

namespace lightsout {

namespace {

/// Leaves Paste, Undo and Redo to the window, where they act on the puzzle.
class Stepper : public QSpinBox
{
protected:
    bool event(QEvent *event) override
    {
        const auto *key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        if (key
            && (key->matches(QKeySequence::Paste) || key->matches(QKeySequence::Undo)
                || key->matches(QKeySequence::Redo)))
            return false;
        return QSpinBox::event(event);
    }
};

/// A button that is as large as the widgets in its layout.
class CardButton : public QuietButton
{
public:
    using QuietButton::QuietButton;

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

ChoiceRow::ChoiceRow(const QList<std::pair<QString, QString>> &entries)
{
    auto *flow = new FlowLayout({});
    setLayout(flow);
    for (const auto &[name, text] : entries) {
        QPushButton *choice = quietButton(name, text, "choice");
        choice->setCheckable(true);
        choice->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
        connect(choice, &QPushButton::clicked, this, [this, index = int(m_buttons.size())] {
            // The button has toggled itself, whatever comes of the click.
            setChosen(m_chosen);
            emit clicked(index);
        });
        flow->addWidget(choice);
        m_buttons << choice;
    }
}

void ChoiceRow::setChosen(int index)
{
    m_chosen = index;
    for (int i = 0; i < m_buttons.size(); ++i)
        m_buttons[i]->setChecked(i == index);
}

QSlider *slider(const QString &name, int lowest, int highest)
{
    auto *result = new QSlider(Qt::Horizontal);
    result->setObjectName(name);
    result->setRange(lowest, highest);
    result->setPageStep(std::max(1, (highest - lowest) / 10));
    result->setFocusPolicy(Qt::TabFocus);
    return result;
}

QPushButton *choiceCard(const QString &name, const QString &title, const QString &summary)
{
    auto *button = new CardButton(name, {});
    setRole(button, "choice");
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    button->setAccessibleName(title);
    button->setAccessibleDescription(summary);
    auto *column = new QVBoxLayout(button);
    column->setContentsMargins(14, 8, 10, 8);
    column->setSpacing(2);
    column->addWidget(heading(title));
    column->addWidget(paragraph(summary, "secondary"));
    return button;
}

QSpinBox *stepper(const QString &name, int lowest, int highest)
{
    auto *box = new Stepper;
    box->setObjectName(name);
    setRole(box, "stepper");
    box->setRange(lowest, highest);
    box->setAlignment(Qt::AlignCenter);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance("000") + 66);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

Captioned::Captioned(const QString &caption, QWidget *control)
    : m_control(control)
    , m_caption(plainLabel({}, "secondary"))
    , m_value(plainLabel())
{
    setCaption(caption);
    auto *captions = new QHBoxLayout;
    captions->addWidget(m_caption, 1);
    captions->addWidget(m_value);
    m_value->hide();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(captions);
    column->addWidget(control);
}

void Captioned::setCaption(const QString &caption)
{
    m_caption->setText(caption);
    renameAccessible(m_control, caption);
}

void Captioned::setValue(const QString &value)
{
    setTextOrHide(m_value, value);
    m_control->setAccessibleDescription(value);
}

} // namespace lightsout
