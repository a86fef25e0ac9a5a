#pragma once

#include "core/board/grid.h"

#include <QDialog>

class QSpinBox;

namespace lightsout {

/// Asks for a width and a height. It cannot be accepted with a size past the limit.
class SizeDialog : public QDialog
{
    Q_OBJECT

public:
    SizeDialog(Size size, QWidget *parent);

    Size chosenSize() const;

private:
    QSpinBox *m_width;
    QSpinBox *m_height;
};

} // namespace lightsout
