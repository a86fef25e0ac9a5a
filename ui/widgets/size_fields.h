#pragma once

#include "core/board/grid.h"

#include <QWidget>

class QSpinBox;

namespace lightsout {

/// A width and a height, with the number of lights that they make.
class SizeFields : public QWidget
{
    Q_OBJECT

public:
    explicit SizeFields(Size size);

    Size chosenSize() const;
    void setChosenSize(Size size);
    bool isWithinLimit() const { return chosenSize().cellCount() <= maxCells; }

signals:
    void changed();

private:
    QSpinBox *m_width;
    QSpinBox *m_height;
};

} // namespace lightsout
