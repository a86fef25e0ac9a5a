#pragma once

#include "core/session/adviser.h"
#include "core/session/annealer_control.h"
#include "core/storage/preferences.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QLabel;
class QPushButton;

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

} // namespace lightsout
