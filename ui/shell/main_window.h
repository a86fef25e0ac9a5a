#pragma once

#include "core/session/session.h"
#include "ui/sound/sound_player.h"
#include "ui/widgets/commands.h"

namespace lightsout {

class ActionSet;
class FileActions;
class SolvePlace;
class Workspace;

/// Joins the places, and tells the session when the player is away.
class MainWindow : public CommandWindow
{
    Q_OBJECT

public:
    /// The arguments are those of the Session. The language must have been chosen already.
    MainWindow(Preferences &preferences, const QString &dataFolder, quint64 seed);
    ~MainWindow() override;

    const SoundPlayer &sound() const { return m_sound; }
    Session &session() { return m_session; }
    void openFile(const QString &path);
    /// Starts Follow my game, which shows the window if it needs it.
    void follow(const QPolygonF &corners, const QStringList &order);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// Every widget and action is made again for another language. The session lives on.
    void buildInterface();
    void removeInterface();
    void fillMenuBar();
    void restIfUnwatched();
    void refreshTitle();

    Session m_session;
    SoundPlayer m_sound{m_session.document, m_session.scores, m_session.preferences};
    /// In the order of their actions within a group of a menu.
    QList<ActionSet *> m_actionSets;
    FileActions *m_files = nullptr;
    SolvePlace *m_solve = nullptr;
    Workspace *m_workspace = nullptr;
};

} // namespace lightsout
