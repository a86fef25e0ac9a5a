#pragma once

#include "core/session/session.h"

#include <QWidget>

class QSpinBox;

namespace lightsout {

class Captioned;
class ChoiceRow;

/// Each of the annealer's settings, and the seed of its run.
class OwnSettings : public QWidget
{
    Q_OBJECT

public:
    OwnSettings(AnnealerControl &annealer, Preferences &preferences);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// `describe` puts a value of the setting into words.
    Captioned *makeSlider(const QString &name, const QString &caption, const NumberSetting &setting,
                          const std::function<QString(int)> &describe);
    void refresh();

    AnnealerControl &m_annealer;
    Preferences &m_preferences;
    ChoiceRow *m_moves;
    QWidget *m_cooling = nullptr;
    QSpinBox *m_seed;
    /// As the field last showed it.
    int m_shownSeed = -1;
};

} // namespace lightsout
