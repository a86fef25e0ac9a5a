#pragma once

#include <atomic>

#if defined(__GNUC__) && defined(__x86_64__)
#define LIGHTSOUT_HAS_WIDE_PATH
#define LIGHTSOUT_WIDE __attribute__((target("avx2,bmi2,popcnt,pclmul")))
#endif

namespace lightsout {

// The programs are built for any processor of their kind. Inner loops are compiled a second time
// for AVX2, and the choice is made when they run.

/// Tests and the benchmark turn it off, to cover both paths.
inline std::atomic<bool> wideInstructionsAllowed = true;

inline bool usesWideInstructions()
{
#ifdef LIGHTSOUT_HAS_WIDE_PATH
    static const bool available = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")
                                  && __builtin_cpu_supports("popcnt")
                                  && __builtin_cpu_supports("pclmul");
    return available && wideInstructionsAllowed.load(std::memory_order_relaxed);
#else
    return false;
#endif
}

#ifdef LIGHTSOUT_HAS_WIDE_PATH
template <typename Work>
LIGHTSOUT_WIDE __attribute__((flatten)) auto callWide(const Work &work)
{
    return work();
}
#endif

/// Calls `work`, with all that it inlines compiled for the widest instructions there are.
template <typename Work>
auto withWidestInstructions(const Work &work)
{
#ifdef LIGHTSOUT_HAS_WIDE_PATH
    if (usesWideInstructions())
        return callWide(work);
#endif
    return work();
}

} // namespace lightsout
