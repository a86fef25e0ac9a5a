#include "ui/rules/size_dialog.h"

#include "ui/widgets/messages.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace lightsout {

SizeDialog::SizeDialog(Size size, bool classic, QWidget *parent)
    : QDialog(parent)
    , m_fields(new SizeFields(size, classic))
{
    QVBoxLayout *layout = layOutDialog(this, tr("Board Size"));
    layout->addWidget(m_fields);
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(m_fields, &SizeFields::changed, this, [=, this] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(m_fields->isWithinLimit());
    });
}

} // namespace lightsout
