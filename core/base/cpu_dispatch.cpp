#include "core/base/cpu_dispatch.h"

#include <atomic>

namespace lightsout {

namespace {

std::atomic<bool> wideAllowed = true;

} // namespace

bool usesWideInstructions()
{
#ifdef LIGHTSOUT_HAS_WIDE_PATH
    static const bool available = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")
                                  && __builtin_cpu_supports("popcnt")
                                  && __builtin_cpu_supports("pclmul");
    return available && wideAllowed.load(std::memory_order_relaxed);
#else
    return false;
#endif
}

void allowWideInstructions(bool allowed)
{
    wideAllowed = allowed;
}

} // namespace lightsout
