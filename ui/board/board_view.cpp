#include "ui/board/board_view.h"

#include "ui/widgets/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace lightsout {
namespace {

/// Past this many, one repaint of everything is cheaper than a region of cells.
constexpr std::size_t maxSeparateUpdates = 32;
/// Past this many, they are not even listed, and do not fade.
constexpr int maxListedChanges = 5000;
/// While it is held, a light shows the buttons that reach it.
constexpr Qt::Key reachKey = Qt::Key_B;

} // namespace

BoardView::BoardView(const QString &name, BoardLook look)
    : m_look(look)
    , m_scene{Design(Rules::classic({1, 1})), Board({1, 1})}
    , m_painter(look)
{
    setObjectName(name);
    setMouseTracking(true);
    connect(&m_effects, &BoardEffects::advanced, this,
            [this] { update(m_effects.areaOn(m_geometry)); });
    connect(&m_fader, &LightFader::advanced, this, &BoardView::updateCells);
    layOut(makeLayout());
}

void BoardView::setLights(const Design &design, const Board &lights)
{
    if (design != m_scene) {
        const Rules &rules = design.rules;
        const bool sameSize = rules.size == m_scene.rules.size;
        m_scene = {design, lights};
        m_zoom = sameSize ? m_zoom : std::nullopt;
        m_fader.clear();
        if (m_effects.isRunning())
            m_effects.clear();
        m_stroke.reset();
        m_hovered.reset();
        layOut(makeLayout());
        updateGeometry();
        const Cell centre{rules.size.height / 2, rules.size.width / 2};
        const bool startsInCentre = !BoardGeometry::alwaysScrolls(m_geometry.layout())
                                    && rules.isButton(centre) && !rules.hasLevers()
                                    && !rules.isRing() && !m_geometry.layout().dials;
        setCursorCell(sameSize ? m_cursor
                               : (startsInCentre ? centre : rules.firstButton().value_or(Cell())));
        return;
    }
    const Board difference = lights - m_scene.lights;
    if (m_geometry.layout().dials && !difference.isDark())
        m_scene.lightsBefore = m_scene.lights;
    m_scene.lights = lights;
    emit sceneChanged();
    if (difference.total() > maxListedChanges) {
        update();
        return;
    }
    const std::vector<Cell> changed = difference.litCells();
    if (m_animated)
        m_fader.start(changed);
    // The answer to a click goes to the screen now, ahead of all else that the move sets off.
    if (m_input == Input::Press)
        repaint(regionOf(changed));
    else
        updateCells(changed);
}

void BoardView::setColours(const std::vector<std::uint32_t> &colours)
{
    m_scene.colours = colours;
    update();
}

void BoardView::setMarks(const BoardMarks &marks)
{
    const BoardMarks old = std::exchange(m_scene.marks, marks);
    emit sceneChanged();
    // A move changes only these, and only in a few cells.
    BoardMarks others = old;
    std::vector<Cell> changed;
    bool isFew = old.presses.isDark() == marks.presses.isDark();
    for (const auto member : {&BoardMarks::presses, &BoardMarks::pressed}) {
        const Board &before = old.*member;
        const Board &after = others.*member = marks.*member;
        isFew = isFew && before.size() == after.size() && before.states() == after.states()
                && (after - before).total() <= maxListedChanges;
        if (isFew)
            std::ranges::copy((after - before).litCells(), std::back_inserter(changed));
    }
    if (isFew && others == marks)
        updateCells(changed);
    else
        update();
}

void BoardView::playEffect(BoardEffects::Kind kind, Cell origin)
{
    if (!m_animated || !isVisible() || m_geometry.tilePitch() == 0)
        return;
    if (kind == BoardEffects::Kind::Ripple && !m_geometry.layout().isTile(origin))
        return;
    m_effects.start(kind, origin);
    if (kind == BoardEffects::Kind::Shake)
        return;
    for (const Cell light : m_scene.rules.lightsOf(origin))
        m_fader.slowDown(light, QLineF(cellRect(origin).center(), cellRect(light).center()).length()
                                    / m_geometry.tilePitch());
}

