#include "core/storage/preferences.h"

namespace lightsout {

int Preferences::get(const NumberSetting &setting) const
{
    bool valid = false;
    const int value = m_settings.value(setting.key).toInt(&valid);
    return valid && value >= setting.lowest && value <= setting.highest ? value : setting.fallback;
}

} // namespace lightsout
