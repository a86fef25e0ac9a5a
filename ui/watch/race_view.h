#pragma once

#include "core/session/session.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace lightsout {

class BoardRow;
class ComparisonChart;

/// The methods and the exact solver side by side, and below them the chart of many runs.
class RaceView : public QWidget
{
    Q_OBJECT

public:
    RaceView(const Race &race, const Adviser &adviser);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void refreshChart(const QStringList &names);
    QString laneText(const AnnealerSnapshot &live) const;
    QString exactText() const;

    const Race &m_race;
    const Adviser &m_adviser;
    BoardRow *m_boards;
    QLabel *m_result;
    ComparisonChart *m_chart;
    QProgressBar *m_progress;
};

} // namespace lightsout
