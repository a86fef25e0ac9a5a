#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

#include <QWidget>

namespace lightsout {

class PageStack;
class ShellActions;

/// The rail, and beside it the place in front. It keeps that place and the history that the
/// document follows in step.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    /// `below` stands under every place. It opens on the place that was last in front.
    Workspace(Session &session, const QList<Place *> &places, const ShellActions &shell,
              QWidget *below);

    const Place &current() const { return *m_current; }
    void showPlace(PlaceId id);
    /// Goes to Play, unless the place in front has a board that can be played.
    void showGame();

signals:
    void placeChanged();

private:
    /// The first place that has this history.
    PlaceId homeOf(const History &history) const;
    void bringToFront();
    void followDocument();

    Session &m_session;
    QList<Place *> m_places;
    const ShellActions &m_shell;
    std::map<const Place *, QWidget *> m_pages;
    PageStack *m_stack;
    Place *m_current = nullptr;
    bool m_isSwitching = false;
};

} // namespace lightsout
