#pragma once

#include "core/search/score_lister.h"

#include <array>

namespace lightsout {

/// The first `count` basis vectors.
std::vector<PatternSet> singlePatterns(int count);
/// The sum of the directions whose bit is set in the number.
PatternSet sumOf(std::span<const PatternSet> directions, std::uint64_t number);

/// A basis of the quiet patterns, split by whether they change one class of buttons.
struct ClassSpace
{
    ClassSpace(std::span<const Tally> tallies, int patternCount);

    /// Each sum of these is another choice for the class.
    std::vector<PatternSet> directions;
    /// These leave the class alone.
    std::vector<PatternSet> kernel;
};

/// Joins a choice for one class and a choice for another into patterns that make both. That is
/// possible if their keys are equal, and the patterns are then the sum of their parts.
class ClassPair
{
public:
    ClassPair(const ClassSpace &first, const ClassSpace &second);

    PatternSet keyOf(PatternSet choice) const { return sumOf(m_keys, choice); }
    PatternSet partOfFirst(PatternSet choice) const { return choice ^ partOfSecond(choice); }
    PatternSet partOfSecond(PatternSet choice) const { return sumOf(m_inFirstKernel, choice); }
    /// These leave both classes alone, so any sum of them may be added.
    const std::vector<PatternSet> &free() const { return m_free; }

private:
    /// For each basic pattern, its component outside both kernels, and that in the first kernel.
    std::array<PatternSet, 64> m_keys{};
    std::array<PatternSet, 64> m_inFirstKernel{};
    std::vector<PatternSet> m_free;
};

} // namespace lightsout
