#pragma once

#include <QKeyEvent>

namespace lightsout {

/// Lets shortcuts work where the layout has no Latin letters, as in Russian, or hides its digits
/// behind Shift, as AZERTY does. It sends such a key press again as the key in that place on a US
/// keyboard, with its text unchanged. Returns whether it did.
bool resendAsLatinKey(QObject *receiver, const QKeyEvent &press);

} // namespace lightsout
