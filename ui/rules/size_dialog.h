#pragma once

#include "ui/widgets/size_fields.h"

#include <QDialog>

namespace lightsout {

/// Asks for a width and a height. It cannot be accepted with a size past the limit.
class SizeDialog : public QDialog
{
    Q_OBJECT

public:
    SizeDialog(Size size, bool classic, QWidget *parent);

    Size chosenSize() const { return m_fields->chosenSize(); }

private:
    SizeFields *m_fields;
};

} // namespace lightsout
