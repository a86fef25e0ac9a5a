#pragma once

#include "core/board/puzzle.h"
#include "core/follow/screen_source.h"

#include <QPolygonF>

#include <chrono>
#include <set>

namespace lightsout::test {

/// A made-up desktop with the window of another game, which looks like plainScreenshot().
class DrawnDesktop : public ScreenSource
{
public:
    explicit DrawnDesktop(Puzzle itsGame) : game(std::move(itsGame)) {}

    QList<QRect> screens() const override { return areas; }
    QImage grab(const QRect &area) const override;
    std::optional<QPoint> pointer() const override;

    QPolygonF boardCorners() const;
    QPoint centreOf(Cell cell) const;
    void pointAt(Cell cell) { m_pointed = cell; }
    void click(Cell cell);
    /// The lights fade to these.
    void show(const Board &lights);

    /// Its initial board has the lights as they are now.
    Puzzle game;
    std::chrono::milliseconds now{0};
    std::chrono::milliseconds fadeTime{0};
    QList<QRect> areas{{0, 0, 800, 600}};
    QPoint window{30, 20};
    double scale = 1;
    /// It lies on top of the window.
    QRect dialog;
    bool highlightsPointed = false;
    bool tellsPointer = true;
    /// Where our own rings are.
    std::set<Cell> ringed;
    mutable int grabs = 0;

private:
    QImage windowPicture() const;
    QPoint centreInWindow(Cell cell) const;

    std::optional<Cell> m_pointed;
    QImage m_fadingOut;
    std::chrono::milliseconds m_fadeStart{0};
};

} // namespace lightsout::test
