#pragma once

#include "core/session/session.h"
#include "ui/solve/picture_editor.h"
#include "ui/widgets/actions.h"

namespace lightsout {

class FollowControl;
class Strip;

/// A puzzle from elsewhere: setting it up, and its answer. The actions for the size and the rules
/// also serve Play, where they deal a new puzzle.
class SolvePlace : public Place
{
    Q_OBJECT

public:
    SolvePlace(Session &session, CommandWindow *window);
    ~SolvePlace() override;

    QWidget *makePage() override;
    const History *history() const override { return &m_document.solveHistory(); }
    QString statusText() const override;

    void take(const Screenshot &screenshot);
    /// It is made when it is first needed.
    FollowControl &following();

private:
    void addSizeActions();
    void addEditActions();
    /// Does something that takes the board on screen to Solve, where the answer shows.
    void inSolve(const std::function<void()> &perform);
    void copyAnswer();
    void keepOnTop();
    /// Of the board in Solve, or of the puzzle in Play or the one that is being dealt for it.
    Size dimensions() const;
    void chooseRules();
    void resize(Size size);
    void refresh();

    Session &m_session;
    Document &m_document;
    /// The actions for the widths and the heights that have a key.
    QList<QAction *> m_resizers;
    PictureEditor m_pictureEditor{m_document, m_session.workbench, this};
    /// A window without a parent, so that it stays while the main one is hidden.
    std::unique_ptr<Strip> m_strip;
    std::unique_ptr<FollowControl> m_following;
};

} // namespace lightsout
