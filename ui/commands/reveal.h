#pragma once

#include <functional>

namespace lightsout {

struct Context;

/// Does something that shows the whole answer. In a scored game the player is asked first.
void revealThen(Context &context, const std::function<void()> &perform);

} // namespace lightsout
