#pragma once

#include <QIcon>

namespace lightsout {

/// One of resources/icons/, drawn in the colours of whichever theme is in force.
QIcon icon(const QString &name);
QIcon applicationIcon();

} // namespace lightsout
