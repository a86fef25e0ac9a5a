#include "ui/shell/latin_keys.h"

#include <QCoreApplication>

#include <string_view>

namespace lightsout {
namespace {

/// The character in this key's place on a US keyboard, or a space.
char usCharacterOf(const QKeyEvent &press)
{
    constexpr std::string_view byScanCode =
        "  1234567890    QWERTYUIOP[]  ASDFGHJKL;'   ZXCVBNM,./";
#ifdef Q_OS_WIN
    const quint32 code = press.nativeScanCode();
#else
    // X11 and Wayland count from 8. macOS gives no scan codes, and maps shortcuts by itself.
    const quint32 code = press.nativeScanCode() - 8;
#endif
    return code < byScanCode.size() ? byScanCode[code] : ' ';
}

} // namespace

bool resendAsLatinKey(QObject *receiver, const QKeyEvent &press)
{
    const char key = usCharacterOf(press);
    const auto own = char32_t(press.key());
    const bool needsIt = QChar::isDigit(key)
                             ? press.modifiers() == Qt::ControlModifier
                             : QChar::isLetter(own) && QChar::script(own) != QChar::Script_Latin;
    if (key == ' ' || key == press.key() || !needsIt)
        return false;
    QKeyEvent latin(QEvent::KeyPress, key, press.modifiers(), press.text(), press.isAutoRepeat());
    QCoreApplication::sendEvent(receiver, &latin);
    return true;
}

} // namespace lightsout
