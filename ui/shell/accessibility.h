#pragma once

namespace lightsout {

/// Tells Qt how screen readers are to see the widgets that paint themselves.
void installAccessibility();

} // namespace lightsout
