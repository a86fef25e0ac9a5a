#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

#include <QWidget>

namespace lightsout {

class PageStack;

/// The rail, and beside it the place in front. It keeps that place and the document's mode in step:
/// Play and Levels have the game in Play, Solve has its own, and Watch and Learn have whichever was
/// last on screen.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    /// `below` stands under every place. It opens on the place that was last in front.
    Workspace(Session &session, const QList<Place *> &places, QWidget *below, QWidget *window);

    const Place &current() const { return *m_current; }
    void showPlace(const QString &key);
    /// Goes to Play, unless the place in front has a board that can be played.
    void showGame();

signals:
    void placeChanged();

private:
    QAction *actionOf(const Place &place) const;
    void followDocument();

    Session &m_session;
    QList<Place *> m_places;
    std::map<const Place *, QWidget *> m_pages;
    PageStack *m_stack;
    Place *m_current = nullptr;
    bool m_isSwitching = false;
};

} // namespace lightsout
