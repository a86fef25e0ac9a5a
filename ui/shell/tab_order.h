#pragma once

#include <QList>

class QWidget;

namespace lightsout {

/// The widgets in the window that Tab stops at, in the order of their layouts. Qt's own chain is
/// in the order of creation, and goes round in circles among pages that have a focus proxy.
QList<QWidget *> tabStopsIn(QWidget *window);

} // namespace lightsout
