#pragma once

#include "ui/board/board_painter.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lightsout {

/// Passing animations over a board. They only affect painting, and never hold up a click.
class BoardEffects : public QObject
{
    Q_OBJECT

public:
    enum class Kind {
        /// A ring that spreads from a press.
        Ripple,
        /// A wave of light across the board, after a win.
        Wave,
        /// Stars that rise from the board, after a chapter.
        Sparks,
        /// A light shakes, since it blocks a press.
        Shake,
    };

    BoardEffects();

    void start(Kind kind, Cell origin);
    void clear();
    bool isRunning() const { return !m_effects.empty(); }

    /// See BoardScene::shifts.
    std::map<Cell, qreal> shifts() const;
    /// What may look different in the next frame.
    QRect areaOn(const BoardGeometry &geometry) const;
    void paint(QPainter &painter, const BoardGeometry &geometry, const Rules &rules,
               const BoardPainter &tiles) const;

signals:
    /// Is followed by the removal of the effects that are over.
    void advanced();

private:
    struct Effect
    {
        Kind kind;
        Cell origin;
        qint64 start = 0;
    };

    /// From 0 to 1.
    qreal progressOf(const Effect &effect) const;

    std::vector<Effect> m_effects;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace lightsout
