#pragma once

#include <QWidget>

namespace lightsout {

/// The column of places at the left edge of the window.
class Rail : public QWidget
{
    Q_OBJECT

public:
    /// Each action shows a place, and is checked while that is in front.
    Rail(const QList<QAction *> &places, QAction *sound);
};

} // namespace lightsout
