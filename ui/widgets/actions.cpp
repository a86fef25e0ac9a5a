#include "ui/widgets/actions.h"

#include "core/text/game_names.h"
#include "core/text/language.h"
#include "core/text/wording.h"
#include "ui/theme/icons.h"

#include <QActionGroup>
#include <QRegularExpression>
#include <QWidget>

namespace lightsout {
namespace {

using Keys = QList<QKeySequence>;

/// The usual key, then the platform's own. Plain X11 binds none to some commands.
Keys standard(QKeySequence::StandardKey key, const QKeySequence &usual)
{
    Keys keys = QKeySequence::keyBindings(key);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

QAction *checkable(QAction *action, QActionGroup *group = nullptr)
{
    action->setCheckable(true);
    action->setActionGroup(group);
    return action;
}

/// For an action with a button, where its text is shorter.
void setIcon(QAction *action, const QString &iconName, const QString &shortText)
{
    action->setIcon(icon(iconName));
    action->setIconText(shortText);
    action->setIconVisibleInMenu(false);
}

} // namespace

QString plainText(const QAction &action)
{
    // Where the words have no Latin letter, the mnemonic follows them in brackets.
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return action.text().remove(marks);
}

QString keyText(const QAction &action)
{
    return action.shortcut().toString(QKeySequence::NativeText);
}

void setActionText(QAction *action, const QString &text)
{
    action->setText(text);
    const QString plain = plainText(*action);
    const QString key = keyText(*action);
    action->setToolTip(key.isEmpty() ? plain : Actions::tr("%1 (%2)").arg(plain, key));
}

void bindToggle(QAction *action, Preferences &preferences, const Setting<bool> &setting)
{
    preferences.follow(setting, action, [action](bool on) { action->setChecked(on); });
    QObject::connect(action, &QAction::triggered, &preferences,
                     [&preferences, setting](bool on) { preferences.set(setting, on); });
}

Actions::Actions(QWidget *owner)
{
    using enum QKeySequence::StandardKey;
    const auto make = [owner](const QString &name, const QString &text,
                              const Keys &shortcuts = {}) {
        auto *action = new QAction(owner);
        action->setObjectName(name);
        action->setShortcuts(shortcuts);
        setActionText(action, text);
        return action;
    };

    newGame = make("newGame", tr("&New Game…"), standard(New, Qt::CTRL | Qt::Key_N));
    nextPuzzle = make("nextPuzzle", tr("Ne&xt Puzzle"), {Qt::Key_N});
    continueLevels = make("continueLevels", tr("Continue the &Levels"), {Qt::CTRL | Qt::Key_L});
    daily = make("daily", tr("&Daily Puzzle"), {Qt::CTRL | Qt::Key_D});
    statistics = make("statistics", tr("S&tatistics"));
    auto *allowanceGroup = new QActionGroup(owner);
    for (int repeats = setting::allowance.lowest; repeats <= setting::allowance.highest;
         ++repeats) {
        allowances[repeats] = checkable(
            make("allow" + QString::number(repeats), allowanceName(repeats)), allowanceGroup);
    }
    restart = make("restart", tr("&Restart"), {Qt::CTRL | Qt::Key_R});
    open = make("open", tr("&Open…"), standard(Open, Qt::CTRL | Qt::Key_O));
    save = make("save", tr("&Save"), standard(Save, Qt::CTRL | Qt::Key_S));
    saveAs = make("saveAs", tr("Save &As…"), standard(SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    exportBoard = make("exportBoard", tr("Export the &Board…"), {Qt::CTRL | Qt::Key_E});
    exportSolution =
        make("exportSolution", tr("Export the Solut&ion…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    clearRecent = make("clearRecent", tr("&Clear the List"));
    quit = make("quit", tr("&Quit"), standard(Quit, Qt::CTRL | Qt::Key_Q));
    quit->setMenuRole(QAction::QuitRole);

    undo = make("undo", tr("&Undo"), standard(Undo, Qt::CTRL | Qt::Key_Z));
    redo = make("redo", tr("&Redo"), standard(Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z));
    copy = make("copy", tr("Cop&y the Board"), standard(Copy, Qt::CTRL | Qt::Key_C));
    copyCode = make("copyCode", tr("Copy a S&hare Code"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    paste = make("paste", tr("Pas&te a Board or Code"), standard(Paste, Qt::CTRL | Qt::Key_V));
    removeRepeats = make("removeRepeats", tr("Remove Re&peats"));
    pencil = make("pencil", tr("Pencil &Mark"), {Qt::Key_M});
    clearPencil = make("clearPencil", tr("C&lear the Pencil Marks"), {Qt::SHIFT | Qt::Key_M});
    editMode = checkable(make("editMode", tr("&Edit Mode"), {Qt::Key_E}));
    clear = make("clear", tr("&Clear the Board"));
    fill = make("fill", tr("&Fill the Board"));
    invert = make("invert", tr("&Invert the Board"));
    randomize = make("randomize", tr("Random &Solvable Board"));
    finalOff = make("finalOff", tr("Final Board All &Off"));
    finalOn = make("finalOn", tr("Final Board All O&n"));
    swapBoards = make("swapBoards", tr("S&wap Initial and Final"));

    for (int length = 2; length <= 9; ++length) {
        const QString number = QString::number(length);
        widths[length] = checkable(make("width" + number, tr("%n Column(s)", nullptr, length),
                                        {QKeySequence("F" + number)}));
        heights[length] = checkable(
            make("height" + number, tr("%n Row(s)", nullptr, length), {QKeySequence(number)}));
    }
    // One less than a number with many factors of two, and with only one solution.
    for (const int side : {127, 223, 255, 447, 511, 895})
        fractals[side] = make("fractal" + QString::number(side), sizeText({side, side}));
    chooseSize = make("chooseSize", tr("Board Si&ze…"));

    chooseRules = make("chooseRules", tr("&Change the Rules…"), {Qt::Key_U});

    hint = make("hint", tr("&Hint"), {Qt::Key_H});
    nudge = make("nudge", tr("&Nudge"), {Qt::SHIFT | Qt::Key_H});
    solution = checkable(make("solution", tr("Show the &Solution"), {Qt::Key_S}));
    playOut = checkable(make("playOut", tr("Play It &Out"), {Qt::Key_D}));
    review = make("review", tr("Re&view the Game"), {Qt::Key_R});
    whyImpossible = make("whyImpossible", tr("&Why Is It Impossible?"), {Qt::Key_W});
    stopSearch = make("stopSearch", tr("S&top Searching for the Shortest"), {Qt::Key_Escape});
    pause = make("pause", {}, {Qt::Key_P});
    step = make("step", tr("One &Cycle"), {Qt::Key_Period});
    faster = make("faster", tr("&Faster"), {Qt::Key_BracketRight});
    slower = make("slower", tr("S&lower"), {Qt::Key_BracketLeft});
    chasedRows = checkable(make("chasedRows", tr("Move by Chased &Rows")));
    findAnother = make("findAnother", tr("Find &Another Solution"));
    idleTime = make("idleTime", tr("&Idle Time…"));

    zoomIn =
        make("zoomIn", tr("Zoom &In"),
             standard(ZoomIn, Qt::CTRL | Qt::Key_Plus) << QKeySequence(Qt::CTRL | Qt::Key_Equal));
    zoomOut = make("zoomOut", tr("Zoom O&ut"), standard(ZoomOut, Qt::CTRL | Qt::Key_Minus));
    zoomToFit = make("zoomToFit", tr("&Fit the Board"), {Qt::CTRL | Qt::Key_0});
    showSolver = make("showSolver", tr("S&olver"), {Qt::CTRL | Qt::Key_1});
    showMoves = make("showMoves", tr("&Moves"), {Qt::CTRL | Qt::Key_2});
    showLearn = make("showLearn", tr("Lea&rn"), {Qt::CTRL | Qt::Key_3});
    showLevels = make("showLevels", tr("L&evels"), {Qt::CTRL | Qt::Key_4});
    timer = checkable(make("timer", tr("&Timer")));
    sidePanel = checkable(make("sidePanel", tr("Side &Panel"), {Qt::CTRL | Qt::Key_B}));
    animation = checkable(make("animation", tr("&Animation")));
    auto *themeGroup = new QActionGroup(owner);
    themes["dark"] = checkable(make("darkTheme", tr("&Dark Theme")), themeGroup);
    themes["light"] = checkable(make("lightTheme", tr("&Light Theme")), themeGroup);
    themes["system"] = checkable(make("systemTheme", tr("&System Theme")), themeGroup);
    auto *languageGroup = new QActionGroup(owner);
    languages[{}] = checkable(make("systemLanguage", tr("&System Language")), languageGroup);
    for (const auto &[key, name] : lightsout::languages())
        languages[key] = checkable(make("language_" + key, name), languageGroup);

    help = make("help", tr("&How to Play"), standard(HelpContents, Qt::Key_F1));
    keys = make("keys", tr("&Keys"), {Qt::SHIFT | Qt::Key_F1});
    about = make("about", tr("&About Lights Out"));
    about->setMenuRole(QAction::AboutRole);

    recentMenu = new QMenu(tr("Open R&ecent"), owner);
    unfinishedMenu = new QMenu(tr("&Unfinished Games"), owner);
    solutionMenu = new QMenu(tr("&Use a Solution Found"), owner);

    setIcon(newGame, "new", tr("New"));
    setIcon(open, "open", tr("Open"));
    setIcon(save, "save", tr("Save"));
    setIcon(chooseRules, "rules", tr("Rules"));
    setIcon(undo, "undo", tr("Undo"));
    setIcon(redo, "redo", tr("Redo"));
    setIcon(restart, "restart", tr("Restart"));
    setIcon(hint, "hint", tr("Hint"));
    setIcon(solution, "solution", tr("Solution"));
    setIcon(playOut, "play", tr("Play it out"));
    setIcon(pause, "pause", {});
    setIcon(step, "step", {});
}

} // namespace lightsout
