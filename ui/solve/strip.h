#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lightsout {

class BoardView;
class Follower;

/// A small window that stays above the other game, in place of the main one: the board, and the
/// next step of the answer. Closing it brings the main window back.
class Strip : public QWidget
{
    Q_OBJECT

public:
    /// With a follower it only tells, since the other game's own presses move it on.
    Strip(Session &session, const ActionSet &actions, Follower *follower = nullptr);

    /// Takes the main window's place.
    void open();
    /// The same without taking the keyboard, and clear of the board if the room allows.
    void openBeside(const QRect &board, const QRect &room);

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    std::optional<Step> nextStep() const;
    void pressNext();
    void refresh();
    /// The sentence for the title, and then those below it.
    QStringList sentences() const;
    void refreshButtons();

    Document &m_document;
    const Adviser &m_adviser;
    const Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    Follower *m_follower;
    QWidget *m_mainWindow;
    BoardView *m_board;
    QLabel *m_step;
    QLabel *m_detail;
    QPushButton *m_done;
    QPushButton *m_otherChange;
    QPushButton *m_back;
    QPushButton *m_notWon;
    QLabel *m_watching;
};

/// Hides a window so that it comes back where it was.
void hideInPlace(QWidget *window);

} // namespace lightsout
