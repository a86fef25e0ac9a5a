#include "core/follow/board_watcher.h"

namespace lightsout {

namespace {

using namespace std::chrono_literals;

/// A reading counts once the picture has been still for this long.
constexpr auto settlingTime = 110ms;
/// A picture that never rests, such as one that glows, needs the same reading for longer.
constexpr auto restlessSettlingTime = 900ms;
/// The board is hidden if it cannot be read and is still, or cannot be read for longer than any
/// animation takes.
constexpr auto hiddenIfStill = 250ms;
constexpr auto hiddenIfMoving = 4000ms;

/// Contrasts in a bin: below the first is noise, and above the second is an edge that has moved.
constexpr int slightContrast = 2;
constexpr int clearContrast = 24;

/// The pointer and a keyboard's cursor may each spoil a cell.
constexpr std::size_t mostUnclear = 2;

} // namespace

BoardWatcher::BoardWatcher(const QImage &image, PictureReading reading,
                           const QPolygonF &cornersInFrames)
    : m_reading(std::move(reading))
    , m_cells(m_reading.grid.cells())
    , m_settledPatches(patchesIn(image, m_reading.grid))
    , m_patches(m_settledPatches)
    , m_reader(m_reading.grid, m_patches, m_reading.looks.ofCell)
    , m_settled{m_reading.looks.ofCell, {}}
    , m_latest(m_settled)
    , m_stillPatches(m_patches)
{
    m_reading.grid.corners = cornersInFrames;
    m_reading.certainty = PictureReading::Grid::Sure;
    m_reading.looks.isCountInDoubt = false;
    std::ranges::fill(m_reading.looks.doubts, 0);
}

std::optional<Sighting> BoardWatcher::see(const QImage &frame, std::optional<QPointF> pointer,
                                          Time now)
{
    const bool isNewFrame = frame != m_frame;
    m_pointedLastFrame =
        std::exchange(m_pointed, pointer ? m_reading.grid.cellAt(*pointer) : std::nullopt);
    if (isNewFrame)
        readFrame(frame, now);
    else if (m_state == State::Resting)
        return std::nullopt;

    const bool isStill = now - m_stillSince >= hiddenIfStill;
    // One unclear cell may be a cursor. Two are more likely a new look, unless one is a highlight
    // that came with the pointer and not with a click.
    const auto isNoHighlight = [this](int cell) {
        return m_cells[cell] != m_pointed
               || (!m_underway.clicked.empty()
                   && !std::ranges::binary_search(m_settled.unfit, cell));
    };
    const bool isReadable =
        std::ranges::count_if(m_latest.unfit, isNoHighlight) <= 1 && !hasShifted();
    if (isReadable || m_state == State::Resting)
        m_fitSince = now;
    if (isReadable && hasSettled(now))
        return settle();
    if (!isReadable && (isStill || now - m_fitSince >= hiddenIfMoving)) {
        m_state = State::Hidden;
        m_underway.wasDisturbed = true;
    } else if (m_state == State::Resting) {
        m_state = State::Changing;
    }
    return std::nullopt;
}

void BoardWatcher::readFrame(const QImage &frame, Time now)
{
    m_frame = frame;
    m_patches = patchesIn(frame, m_reading.grid);
    for (std::size_t cell = 0; cell < m_patches.size(); ++cell) {
        if (m_reader.countDifferences(m_patches[cell], m_stillPatches[cell], slightContrast) > 0) {
            m_stillPatches = m_patches;
            m_stillSince = now;
            break;
        }
    }
    if (CellReader::Cells cells = m_reader.read(m_patches); cells != m_latest) {
        m_latest = std::move(cells);
        m_readingSince = now;
        noteOnsets();
    }
}

/// A highlight comes and goes with the pointer, so the cells that it is over tell of no click.
void BoardWatcher::noteOnsets()
{
    bool hasBegun = false;
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        const bool isUnfit = std::ranges::binary_search(m_latest.unfit, index);
        const bool wasUnfit = std::ranges::binary_search(m_settled.unfit, index);
        const bool isPointedAt =
            m_cells[index] == m_pointed || m_cells[index] == m_pointedLastFrame;
        const bool hasChanged =
            isUnfit ? !isPointedAt : m_latest.looks[index] != m_settled.looks[index];
        if (hasChanged && !wasUnfit && m_stirred.insert(index).second)
            hasBegun = true;
    }
    if (!hasBegun || !m_pointed || std::ranges::count(m_underway.clicked, *m_pointed) > 0)
        return;
    if (m_underway.clicked.empty())
        m_underway.pointedBefore = m_pointedLastFrame;
    m_underway.clicked.push_back(*m_pointed);
}

bool BoardWatcher::hasSettled(Time now) const
{
    // A slow fade may have reached some cells and not others, so all of them have to be still.
    return now - m_readingSince
           >= (now - m_stillSince >= settlingTime ? settlingTime : restlessSettlingTime);
}

/// A window that has moved by less than a cell still reads well, but its edges are elsewhere.
bool BoardWatcher::hasShifted() const
{
    constexpr int binsOfAnEdge = 6;
    int kept = 0;
    int shifted = 0;
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
        if (m_latest.looks[cell] != m_settled.looks[cell])
            continue;
        ++kept;
        shifted += m_reader.countDifferences(m_patches[cell], m_settledPatches[cell], clearContrast)
                           >= binsOfAnEdge
                       ? 1
                       : 0;
    }
    return m_latest.looks == m_settled.looks && 2 * shifted > kept;
}

std::optional<Sighting> BoardWatcher::settle()
{
    const auto hasComeBack = [this](int cell) {
        return m_latest.looks[cell] == m_settled.looks[cell];
    };
    Sighting sighting = std::exchange(m_underway, {});
    sighting.wasDisturbed =
        sighting.wasDisturbed
        || 3 * std::ranges::count_if(m_stirred, hasComeBack) > std::ssize(m_cells);
    m_stirred.clear();
    const bool wasHidden = std::exchange(m_state, State::Resting) == State::Hidden;
    m_settledPatches = m_patches;
    if (std::exchange(m_settled, m_latest) == m_latest && !wasHidden)
        return std::nullopt;

    m_reading.looks.ofCell = m_latest.looks;
    sighting.reading = m_reading;
    for (const int cell : m_latest.unfit)
        sighting.unclear.push_back(m_cells[cell]);
    return sighting;
}

bool BoardWatcher::mayShowNewLook() const
{
    if (m_underway.clicked.size() != 1 || m_latest.unfit.size() == m_cells.size())
        return false;
    const Cell clicked = m_underway.clicked.front();
    return std::ranges::all_of(m_latest.unfit, [&, this](int index) {
        const Cell cell = m_cells[index];
        return std::ranges::binary_search(m_settled.unfit, index)
               || std::max(std::abs(cell.row - clicked.row), std::abs(cell.column - clicked.column))
                      <= 1;
    });
}

void BoardWatcher::acceptLooks(const std::vector<int> &looks)
{
    // A level may have a background of its own, and then every cell differs.
    const auto covered = std::size_t(std::ranges::count_if(
        m_patches, [this](const Patch &patch) { return m_reader.isCovered(patch); }));
    if (covered > mostUnclear && covered < m_cells.size())
        return;
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
        if (m_cells[cell] != m_pointed)
            m_reader.addSample(m_patches[cell], looks[cell]);
    }
    m_settledPatches = m_patches;
    m_latest = m_reader.read(m_patches);
}

} // namespace lightsout
