#pragma once

#include "ui/shell/context.h"

#include <QMainWindow>

#include <memory>

namespace lightsout {

/// Puts the parts together, and tells them when the window is away.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Progress and the games in progress are kept in the data folder. The seed decides which
    /// puzzles are dealt.
    MainWindow(Preferences &preferences, const QString &dataFolder, quint64 seed);
    ~MainWindow() override;

    Context &context() { return m_context; }
    void openFile(const QString &path);

protected:
    bool event(QEvent *event) override;

private:
    struct Commands;

    /// All that has words on it is made anew for another language. The context lives on.
    void buildInterface();
    void removeInterface();
    void followPresence();
    void refreshTitle();

    Context m_context;
    std::unique_ptr<Commands> m_commands;
};

} // namespace lightsout
