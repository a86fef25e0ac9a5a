#pragma once

#include "core/session/session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace lightsout {

class BoardRow;
class Figure;
class HistogramChart;
class HistoryChart;

/// The annealer at work: its boards, its figures, a line on how it is doing, and its charts.
class AnnealerView : public QWidget
{
    Q_OBJECT

public:
    enum class Extent {
        /// For the side panel of Play.
        Summary,
        /// With the Initial board and the solutions found. Initial and Final can be clicked.
        Full,
    };

    /// The buttons stand beside the line on how it is doing.
    AnnealerView(Session &session, Extent extent, const QList<QWidget *> &buttons = {});

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    BoardRow *makeBoards() const;
    /// Lets a click on the board at this index of the row change the puzzle.
    void allowPainting(int index, Workbench::Layer layer);
    void refresh();
    void refreshBoards();
    QString foundText() const;
    QString progressText() const;

    Adviser &m_adviser;
    const AnnealerControl &m_annealer;
    Workbench &m_workbench;
    const Preferences &m_preferences;
    Extent m_extent;
    BoardRow *m_boards;
    QPushButton *m_cover;
    Figure *m_errors;
    Figure *m_cycles;
    Figure *m_pokes;
    Figure *m_found;
    QLabel *m_progress;
    QLabel *m_obstacle;
    HistoryChart *m_history;
    HistogramChart *m_histogram;
    QBoxLayout *m_charts;
    /// All that is hidden while there is an obstacle.
    QWidget *m_run;
};

} // namespace lightsout
