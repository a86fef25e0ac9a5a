#include "ui/widgets/labels.h"

#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"

#include <QFormLayout>
#include <QPainter>
#include <QStyle>
#include <QVBoxLayout>

#include <algorithm>

namespace lightsout {

void setRole(QWidget *widget, const QString &role)
{
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel *plainLabel(const QString &text, const QString &role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel *paragraph(const QString &text, const QString &role, const QString &name)
{
    QLabel *label = plainLabel(text, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QLabel *besideButtons(QLabel *paragraph)
{
    QSizePolicy policy = paragraph->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Expanding);
    paragraph->setSizePolicy(policy);
    paragraph->setMinimumWidth(10 * paragraph->fontMetrics().height());
    paragraph->setAlignment(Qt::AlignVCenter);
    return paragraph;
}

void reserveLines(QLabel *label, int lines)
{
    label->setMinimumHeight(lines * label->fontMetrics().lineSpacing() + 2);
}

void setAnnouncedText(QLabel *label, const QString &text)
{
    if (text != label->text() && label->isVisible())
        announce(label, text);
    label->setText(text);
}

void setTextOrHide(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

void addField(QFormLayout *form, const QString &text, QWidget *field)
{
    form->addRow(text, field);
    form->labelForField(field)->setMinimumHeight(field->sizeHint().height());
}

QFrame *card(const QList<QWidget *> &contents)
{
    auto *frame = new QFrame;
    setRole(frame, "card");
    auto *layout = new QVBoxLayout(frame);
    layout->setContentsMargins(14, 10, 14, 11);
    layout->setSpacing(8);
    for (QWidget *part : contents)
        layout->addWidget(part, 0, qobject_cast<QLabel *>(part) ? Qt::Alignment() : Qt::AlignLeft);
    return frame;
}

QLabel *heading(const QString &text)
{
    QLabel *label = paragraph(text);
    label->setFont(scaledFont(1.1, QFont::DemiBold));
    return label;
}

ElidedLabel::ElidedLabel(const QString &role)
{
    setTextFormat(Qt::PlainText);
    setRole(this, role);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    // A label's own width can be a pixel short of what eliding asks for.
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1);
    QPainter(this).drawText(rect(), int(alignment()) | Qt::TextSingleLine, shown);
}

Figure::Figure(const QString &name, const QString &caption, Qt::Alignment alignment, qreal scale)
    : m_value(new ElidedLabel)
{
    setObjectName(name);
    m_value->setFont(scaledFont(scale, QFont::Bold));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addStrut(fontMetrics().height() * 5 / 2); // so that a second digit moves nothing
    for (QLabel *label : {m_value, plainLabel(caption, "secondary")}) {
        label->setAlignment(alignment | Qt::AlignVCenter);
        layout->addWidget(label);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    // A label without a name of its own tells screen readers of every change, and a figure that
    // counts with each frame would drown out all else.
    m_value->setAccessibleName(caption);
    m_renameTimer.setSingleShot(true);
    m_renameTimer.setInterval(std::chrono::seconds(1));
    connect(&m_renameTimer, &QTimer::timeout, this, [this] { renameAccessible(m_value, value()); });
}

void Figure::reserveWidth(const QString &value)
{
    setMinimumWidth(std::max({minimumWidth(), minimumSizeHint().width(),
                              m_value->fontMetrics().horizontalAdvance(value) + 1}));
}

void Figure::setValue(const QString &value, const QString &role)
{
    if (value != m_value->text() && !m_renameTimer.isActive())
        m_renameTimer.start();
    m_value->setText(value);
    setRole(m_value, role);
}

} // namespace lightsout
