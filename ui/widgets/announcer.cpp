#include "ui/widgets/announcer.h"

#include <QAccessible>

namespace lightsout {

void announce(const QWidget *source, const QString &text)
{
    QWidget *window = source->window();
    if (!QAccessible::isActive() || !window->isVisible() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
#else
    // A new one each time: a screen reader would not look at the same one twice.
    delete window->findChild<Announcer *>({}, Qt::FindDirectChildrenOnly);
    auto *announcer = new Announcer(window);
    announcer->setAccessibleName(text);
    announcer->show();
    QAccessibleEvent event(announcer, QAccessible::Alert);
    QAccessible::updateAccessibility(&event);
#endif
}

Announcer::Announcer(QWidget *window) : QWidget(window)
{
    setFixedSize(0, 0);
}

} // namespace lightsout
