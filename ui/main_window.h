#pragma once

#include "ui/commands/edit_commands.h"
#include "ui/commands/exchange_commands.h"
#include "ui/commands/file_commands.h"
#include "ui/commands/game_commands.h"
#include "ui/commands/solver_commands.h"
#include "ui/context.h"

#include <QMainWindow>

class QSplitter;

namespace lightsout {

/// Puts the parts together, and tells them when the window is away.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Progress and the games in progress are kept in the data folder.
    MainWindow(Preferences &preferences, const QString &dataFolder);
    ~MainWindow() override;

    Context &context() { return m_context; }
    void openFile(const QString &path) { m_files.open(path); }

protected:
    bool event(QEvent *event) override;

private:
    void layOutPanels();
    void connectViewActions();
    void followPresence();
    void refreshTitle();

    Context m_context;
    GameCommands m_gameCommands{m_context};
    EditCommands m_editCommands{m_context};
    SolverCommands m_solverCommands{m_context};
    FileCommands m_files{m_context};
    ExchangeCommands m_exchange{m_context, m_files};
    QSplitter *m_splitter;
};

} // namespace lightsout
