#include "ui/solve/desktop_screens.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>

namespace lightsout {

QScreen *screenAtDevicePoint(QPoint point)
{
    for (QScreen *screen : QGuiApplication::screens()) {
        if (ScreenScale::of(*screen).area().contains(point))
            return screen;
    }
    return QGuiApplication::primaryScreen();
}

ScreenScale ScreenScale::at(QPoint devicePoint)
{
    return of(*screenAtDevicePoint(devicePoint));
}

ScreenScale ScreenScale::of(const QScreen &screen)
{
    return {screen.geometry(), screen.devicePixelRatio()};
}

QList<QRect> DesktopScreens::screens() const
{
    // Under Wayland, an X11 program sees none but its own kind.
    const QString platform = QGuiApplication::platformName();
    const bool isX11 = platform == "xcb" && qEnvironmentVariable("XDG_SESSION_TYPE") != "wayland";
    if (!isX11 && platform != "windows")
        return {};
    QList<QRect> areas;
    for (const QScreen *screen : QGuiApplication::screens())
        areas << ScreenScale::of(*screen).area();
    return areas;
}

QImage DesktopScreens::grab(const QRect &area) const
{
    QScreen *screen = screenAtDevicePoint(area.center());
    const ScreenScale scale = ScreenScale::of(*screen);
    const QRect logical = scale.toLogical(QRectF(area)) & scale.geometry;
    if (logical.isEmpty())
        return {};
    const QPoint onScreen = logical.topLeft() - scale.geometry.topLeft();
    QImage image =
        screen->grabWindow(0, onScreen.x(), onScreen.y(), logical.width(), logical.height())
            .toImage();
    image.setDevicePixelRatio(1);
    const QRect wanted = area.translated(-scale.toDevice(logical).topLeft());
    return image.isNull() || wanted == image.rect() ? image : image.copy(wanted);
}

std::optional<QPoint> DesktopScreens::pointer() const
{
    const QPoint point = QCursor::pos();
    const QScreen *screen = QGuiApplication::screenAt(point);
    return screen ? std::optional(ScreenScale::of(*screen).toDevice(QPointF(point)).toPoint())
                  : std::nullopt;
}

} // namespace lightsout
