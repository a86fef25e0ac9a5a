#include "ui/widgets/motion.h"

#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
#include <QAccessibilityHints>
#include <QGuiApplication>
#include <QStyleHints>
#endif

namespace lightsout {

bool isAnimationOn(const Preferences &preferences)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    if (QGuiApplication::styleHints()->accessibility()->motionPreference()
        == Qt::MotionPreference::ReducedMotion)
        return false;
#endif
    return preferences.get(setting::animation);
}

void followAnimation(Preferences &preferences, const QObject *context,
                     const std::function<void(bool)> &apply)
{
    const auto update = [apply, &preferences](auto) { apply(isAnimationOn(preferences)); };
    preferences.follow(setting::animation, context, update);
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QObject::connect(QGuiApplication::styleHints()->accessibility(),
                     &QAccessibilityHints::motionPreferenceChanged, context, update);
#endif
}

} // namespace lightsout
