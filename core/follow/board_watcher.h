#pragma once

#include "core/follow/cell_reader.h"

#include <chrono>

namespace lightsout {

/// A board that has come to rest, and what was seen on the way there.
struct Sighting
{
    PictureReading reading;
    /// The cells that could not be read, such as one under a highlight.
    std::vector<Cell> unclear;
    /// Where the pointer was each time that cells began to change, without repeats.
    std::vector<Cell> clicked;
    /// Where it was just before the first.
    std::optional<Cell> pointedBefore;
    /// Much of the board was out of sight meanwhile, so anything may have happened.
    bool wasDisturbed = false;
};

/// Turns the frames of one place into sightings. It lets animations pass.
class BoardWatcher
{
public:
    using Time = std::chrono::milliseconds;
    enum class State { Resting, Changing, Hidden };

    /// The reading is that of the image. Its grid is moved into the frames' own pixels.
    BoardWatcher(const QImage &image, PictureReading reading, const QPolygonF &cornersInFrames);

    /// The pointer is in the frame's pixels. Gives a sighting once a change has settled.
    std::optional<Sighting> see(const QImage &frame, std::optional<QPointF> pointer, Time now);

    State state() const { return m_state; }
    /// Of the last sighting.
    const PictureReading &reading() const { return m_reading; }
    /// The picture has not moved since then.
    Time stillSince() const { return m_stillSince; }
    /// While the board is hidden: whether the cells that do not fit came with a click, and lie
    /// around it. They may then show a look that has not been seen before.
    bool mayShowNewLook() const;

    /// The board has been found in this place after all. Unless a part of it is covered, the next
    /// sighting has these looks.
    void acceptLooks(const std::vector<int> &looks);

private:
    void readFrame(const QImage &frame, Time now);
    void noteOnsets();
    bool hasSettled(Time now) const;
    bool hasShifted() const;
    std::optional<Sighting> settle();

    PictureReading m_reading;
    std::vector<Cell> m_cells;
    /// Those of the last sighting, and of the latest frame.
    std::vector<Patch> m_settledPatches;
    std::vector<Patch> m_patches;
    CellReader m_reader;
    CellReader::Cells m_settled;
    CellReader::Cells m_latest;
    State m_state = State::Resting;

    QImage m_frame;
    /// The patches at m_stillSince.
    std::vector<Patch> m_stillPatches;
    Time m_stillSince{0};
    Time m_readingSince{0};
    Time m_fitSince{0};

    // Since the last sighting.
    std::optional<Cell> m_pointed;
    std::optional<Cell> m_pointedLastFrame;
    std::set<int> m_stirred;
    Sighting m_underway;
};

} // namespace lightsout
