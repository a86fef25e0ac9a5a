#pragma once

#include "tests/support/boards.h"
#include "ui/board/board_view.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/actions.h"

#include <QApplication>
#include <QMenu>
#include <QTemporaryDir>
#include <QTest>

#include <memory>
#include <optional>

namespace lightsout::test {

/// A real window with settings of its own, and the hands to work it: clicks and keys only.
class Player
{
public:
    Player();
    /// Opens a text file with these rows.
    explicit Player(const QString &rows);
    /// A folder with the settings and the data.
    struct Home
    {
        QString path;
    };
    /// Another window on those of another player.
    explicit Player(Home home);

    const Home &home() const { return m_home; }
    MainWindow &window() const { return *m_window; }
    Session &session() const { return m_window->session(); }
    /// A copy, so that it can be compared with the game later.
    Game game() const { return session().document.game(); }
    QString path(const QString &fileName) const { return m_home.path + u'/' + fileName; }

    /// A killed program gets no chance to save anything more.
    enum class Exit { Quit, Killed };
    /// Starts again with what was stored.
    void relaunch(Exit exit = Exit::Quit);
    /// Until the exact solver and every task have delivered their results.
    void waitForBackgroundWork() const;

    void dealNext() const;
    /// By the rail: "play", "levels", "solve", "watch" or "learn".
    void goTo(const QString &place) const;
    QString place() const { return m_preferences->get(setting::place); }
    void showMoves() const;
    /// Counted from 1. It is put on the player's board, if it suits that.
    void openLesson(int number) const;
    void openChapterOf(const QString &levelId) const;
    void pickLevel(const QString &id) const;
    /// Solves the board on screen, without the window's help.
    void clickShortest() const;
    void openText(const QByteArray &contents, const QString &fileName = "puzzle.txt") const;

    /// Presses Ctrl+V, and waits until the picture has been read.
    void paste(const QImage &picture) const;

    /// Several places may have a widget of this name. The one in sight comes first.
    template <typename T>
    T *find(const QString &name) const
    {
        T *child = nullptr;
        for (T *named : m_window->findChildren<T *>(name)) {
            if (const auto *widget = qobject_cast<const QWidget *>(named);
                !child || (widget && widget->isVisible()))
                child = named;
        }
        if (!child)
            qFatal("There is no %s called %s", T::staticMetaObject.className(), qPrintable(name));
        return child;
    }
    BoardView *view(const QString &name = "board") const { return find<BoardView>(name); }
    const Board &lights(const QString &name = "board") const { return view(name)->scene().lights; }
    const BoardMarks &marks(const QString &name = "board") const
    {
        return view(name)->scene().marks;
    }
    bool isInSight(const QString &name) const;
    /// Of a label or a figure; empty if it is hidden.
    QString text(const QString &name) const;
    QPoint centreOf(Cell cell, const QString &name = "board") const;

    void click(Cell cell, const QString &name = "board") const;
    void clickAll(const Board &presses) const;
    void clickButton(const QString &name) const;
    /// Opens the menu that holds the action, and clicks it.
    void choose(const QString &actionName) const;
    void clickIn(QMenu *menu, QAction *action) const;
    void openMenu(QMenu *menu) const;
    /// To whichever widget has the keyboard, in the dialog if one is open.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString &text) const;

    void answerFileDialog(const QString &path) const;
    /// The text of the message box that is open, which this closes; empty if there is none.
    QString dismissMessage() const;
    /// The same, once background work has opened one.
    QString awaitMessage() const;
    /// The same, but it clicks the button with this text.
    QString answerMessage(const QString &buttonText) const;
    /// What the pane for refused text says, which this closes; empty if it is not open.
    QString dismissRefusedText() const;

private:
    QWidget *keyboardOwner() const;
    void settleIn();
    void waitForSidePanel() const;
    void waitForImporter() const;

    std::optional<QTemporaryDir> m_ownHome;
    Home m_home;
    /// Each launch has its number as its seed.
    int m_launches = 0;
    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace lightsout::test
