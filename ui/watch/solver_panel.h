#pragma once

#include "core/session/adviser.h"
#include "core/session/annealer_control.h"
#include "core/storage/preferences.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QPushButton;
class QLabel;

namespace lightsout {

/// The annealer's controls, and a line on how it is doing.
class AnnealerBar : public QWidget
{
    Q_OBJECT

public:
    AnnealerBar(const Adviser &adviser, const AnnealerControl &annealer, Preferences &preferences,
                const ActionSet &actions, QMenu *solutions);

private:
    QLayout *makeRunControls(const ActionSet &actions);
    void refresh();
    QString progress() const;

    const Adviser &m_adviser;
    const AnnealerControl &m_annealer;
    Preferences &m_preferences;
    QLabel *m_progress;
    QPushButton *m_useSolution;
};

class BoardRow;
class BoardView;
class Figure;
class HistogramChart;
class HistoryChart;

/// The annealer at work: its boards, figures, controls and charts.
class SolverPanel : public QWidget
{
    Q_OBJECT

public:
    SolverPanel(Document &document, Adviser &adviser, const AnnealerControl &annealer,
                QWidget *bar);

private:
    QLayout *makeFigures();
    void refresh();
    void refreshFigures();

    Document &m_document;
    Adviser &m_adviser;
    const AnnealerControl &m_annealer;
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
    QLabel *m_obstacle;
    HistoryChart *m_history;
    HistogramChart *m_histogram;
};

} // namespace lightsout
