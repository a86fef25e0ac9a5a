#pragma once

#include "core/board/random.h"
#include "ui/context.h"

namespace lightsout {

/// New puzzles, undo, the board's size, and the commands of Edit mode.
class GameCommands : public QObject
{
    Q_OBJECT

public:
    explicit GameCommands(Context &context);

private:
    void connectEdits();
    void deal(Size size);
    void resize(Size size);
    void refresh();

    Context &m_context;
    Document &m_document;
    Random m_random;
};

} // namespace lightsout
