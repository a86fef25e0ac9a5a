#pragma once

#include "ui/shell/context.h"

namespace lightsout {

/// Hints, the solution overlay, and the annealer's controls.
class SolverCommands : public QObject
{
    Q_OBJECT

public:
    explicit SolverCommands(Context &context);

signals:
    /// For the status line.
    void done(const QString &text);

private:
    void askForHint(Adviser::HintKind kind);
    void changeSpeed(int steps);
    void chooseIdleTime();
    void fillSolutionMenu();
    void refresh();

    Context &m_context;
};

} // namespace lightsout
