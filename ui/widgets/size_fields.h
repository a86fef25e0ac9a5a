#pragma once

#include "core/board/grid.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace lightsout {

/// A width and a height, with the number of lights that they make.
class SizeFields : public QWidget
{
    Q_OBJECT

public:
    explicit SizeFields(Size size, bool classic);

    Size chosenSize() const;
    void setChosenSize(Size size);
    /// Classic rules have the higher limit.
    void setClassic(bool classic);
    bool isWithinLimit() const;

signals:
    void changed();

private:
    void showTotal();

    bool m_classic;
    QLabel *m_total;
    QSpinBox *m_width;
    QSpinBox *m_height;
};

} // namespace lightsout
