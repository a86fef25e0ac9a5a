#pragma once

#include <QMainWindow>

#include <map>

class QActionGroup;

namespace lightsout {
Q_NAMESPACE

/// The actions that are used elsewhere than where they are made.
enum class Command {
    AddToPack,
    CarryOver,
    ChooseRules,
    Clear,
    ClearPencil,
    ClearRecent,
    ContinueLevels,
    Copy,
    CopyAnswer,
    CopyCode,
    CopyDailyResult,
    Daily,
    DailyLogic,
    DailyShape,
    ExportBoard,
    ExportSolution,
    Fill,
    FindAnother,
    Follow,
    Hint,
    Invert,
    KeepOnTop,
    MakePack,
    NewGame,
    NextPuzzle,
    Open,
    Paste,
    Pause,
    Pencil,
    PencilMark,
    PlayOut,
    PressMarks,
    Randomize,
    Redo,
    RemoveRepeats,
    Restart,
    Review,
    Save,
    SaveAs,
    ShowPress,
    SidePanel,
    Solution,
    Sound,
    Statistics,
    Step,
    SwapBoards,
    Undo,
    WhyImpossible,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
};
Q_ENUM_NS(Command)

enum class PlaceId { Play, Levels, Solve, Watch, Learn };
Q_ENUM_NS(PlaceId)

/// The enumerator's name with a small first letter: an action's object name, or a place's key in
/// the settings and the name of its icon.
QString keyOf(Command command);
QString keyOf(PlaceId place);

/// A window whose actions can be found by their commands.
class CommandWindow : public QMainWindow
{
public:
    CommandWindow();

    /// It must have been made.
    QAction *action(Command command) const { return m_actions.at(command); }
    void setAction(Command command, QAction *action) { m_actions[command] = action; }
    /// The actions on the puzzle on screen. They are disabled while there is none.
    QActionGroup *puzzleActions() const { return m_puzzleActions; }

private:
    std::map<Command, QAction *> m_actions;
    QActionGroup *m_puzzleActions;
};

} // namespace lightsout
