#pragma once

#include "ui/board/board_view.h"

namespace lightsout {

/// One step of Solve: the controls beside the board, and what the board shows and does meanwhile.
class StepPanel : public QWidget
{
    Q_OBJECT

public:
    /// Called before the questions below, whenever anything has changed.
    virtual void refresh() = 0;

    virtual QString instruction() const = 0;
    virtual BoardMarks marks() const = 0;
    virtual BoardView::Input input() const = 0;
    /// Unless it is a light and the input is Paint.
    virtual void click(Press press) = 0;
    /// What gets the keyboard when the step opens, if that is not the board.
    virtual QWidget *firstControl() const { return nullptr; }
    virtual void paint(Cell /*light*/, int /*value*/, bool /*continued*/) {}

signals:
    /// Something of its own, which the session does not know of.
    void changed();
    /// For the status line.
    void notified(const QString &text);
};

} // namespace lightsout
