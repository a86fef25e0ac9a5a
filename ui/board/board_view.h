#pragma once

#include "ui/board/board_effects.h"
#include "ui/board/light_fader.h"

#include <QWidget>

namespace lightsout {

/// Every board on screen. It shows what it is given and reports what the user does; it never
/// changes a light by itself.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    enum class Input {
        None,
        /// A click or Enter reports a light or a lever as pressed. Where buttons turn both ways,
        /// the right button or Shift turns back.
        Press,
        /// A click, a drag, the wheel, Enter or a digit sets single lights. With Shift or the right
        /// button, a light goes back by one. A lever is reported as pressed.
        Paint,
        /// A click or Enter reports any cell as pressed, a hole too.
        Pick,
    };

    BoardView(const QString &name, BoardLook look);

    const BoardScene &scene() const { return m_scene; }
    const BoardGeometry &boardGeometry() const { return m_geometry; }

    /// Where the cells are on the widget.
    virtual QRectF cellRect(Cell cell) const { return m_geometry.cellRect(cell); }
    virtual std::optional<Cell> cellAt(QPointF point) const { return m_geometry.cellAt(point); }

    void setLights(const Design &design, const Board &lights);
    /// See BoardScene::colours. They last until the design changes.
    void setColours(const std::vector<std::uint32_t> &colours);
    void setMarks(const BoardMarks &marks);
    Input input() const { return m_input; }
    void setInput(Input input);
    /// The least distance between cells, until the board's size changes. With 0 it fits.
    void setZoom(int pitch);
    /// Under ordered presses: only a light with this value shows what its press would change.
    void setNeededValue(std::optional<int> value) { m_neededValue = value; }
    /// See ShapeLayout::Options.
    void setSteady(bool steady);
    void setAnimated(bool animated) { m_animated = animated; }
    /// Does nothing unless the view is animated. It is called once the lights have been set.
    void playEffect(BoardEffects::Kind kind, Cell origin);
    BoardEffects &effects() { return m_effects; }

    Cell cursorCell() const { return m_cursor; }
    void setCursorCell(Cell cell);
    /// Brings the cursor back into sight, for a key that acts on it.
    void showCursor();
    /// Until a key is used on the board.
    void hideCursor();
    bool canActivate(Cell cell) const;
    /// Does what a click on the cell does, or with -1 a right click.
    void activate(Cell cell, int direction = 1);
    /// Shakes the light that keeps this press from being made, if there is one.
    void showBlockage(Press press);

    QSize minimumSizeHint() const override;

signals:
    void pressed(lightsout::Press press);
    /// By a right click, unless that turns back.
    void pencilled(lightsout::Cell button);
    /// `continued` is true for all but the first light that a drag changes.
    void painted(lightsout::Cell light, int value, bool continued);
    void cursorMoved();
    /// The mouse or the cursor has come onto this button.
    void pointedAt(lightsout::Cell button);
    void wellChanged();
    /// The lights, the marks or the cursor.
    void sceneChanged();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    struct Stroke
    {
        Cell last;
        int value = 0;
    };

    ShapeLayout makeLayout() const;
    void layOut(const ShapeLayout &layout);
    void stepLight(Cell light, int steps);
    void typeValue(int value);
    void continueStroke(Cell to);
    int directionAt(Cell cell, QPointF point) const;
    void dragKnob(Cell light, QPointF point, bool continued);
    void hover(std::optional<Cell> cell, int direction = 1);
    void refreshCursor();
    QRegion regionOf(const std::vector<Cell> &cells) const;
    void updateCells(const std::vector<Cell> &cells) { update(regionOf(cells)); }

    BoardLook m_look;
    BoardScene m_scene;
    BoardGeometry m_geometry;
    BoardPainter m_painter;
    LightFader m_fader;
    BoardEffects m_effects;
    Input m_input = Input::None;
    bool m_animated = false;
    bool m_steady = false;
    std::optional<int> m_neededValue;
    std::optional<int> m_zoom;
    Cell m_cursor;
    /// The cursor keeps out of sight while the mouse is being used.
    bool m_usingKeyboard = true;
    std::optional<Cell> m_hovered;
    bool m_isReachKeyDown = false;
    std::optional<Stroke> m_stroke;
    int m_wheelAngle = 0;
};

} // namespace lightsout
