#pragma once

#include "core/board/puzzle.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace lightsout {

class BoardView;

/// The board of the Rules dialog. Presses can be tried on it, holes made, lights locked, and
/// buttons wired.
class RulesPreview : public QWidget
{
    Q_OBJECT

public:
    RulesPreview();

    void setPuzzle(const Puzzle &puzzle);

signals:
    void edited(const lightsout::Design &design);

private:
    enum Tool { TryPresses, MakeHoles, LockLights, ChooseButton, WireLights };

    void useTool(Press press);
    void changeWire(Rules &rules, Cell light) const;
    QString advice() const;
    void refresh();

    BoardView *m_board;
    QButtonGroup *m_tools;
    QLabel *m_advice;
    /// Its initial board takes the presses that are tried.
    Puzzle m_puzzle;
    Cell m_wiredButton;
};

} // namespace lightsout
