#pragma once

#include <QWidget>

class QPushButton;

namespace lightsout {

class BoardRow;
class BoardView;
class Figure;
class HistogramChart;
class HistoryChart;
struct Context;

/// The annealer at work: its boards, figures, controls and charts.
class SolverPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SolverPanel(Context &context);

    BoardView *finalBoard() const { return m_final; }

private:
    QLayout *makeFigures();
    void refresh();
    void refreshFigures();

    Context &m_context;
    BoardRow *m_boards;
    BoardView *m_lightsOn;
    BoardView *m_solution;
    BoardView *m_final;
    QPushButton *m_cover;
    Figure *m_errors;
    Figure *m_cycles;
    Figure *m_pokes;
    Figure *m_found;
    QWidget *m_bar;
    QWidget *m_tooLarge;
    HistoryChart *m_history;
    HistogramChart *m_histogram;
};

} // namespace lightsout
