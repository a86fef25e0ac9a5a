#include "ui/dialogs/size_dialog.h"

#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace lightsout {
namespace {

QSpinBox *lengthBox(const QString &name, int length)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, maxCells);
    box->setValue(length);
    return box;
}

} // namespace

SizeDialog::SizeDialog(Size size, QWidget *parent)
    : QDialog(parent)
    , m_width(lengthBox("width", size.width))
    , m_height(lengthBox("height", size.height))
{
    setWindowTitle(tr("Board Size"));
    QLabel *total = plainLabel();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QFormLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(12);
    layout->addRow(tr("&Width:"), m_width);
    layout->addRow(tr("&Height:"), m_height);
    layout->addRow(total);
    layout->addRow(buttons);
    setMinimumWidth(fontMetrics().height() * 20);

    const auto check = [=, this] {
        const int cells = int(chosenSize().cellCount());
        total->setText(tr("%Ln light(s); the limit is %L1.", nullptr, cells).arg(maxCells));
        setRole(total, cells <= maxCells ? "secondary" : "warning");
        buttons->button(QDialogButtonBox::Ok)->setEnabled(cells <= maxCells);
    };
    connect(m_width, &QSpinBox::valueChanged, this, check);
    connect(m_height, &QSpinBox::valueChanged, this, check);
    check();
    m_width->selectAll();
}

Size SizeDialog::chosenSize() const
{
    return {m_width->value(), m_height->value()};
}

} // namespace lightsout
