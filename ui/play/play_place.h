#pragma once

#include "ui/shell/context.h"

namespace lightsout {

/// Choosing what to play: a new puzzle, a level, the daily puzzle, or an unfinished game.
class GameCommands : public QObject
{
    Q_OBJECT

public:
    explicit GameCommands(Context &context);

private:
    void playNext();
    void fillUnfinishedMenu();

    Context &m_context;
};

} // namespace lightsout
