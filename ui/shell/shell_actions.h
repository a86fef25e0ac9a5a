#pragma once

#include "ui/shell/context.h"

namespace lightsout {

/// The settings of the View menu, help, and quitting.
class ViewCommands : public QObject
{
    Q_OBJECT

public:
    explicit ViewCommands(Context &context);
};

} // namespace lightsout
