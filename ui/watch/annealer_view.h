#pragma once

#include "core/session/session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace lightsout {

class BoardRow;
class BoardView;
class CaptionView;
class Figure;
class HistogramChart;
class HistoryChart;

/// The annealer at work: its boards, a caption, its figures and its charts.
class AnnealerView : public QWidget
{
    Q_OBJECT

public:
    enum class Extent {
        /// For the side panel of Play.
        Summary,
        /// With a large board, the Initial one and the solutions found. Initial and Final can be
        /// clicked.
        Full,
    };

    /// The buttons stand beside the figures.
    AnnealerView(Session &session, Extent extent, const QList<QWidget *> &buttons = {});

signals:
    /// The player has clicked a board that must not be given away.
    void ownBoardWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    BoardRow *makeBoards() const;
    /// What stands above the figures.
    QLayout *layOutBoards();
    void allowPainting(BoardView *board, Workbench::Layer layer);
    void refresh();
    void refreshBoards();
    void refreshPuzzleBoards();
    BoardMarks stepMarks() const;
    QString foundText() const;

    Session &m_session;
    Adviser &m_adviser;
    AnnealerControl &m_annealer;
    Extent m_extent;
    BoardRow *m_boards;
    BoardView *m_lights;
    BoardView *m_presses;
    QPushButton *m_cover;
    CaptionView *m_caption;
    Figure *m_errors;
    Figure *m_cycles;
    Figure *m_pokes;
    Figure *m_found;
    QLabel *m_obstacle;
    HistoryChart *m_history;
    HistogramChart *m_histogram;
    QBoxLayout *m_top = nullptr;
    QBoxLayout *m_charts;
    /// All that is hidden while there is an obstacle.
    QWidget *m_run;
};

} // namespace lightsout
