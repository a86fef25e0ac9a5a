#pragma once

#include "core/session/session.h"

#include <QWidget>

class QLabel;

namespace lightsout {

class ChoiceRow;

/// Lets Watch or Learn show a board of its own, or the player's. It never leaves a puzzle on screen
/// of which Solve knows too little, since that would be taken for an impossible one.
class BoardChoice : public QWidget
{
    Q_OBJECT

public:
    BoardChoice(Session &session, const QString &ownText, std::function<Puzzle()> makeOwnPuzzle);

    void chooseOwn();
    /// Whether the player's board can be chosen.
    void setOffered(bool offered);

private:
    void refresh();

    Session &m_session;
    std::function<Puzzle()> m_makeOwnPuzzle;
    ChoiceRow *m_row;
    QLabel *m_note;
};

} // namespace lightsout
