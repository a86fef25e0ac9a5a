#pragma once

#include "tests/support/player.h"

#include <functional>

namespace lightsout::test {

/// Takes a new player through every tab, lesson, banner and dialog. At each stop, `look` gets its
/// name and the window or dialog that is in front.
void tour(const Player &player, const std::function<void(const QString &, QWidget *)> &look);

/// For a message: the widget's class, name and text.
QString describe(const QWidget *widget);

} // namespace lightsout::test
