#pragma once

#include <QSplitter>

namespace lightsout {

struct Context;

/// The board beside the side panel. The focus that it is given goes to the board.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    explicit Workspace(Context &context);
};

} // namespace lightsout
