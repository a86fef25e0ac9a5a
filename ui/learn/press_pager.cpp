#include "ui/learn/press_pager.h"

#include "ui/board/board_row.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include <algorithm>

namespace lightsout {

namespace {

constexpr int pageLength = 4;

QList<BoardRow::Entry> pageEntries(const QString &name)
{
    QList<BoardRow::Entry> entries;
    for (int i = 0; i < pageLength; ++i)
        entries << BoardRow::Entry{name + "Board" + QString::number(i)};
    return entries;
}

} // namespace

PressPager::PressPager(const QString &name, const QString &buttonText)
    : m_boards(new BoardRow(pageEntries(name), BoardRow::SpareRoom::LeftEmpty))
    , m_controls(new QWidget)
    , m_previous(iconButton(name + "Previous", "previous", tr("Previous page")))
    , m_next(iconButton(name + "Next", "next", tr("Next page")))
    , m_range(new ElidedLabel("secondary"))
{
    for (int i = 0; i < pageLength; ++i) {
        m_buttons << quietButton(name + "Pick" + QString::number(i), buttonText, "slim");
        m_buttons.back()->setCheckable(true);
        m_boards->setButton(i, m_buttons.back());
        connect(m_buttons.back(), &QPushButton::clicked, this, [this, i] {
            emit picked(m_contents.pressesAt(m_first + i));
            turnTo(m_first);
        });
    }

    auto *number = new QLineEdit;
    number->setObjectName(name + "Number");
    number->setPlaceholderText(tr("Go to #"));
    number->setAccessibleName(tr("Go to number"));
    number->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9]{1,18}"), number));
    number->setMaximumWidth(8 * fontMetrics().height());
    connect(number, &QLineEdit::textEdited, this,
            [this](const QString &text) { turnTo(text.toLongLong() - 1); });
    connect(m_previous, &QPushButton::clicked, this, [this] { turnTo(m_first - pageLength); });
    connect(m_next, &QPushButton::clicked, this, [this] { turnTo(m_first + pageLength); });

    m_range->setObjectName(name + "Range");
    auto *controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins({});
    controls->addWidget(m_previous);
    controls->addWidget(m_next);
    controls->addWidget(m_range, 1);
    controls->addWidget(number);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_boards);
    layout->addWidget(m_controls);
}

void PressPager::setContents(Contents contents)
{
    const qint64 first = contents.design == m_contents.design ? m_first : 0;
    m_contents = std::move(contents);
    turnTo(first);
}

void PressPager::turnTo(qint64 number)
{
    const qint64 count = m_contents.count;
    m_first = std::clamp<qint64>(number, 0, count - 1) / pageLength * pageLength;
    const int shown = int(std::min<qint64>(pageLength, count - m_first));
    for (int i = 0; i < shown; ++i) {
        const Board presses = m_contents.pressesAt(m_first + i);
        // Long numbers on one page differ only in their last digits, so keep those.
        const QString caption = tr("#%L1").arg(m_first + i + 1);
        m_boards->setCaption(i, caption.size() > 11 ? "…" + caption.right(7) : caption);
        m_boards->showPresses(i, m_contents.design, {presses}, presses.total());
        m_buttons[i]->setChecked(presses == m_contents.chosen);
    }
    m_boards->setShownCount(shown);
    m_controls->setVisible(count > pageLength);
    m_previous->setEnabled(m_first > 0);
    m_next->setEnabled(m_first + pageLength < count);
    m_range->setText(tr("%1 in all").arg(m_contents.countText));
}

} // namespace lightsout
