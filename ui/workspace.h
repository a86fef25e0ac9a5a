#pragma once

#include <QSplitter>

namespace lightsout {

struct Context;

/// The board beside the side panel.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    explicit Workspace(Context &context);
};

} // namespace lightsout
