#pragma once

#include "core/storage/preferences.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>

#include <map>

namespace lightsout {

/// Every command, with its text, icon and keys. What they do is in ui/commands/.
struct Actions
{
    Actions() = default;
    explicit Actions(QWidget *owner);

    QAction *newGame, *nextPuzzle, *restart, *continueLevels, *daily, *statistics;
    /// By the value of the setting.
    std::map<int, QAction *> allowances;
    QAction *open, *save, *saveAs, *exportBoard, *exportSolution, *clearRecent, *quit;
    QAction *copy, *copyCode, *paste;
    QAction *undo, *redo, *removeRepeats, *pencil, *clearPencil, *editMode;
    QAction *clear, *fill, *invert, *randomize, *finalOff, *finalOn, *swapBoards;
    /// By the width or the height that they set.
    std::map<int, QAction *> widths, heights;
    /// By the side of the board.
    std::map<int, QAction *> fractals;
    QAction *chooseSize, *chooseRules;
    QAction *hint, *nudge, *solution, *playOut, *review, *whyImpossible, *stopSearch;
    QAction *pause, *step, *faster, *slower, *chasedRows, *findAnother, *idleTime;
    QAction *zoomIn, *zoomOut, *zoomToFit;
    QAction *showSolver, *showMoves, *showLearn, *showLevels, *sidePanel, *timer, *animation;
    /// By the value of the setting.
    std::map<QString, QAction *> themes, languages;
    QAction *help, *keys, *about;
    /// Their entries come and go.
    QMenu *recentMenu, *unfinishedMenu, *solutionMenu;

    Q_DECLARE_TR_FUNCTIONS(lightsout::Actions)
};

/// Without the mnemonic and the ellipsis.
QString plainText(const QAction &action);
/// Empty if it has no key.
QString keyText(const QAction &action);
/// Sets the text, and the tool tip that goes with it.
void setActionText(QAction *action, const QString &text);

/// Makes a checkable action show and change a setting.
void bindToggle(QAction *action, Preferences &preferences, const Setting<bool> &setting);

/// Makes a group of checkable actions, one for each value, show and change a setting.
template <typename AnySetting, typename Value>
void bindChoice(const std::map<Value, QAction *> &choices, Preferences &preferences,
                const AnySetting &setting)
{
    for (const auto &choice : choices) {
        preferences.follow(setting, choice.second, [choice](const Value &value) {
            choice.second->setChecked(choice.first == value);
        });
        QObject::connect(
            choice.second, &QAction::triggered, &preferences,
            [&preferences, setting, choice] { preferences.set(setting, choice.first); });
    }
}

} // namespace lightsout
