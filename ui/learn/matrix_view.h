#pragma once

#include "core/board/design.h"

#include <QWidget>

namespace lightsout {

/// A board as numbers between brackets. Of a large one it shows the part around one cell.
class MatrixView : public QWidget
{
    Q_OBJECT

public:
    explicit MatrixView(const QString &name);

    /// The columns and rows that are shown around this cell.
    static QRect partAround(Cell centre, Size size);

    const Board &board() const { return m_board; }
    /// The entries that `changed` has lit stand out.
    void setMatrix(const Design &design, const Board &board, const Board &changed, QRect part);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    int pitch() const;
    void fitHeight();

    std::set<Cell> m_holes;
    Board m_board;
    Board m_changed;
    QRect m_part{0, 0, 1, 1};
};

} // namespace lightsout
