#pragma once

#include "ui/widgets/buttons.h"

#include <QTimer>

#include <functional>

namespace lightsout {

/// Steps through a lesson for as long as it is checked and in sight.
class RunButton : public QuietButton
{
    Q_OBJECT

public:
    /// `begin` is called as a run starts, and returns the time between its steps.
    RunButton(const QString &name, const std::function<std::chrono::milliseconds()> &begin);

signals:
    void stepDue();

protected:
    void hideEvent(QHideEvent *) override { setChecked(false); }

private:
    QTimer m_timer;
};

} // namespace lightsout
