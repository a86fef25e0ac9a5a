#pragma once

#include <QSplitter>

namespace lightsout {

class BoardView;
class Document;
class Preferences;

/// The board beside the side panel.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    Workspace(const Document &document, Preferences &preferences, QWidget *playArea, QWidget *side,
              QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    BoardView *m_board;
};

} // namespace lightsout
