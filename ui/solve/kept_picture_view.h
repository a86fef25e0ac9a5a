#pragma once

#include "core/picture/screenshot.h"

#include <QLabel>

namespace lightsout {

/// A screenshot in which no board was found, as large as fits.
class KeptPictureView : public QLabel
{
    Q_OBJECT

public:
    KeptPictureView();

    /// Without one it is hidden.
    void setScreenshot(const SharedScreenshot &screenshot);

    QSize sizeHint() const override { return {200, 200}; }
    QSize minimumSizeHint() const override { return {120, 120}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    SharedScreenshot m_screenshot;
    QImage m_scaled;
};

} // namespace lightsout
