#pragma once

#include <QSplitter>

namespace lightsout {

class BoardView;
struct Context;

/// The board beside the side panel.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    explicit Workspace(Context &context);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    BoardView *m_board;
};

} // namespace lightsout
