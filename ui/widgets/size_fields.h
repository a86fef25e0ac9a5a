#pragma once

#include "core/board/rules.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace lightsout {

/// The dimensions of a shape, such as a width and a height, with the limit on them.
class SizeFields : public QWidget
{
    Q_OBJECT

public:
    explicit SizeFields(const Rules &rules);

    Size chosenSize() const;
    void setChosenSize(Size size);
    /// The shape decides which fields there are, and classic rules have the higher limit.
    void setKind(const Rules &rules);
    bool isWithinLimit() const;

signals:
    void changed();

private:
    void showTotal();

    bool m_classic = true;
    Shape m_shape = defaultShape;
    QLabel *m_widthLabel = nullptr;
    QLabel *m_heightLabel = nullptr;
    QLabel *m_total;
    QSpinBox *m_width;
    QSpinBox *m_height;
};

} // namespace lightsout
