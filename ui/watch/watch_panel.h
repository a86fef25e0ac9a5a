#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QPushButton;
class QSlider;

namespace lightsout {

class Captioned;

/// The annealer's controls: its speed, its board, its method, and the race.
class WatchPanel : public QWidget
{
    Q_OBJECT

public:
    WatchPanel(Session &session, const ActionSet &actions, QWidget *boardChoice);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void chooseMethod(AnnealerMethod method);
    void startOrEndRace();
    void refresh();

    Adviser &m_adviser;
    AnnealerControl &m_annealer;
    Race &m_race;
    Preferences &m_preferences;
    QPushButton *m_pause;
    QSlider *m_speed;
    Captioned *m_speedField;
    QPushButton *m_ownPace;
    QWidget *m_runButtons;
    std::map<AnnealerMethod, QPushButton *> m_methods;
    QWidget *m_ownSettings;
    QPushButton *m_raceButton;
    /// The player has asked for the settings, which may still be those of a named method.
    bool m_wantsOwn = false;
};

} // namespace lightsout
