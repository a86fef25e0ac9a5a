#pragma once

#include "core/board/grid.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>
#include <vector>

namespace lightsout {

/// Knows how far each light that has just changed is through its fade. It only affects painting:
/// the board itself changes at once.
class LightFader : public QObject
{
    Q_OBJECT

public:
    LightFader();

    void start(const std::vector<Cell> &cells);
    void clear() { m_startTimes.clear(); }

    /// From 0, still as it was, to 1, fully in its new state.
    qreal progress(Cell cell) const;

signals:
    void advanced(const std::vector<lightsout::Cell> &cells);

private:
    void advance();

    std::map<Cell, qint64> m_startTimes;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace lightsout
