#include "ui/widgets/announcer.h"

#include <QAccessible>
#include <QTimer>

namespace lightsout {
namespace {

/// Lets the other events of the same move go first. Orca drops what comes in the middle of many.
constexpr std::chrono::milliseconds delay(200);

void announceNow(QWidget *window, const QString &text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(window, text);
#else
    // Make a new notification each time: a screen reader reads each one only once.
    delete window->findChild<Announcer *>({}, Qt::FindDirectChildrenOnly);
    auto *announcer = new Announcer(window);
    announcer->setAccessibleName(text);
    announcer->show();
    QAccessibleEvent event(announcer, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace

void announce(const QWidget *source, const QString &text)
{
    QWidget *window = source->window();
    if (!QAccessible::isActive() || !window->isVisible() || text.isEmpty())
        return;
    // Texts that come together are said as one, since each announcement cuts off the last.
    constexpr const char *waiting = "waitingAnnouncements";
    const QStringList earlier = window->property(waiting).toStringList();
    window->setProperty(waiting, earlier + QStringList{text});
    if (!earlier.isEmpty())
        return;
    QTimer::singleShot(delay, window, [window] {
        announceNow(window, window->property(waiting).toStringList().join(u' '));
        window->setProperty(waiting, {});
    });
}

void renameAccessible(QWidget *widget, const QString &name)
{
    if (widget->accessibleName() != name)
        widget->setAccessibleName(name);
}

Announcer::Announcer(QWidget *window) : QWidget(window)
{
    setFixedSize(0, 0);
}

} // namespace lightsout
