#pragma once

#include <QWidget>

namespace lightsout {

/// Has a screen reader say the text, without moving the focus.
void announce(const QWidget *source, const QString &text);

/// Sets the accessible name, and spares screen readers the event if it is the same.
void renameAccessible(QWidget *widget, const QString &name);

/// Before Qt 6.8 there is no event for an announcement, but screen readers speak a notification
/// that appears. This is one, of no size, in the source's window.
class Announcer : public QWidget
{
    Q_OBJECT

public:
    explicit Announcer(QWidget *window);
};

} // namespace lightsout
