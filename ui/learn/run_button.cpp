#include "ui/learn/run_button.h"

namespace lightsout {

RunButton::RunButton(const QString &name, const std::function<std::chrono::milliseconds()> &begin)
    : QuietButton(name, tr("Run"))
{
    setCheckable(true);
    connect(&m_timer, &QTimer::timeout, this, &RunButton::stepDue);
    connect(this, &QPushButton::toggled, this, [this, begin](bool running) {
        setText(running ? tr("Stop") : tr("Run"));
        running ? m_timer.start(begin()) : m_timer.stop();
    });
}

} // namespace lightsout
