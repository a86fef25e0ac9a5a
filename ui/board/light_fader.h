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
    /// A light that is this many tiles from the press takes longer, so that the change spreads.
    void slowDown(Cell cell, qreal distance);
    void clear() { m_fades.clear(); }

    /// From 0, still as it was, to 1, fully in its new state.
    qreal progress(Cell cell) const;

signals:
    void advanced(const std::vector<lightsout::Cell> &cells);

private:
    struct Fade
    {
        qint64 start = 0;
        qreal duration = 0;
    };

    void advance();

    std::map<Cell, Fade> m_fades;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace lightsout
