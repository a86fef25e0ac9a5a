#pragma once

#include "core/learn/elimination.h"

#include <QWidget>

namespace lightsout {

/// A system of equations as a table of digits: a line for each light, a column for each button.
/// The pivot's line and the line being changed are framed as their lights are on the board.
class SystemView : public QWidget
{
    Q_OBJECT

public:
    SystemView();

    void setStep(const Design &design, const std::vector<Cell> &buttons,
                 const EliminationStep &step);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int lineCount() const { return int(m_step.equations.size()); }
    qreal pitch() const;
    qreal lineHeight() const;
    /// Row -1 and -2 hold the buttons' names, and the column after the last the right-hand side.
    QRectF entryRect(int row, int column) const;
    QRectF nameRect(int row) const;
    void paintEmphasis(QPainter &painter) const;

    std::map<Cell, QString> m_names;
    std::vector<Cell> m_buttons;
    EliminationStep m_step;
};

} // namespace lightsout
