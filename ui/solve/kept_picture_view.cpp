#include "ui/solve/kept_picture_view.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace lightsout {

KeptPictureView::KeptPictureView()
{
    setObjectName("keptPicture");
    setAccessibleName(tr("Your screenshot"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void KeptPictureView::setScreenshot(const SharedScreenshot &screenshot)
{
    setVisible(screenshot != nullptr);
    if (std::exchange(m_screenshot, screenshot) == screenshot)
        return;
    m_scaled = {};
    update();
}

void KeptPictureView::paintEvent(QPaintEvent *)
{
    constexpr int margin = 8;
    QRect target(
        {}, m_screenshot->image.size().scaled(size() - QSize(2, 2) * margin, Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    if (const QSize pixels = target.size() * devicePixelRatio(); m_scaled.size() != pixels)
        m_scaled =
            m_screenshot->image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(boardTheme().well);
    painter.drawRoundedRect(rect(), 12, 12);
    painter.drawImage(target, m_scaled);
}

} // namespace lightsout