void BoardView::showBlockage(Press press)
{
    const Rules &rules = m_scene.rules;
    if (!rules.canBeButton(press.button))
        return;
    if (const std::optional<Cell> light = rules.blockingLight(m_scene.lights, press))
        playEffect(BoardEffects::Kind::Shake, *light);
}

void BoardView::setZoom(int pitch)
{
    m_zoom = pitch;
    updateGeometry();
}

void BoardView::setSteady(bool steady)
{
    if (std::exchange(m_steady, steady) != steady)
        layOut(makeLayout());
}

void BoardView::setInput(Input input)
{
    if (std::exchange(m_input, input) == input)
        return;
    // The large board keeps the keyboard even while it takes no presses.
    const bool takesFocus = input != Input::None || m_look == BoardLook::Large;
    setFocusPolicy(takesFocus ? Qt::StrongFocus : Qt::NoFocus);
    m_stroke.reset();
    hover({});
    refreshCursor();
}

void BoardView::setCursorCell(Cell cell)
{
    m_cursor = m_geometry.layout().stepFrom(cell, {});
    refreshCursor();
    emit cursorMoved();
    if (m_scene.rules.isButton(m_cursor))
        emit pointedAt(m_cursor);
}

void BoardView::showCursor()
{
    m_usingKeyboard = true;
    refreshCursor();
}

void BoardView::hideCursor()
{
    m_usingKeyboard = false;
    refreshCursor();
}

QSize BoardView::minimumSizeHint() const
{
    return BoardGeometry::minimumArea(m_geometry.layout(), m_look, m_zoom);
}

bool BoardView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && m_input == Input::Paint
        && typedDigit(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    m_scene.shifts = m_effects.shifts();
    m_painter.paint(painter, event->rect(), m_geometry, m_scene, &m_fader);
    if (m_effects.isRunning())
        m_effects.paint(painter, m_geometry, m_scene.rules, m_painter);
}

void BoardView::resizeEvent(QResizeEvent *)
{
    layOut(m_geometry.layout());
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Cell> cell = cellAt(event->position());
    if (!cell || m_input == Input::None)
        return;
    const bool isRight = event->button() == Qt::RightButton;
    if ((isRight || event->modifiers().testFlag(Qt::ShiftModifier))
        && (m_input == Input::Paint || m_scene.rules.bothWays)) {
        activate(*cell, -1);
        return;
    }
    if (isRight)
        emit pencilled(*cell);
    if (event->button() != Qt::LeftButton)
        return;
    m_cursor = *cell;
    hideCursor();
    if (m_input == Input::Paint && !m_geometry.layout().isTile(*cell))
        dragKnob(*cell, event->position(), false);
    else
        activate(*cell, directionAt(*cell, event->position()));
    if (m_input == Input::Paint && m_scene.rules.isLight(*cell))
        m_stroke = {*cell, m_scene.lights.at(*cell)};
    // Hide the preview, which would now show the press being undone, until the mouse moves.
    hover({});
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<Cell> cell = cellAt(event->position());
    if (cell && m_scene.rules.isButton(*cell))
        emit pointedAt(*cell);
    const bool isDragging = m_stroke && event->buttons().testFlag(Qt::LeftButton);
    if (isDragging && m_geometry.layout().dials)
        dragKnob(m_stroke->last, event->position(), true);
    else if (isDragging)
        continueStroke(m_geometry.layout().isGrid() ? m_geometry.nearestCell(event->position())
                                                    : cell.value_or(m_stroke->last));
    else
        hover(cell, cell ? directionAt(*cell, event->position()) : 1);
}

