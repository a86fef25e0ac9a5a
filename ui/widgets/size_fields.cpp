#include "ui/widgets/size_fields.h"

#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QSpinBox>

namespace lightsout {

namespace {

QString firstCaption(ShapeInfo::Sizing sizing)
{
    switch (sizing) {
    case ShapeInfo::Sizing::WidthAndHeight:
        return SizeFields::tr("&Width");
    case ShapeInfo::Sizing::Side:
        return SizeFields::tr("S&ide");
    case ShapeInfo::Sizing::Nodes:
        return SizeFields::tr("&Nodes");
    case ShapeInfo::Sizing::LampsAndLevers:
        return SizeFields::tr("L&amps");
    }
    Q_UNREACHABLE();
}

} // namespace

SizeFields::SizeFields(const Rules &rules)
    : m_total(plainLabel())
    , m_width(new QSpinBox)
    , m_height(new QSpinBox)
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(10);
    layout->addWidget(m_total, 1, 0, 1, 4);

    const auto add = [&](QSpinBox *box, int length, int column) {
        box->setRange(1, maxCells);
        box->setValue(length);
        connect(box, &QSpinBox::valueChanged, this, &SizeFields::changed);
        QLabel *label = plainLabel();
        label->setBuddy(box);
        layout->addWidget(label, 0, column);
        layout->addWidget(box, 0, column + 1);
        layout->setColumnStretch(column + 1, 1);
        return label;
    };
    m_widthLabel = add(m_width, dimensionsOf(rules).width, 0);
    m_heightLabel = add(m_height, dimensionsOf(rules).height, 2);
    connect(this, &SizeFields::changed, this, &SizeFields::showTotal);
    setKind(rules);
    m_width->setObjectName("width");
    m_height->setObjectName("height");
    m_width->selectAll();
}

Size SizeFields::chosenSize() const
{
    return {m_width->value(), m_height->isHidden() ? 1 : m_height->value()};
}

void SizeFields::setChosenSize(Size size)
{
    m_width->setValue(size.width);
    m_height->setValue(size.height);
}

void SizeFields::setKind(const Rules &rules)
{
    m_classic = rules.isClassic();
    m_shape = rules.shape;
    const ShapeInfo &info = rules.shapeInfo();
    m_widthLabel->setText(firstCaption(info.sizing));
    m_heightLabel->setText(rules.hasLevers() ? tr("Le&vers") : tr("&Height"));
    m_heightLabel->setHidden(!info.hasTwoDimensions());
    m_height->setHidden(!info.hasTwoDimensions());
    showTotal();
}

bool SizeFields::isWithinLimit() const
{
    return !checkDimensions(m_shape, chosenSize(), m_classic ? longestSideInWindow : 0);
}

void SizeFields::showTotal()
{
    setRole(m_total, isWithinLimit() ? "secondary" : "warning");
    if (!infoOf(m_shape).isRectangle()) {
        const std::optional<Error> error = checkDimensions(m_shape, chosenSize());
        m_total->setText(error ? error->message
                               : tr("%Ln light(s).", nullptr,
                                    int(rulesOfShape(m_shape, chosenSize()).lightCount())));
        return;
    }
    const int cells = int(chosenSize().cellCount());
    m_total->setText(
        m_classic
            ? tr("%Ln cell(s); the limit is %L1 a side.", nullptr, cells).arg(longestSideInWindow)
            : tr("%Ln cell(s); under these rules the limit is %L1.", nullptr, cells).arg(maxCells));
}

} // namespace lightsout
