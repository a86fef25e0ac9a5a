#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace lightsout {

class Captioned;
class ChoiceRow;
class ComparisonChart;

/// The annealer's controls and settings, and the comparison of those with others.
class WatchPanel : public QWidget
{
    Q_OBJECT

public:
    WatchPanel(Session &session, const ActionSet &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeSpeedSlider();
    /// `describe` puts a value of the setting into words.
    Captioned *makeSlider(const QString &name, const QString &caption, const NumberSetting &setting,
                          const std::function<QString(int)> &describe);
    void restoreDefaults();
    void startOrStopComparing();
    void refresh();
    void refreshComparison();

    const Adviser &m_adviser;
    AnnealerControl &m_annealer;
    AnnealerComparison &m_comparison;
    Preferences &m_preferences;
    QPushButton *m_pause;
    ChoiceRow *m_moves;
    QWidget *m_cooling = nullptr;
    QPushButton *m_restore;
    QSpinBox *m_seed;
    QLabel *m_comparisonTitle;
    ComparisonChart *m_chart;
    QProgressBar *m_progress;
    QPushButton *m_compare;
    /// As the field last showed it.
    int m_shownSeed = -1;
};

} // namespace lightsout