void BoardView::mouseReleaseEvent(QMouseEvent *)
{
    m_stroke.reset();
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    const std::optional<Cell> cell = cellAt(event->position());
    // A board that is partly out of sight needs the wheel for scrolling.
    if (m_input != Input::Paint || !cell || visibleRegion().boundingRect() != rect()) {
        event->ignore();
        return;
    }
    // A touchpad sends many small angles.
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        stepLight(*cell, steps);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void BoardView::leaveEvent(QEvent *)
{
    hover({});
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (const std::optional<int> digit = typedDigit(*event); digit && m_input == Input::Paint) {
        typeValue(*digit);
        return;
    }
    const int key = event->key();
    if (key == reachKey && event->modifiers() == Qt::NoModifier && m_input == Input::Press) {
        m_isReachKeyDown = true;
        hover(m_hovered.value_or(m_cursor));
        return;
    }
    const bool activates = isEnter(key) || key == Qt::Key_Space;
    const std::optional<Cell> step = arrowStep(key);
    if (!step && (!activates || m_input == Input::None)) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_usingKeyboard = true;
    hover({});
    // A plate goes to the left and the right.
    const bool slides = step && step->column != 0 && m_scene.form() == Form::Sliders
                        && m_cursor.row == 0 && (m_input == Input::Paint || m_scene.isLock());
    setCursorCell(m_geometry.layout().stepFrom(m_cursor, step && !slides ? *step : Cell{}));
    if (slides)
        activate(m_cursor, step->column);
    else if (activates && event->modifiers().testFlag(Qt::ShiftModifier)
             && (m_input == Input::Paint || m_scene.rules.bothWays))
        activate(m_cursor, -1);
    else if (activates && !event->isAutoRepeat())
        activate(m_cursor, m_scene.isLock() && m_scene.markedStep(m_cursor).times < 0 ? -1 : 1);
    else if (!m_scene.rules.isClassic() || m_isReachKeyDown)
        hover(m_cursor);
}

void BoardView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == reachKey && !event->isAutoRepeat()) {
        m_isReachKeyDown = false;
        hover(m_hovered);
    }
    QWidget::keyReleaseEvent(event);
}

void BoardView::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_usingKeyboard = true;
    refreshCursor();
}

void BoardView::focusOutEvent(QFocusEvent *)
{
    m_isReachKeyDown = false;
    refreshCursor();
}

ShapeLayout BoardView::makeLayout() const
{
    return {m_scene, {.labelled = m_look == BoardLook::Large, .steady = m_steady}};
}

void BoardView::layOut(const ShapeLayout &layout)
{
    m_geometry = {layout, size(), m_look};
    update();
    emit wellChanged();
}

bool BoardView::canActivate(Cell cell) const
{
    if (m_input == Input::Pick)
        return m_geometry.layout().contains(cell);
    return m_input != Input::None && m_scene.rules.hasCell(cell);
}

void BoardView::activate(Cell cell, int direction)
{
    if (!canActivate(cell))
        return;
    if (m_input == Input::Paint && m_scene.rules.isLight(cell))
        stepLight(cell, direction);
    else
        emit pressed({cell, direction});
}

/// A plate is pushed toward the side of its knob that is clicked.
int BoardView::directionAt(Cell cell, QPointF point) const
{
    if (!m_scene.rules.bothWays || (m_input == Input::Paint && m_scene.rules.isLight(cell)))
        return 1;
    if (!m_scene.isLock())
        return m_geometry.arrowRect({cell, -1}).contains(point) ? -1 : 1;
    const QPointF knob = m_geometry.layout().dials->placeOf(cell.column, m_scene.lights.at(cell));
    return m_geometry.inTiles(point).x() < knob.x() ? -1 : 1;
}

/// An arrow moves the knob by one.
void BoardView::dragKnob(Cell light, QPointF point, bool continued)
{
    const int now = m_scene.lights.at(light);
    int value = m_geometry.layout().dials->valueAt(light.column, m_geometry.inTiles(point));
    for (const int direction : {-1, 1}) {
        if (m_scene.isLock() && m_geometry.arrowRect({light, direction}).contains(point))
            value = continued ? now : std::clamp(now + direction, 0, m_scene.rules.states - 1);
    }
    if (value != now)
        emit painted(light, value, continued);
}

