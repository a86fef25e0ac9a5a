#include "ui/widgets/size_fields.h"

#include "core/board/sizes.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QSpinBox>

namespace lightsout {

SizeFields::SizeFields(Size size, bool classic)
    : m_classic(classic)
    , m_total(plainLabel())
    , m_width(new QSpinBox)
    , m_height(new QSpinBox)
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(10);
    layout->addWidget(m_total, 1, 0, 1, 4);

    const auto add = [&](QSpinBox *box, const QString &caption, int length, int column) {
        box->setRange(1, maxCells);
        box->setValue(length);
        connect(box, &QSpinBox::valueChanged, this, &SizeFields::changed);
        QLabel *label = plainLabel(caption);
        label->setBuddy(box);
        layout->addWidget(label, 0, column);
        layout->addWidget(box, 0, column + 1);
        layout->setColumnStretch(column + 1, 1);
    };
    add(m_width, tr("&Width"), size.width, 0);
    add(m_height, tr("&Height"), size.height, 2);
    connect(this, &SizeFields::changed, this, &SizeFields::showTotal);
    showTotal();
    m_width->setObjectName("width");
    m_height->setObjectName("height");
    m_width->selectAll();
}

Size SizeFields::chosenSize() const
{
    return {m_width->value(), m_height->value()};
}

void SizeFields::setChosenSize(Size size)
{
    m_width->setValue(size.width);
    m_height->setValue(size.height);
}

void SizeFields::setClassic(bool classic)
{
    m_classic = classic;
    showTotal();
}

bool SizeFields::isWithinLimit() const
{
    return !checkLimits(chosenSize(), m_classic, longestSideInWindow);
}

void SizeFields::showTotal()
{
    const int cells = int(chosenSize().cellCount());
    m_total->setText(
        m_classic
            ? tr("%Ln cell(s); the limit is %L1 a side.", nullptr, cells).arg(longestSideInWindow)
            : tr("%Ln cell(s); under these rules the limit is %L1.", nullptr, cells).arg(maxCells));
    setRole(m_total, isWithinLimit() ? "secondary" : "warning");
}

} // namespace lightsout