void BoardView::stepLight(Cell light, int steps)
{
    const int states = m_scene.rules.states;
    if (m_scene.rules.isLight(light))
        emit painted(light, (m_scene.lights.at(light) + (steps % states) + states) % states, false);
}

/// The cursor moves on to the next light in reading order, so that a board can be typed in.
void BoardView::typeValue(int value)
{
    const Cell light = m_cursor;
    if (value >= m_scene.rules.states || !m_scene.rules.isLight(light))
        return;
    m_usingKeyboard = true;
    emit painted(light, value, false);
    const Size size = m_scene.rules.size;
    for (const Cell next : size.cells() | std::views::drop(size.indexOf(light) + 1)) {
        if (m_scene.rules.isLight(next)) {
            setCursorCell(next);
            return;
        }
    }
}

/// A fast drag skips cells, so on a grid the line between two mouse positions is filled in.
void BoardView::continueStroke(Cell to)
{
    const auto [from, value] = std::exchange(*m_stroke, {to, m_stroke->value});
    const int rows = to.row - from.row;
    const int columns = to.column - from.column;
    const int steps =
        m_geometry.layout().isGrid() ? std::max(std::abs(rows), std::abs(columns)) : 1;
    for (int step = 1; step <= steps; ++step) {
        const Cell cell{from.row + qRound(qreal(rows * step) / steps),
                        from.column + qRound(qreal(columns * step) / steps)};
        if (m_scene.rules.isLight(cell) && m_scene.lights.at(cell) != value)
            emit painted(cell, value, true);
    }
}

void BoardView::hover(std::optional<Cell> cell, int direction)
{
    const Rules &rules = m_scene.rules;
    m_hovered = cell;
    const bool showsReach = cell && m_input == Input::Press && rules.isLight(*cell)
                            && rules.lightCount() <= maxCells
                            && (m_isReachKeyDown || !rules.isButton(*cell));
    const std::vector<Cell> reaching = showsReach ? rules.buttonsOf(*cell) : std::vector<Cell>();
    if (std::exchange(m_scene.reaching, reaching) != reaching)
        update();
    // While lights are painted, a lever still shows its wires.
    const bool showsPress =
        cell && !showsReach && rules.isButton(*cell) && m_input != Input::None
        && (m_input == Input::Press || rules.isLever(*cell))
        && m_neededValue.value_or(m_scene.lights.at(*cell)) == m_scene.lights.at(*cell);
    const auto pointed = showsPress ? std::optional(Press(*cell, direction)) : std::nullopt;
    std::vector<Cell> preview;
    if (pointed)
        preview = rules.lightsOf(*cell);
    else if (cell && rules.isLight(*cell) && m_input != Input::None && m_input != Input::Press)
        preview = {*cell};
    if (std::exchange(m_scene.pointed, pointed) == pointed && preview == m_scene.preview)
        return;
    updateCells(preview);
    if (cell)
        updateCells({*cell});
    updateCells(std::exchange(m_scene.preview, preview));
}

void BoardView::refreshCursor()
{
    if (m_scene.cursor)
        updateCells({*m_scene.cursor});
    const bool shown = m_usingKeyboard && hasFocus();
    m_scene.cursor = shown ? std::optional(m_cursor) : std::nullopt;
    if (shown)
        updateCells({m_cursor});
    emit sceneChanged();
}

QRegion BoardView::regionOf(const std::vector<Cell> &cells) const
{
    // Names and wires lie between the tiles of a shape.
    if (cells.size() > maxSeparateUpdates || (!cells.empty() && !m_geometry.layout().isGrid()))
        return rect();
    constexpr int reach = BoardPainter::overhang;
    QRegion region;
    for (const Cell cell : cells)
        region += m_geometry.cellRect(cell).toAlignedRect().adjusted(-reach, -reach, reach, reach);
    return region;
}

} // namespace lightsout
