#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace lightsout {

/// A set of numbered lights. Unlike std::bitset, it can list its members.
template <int words>
class LightSet
{
public:
    static constexpr int capacity = 64 * words;

    bool has(int light) const { return (m_words[light / 64] >> light % 64 & 1) != 0; }
    void flip(int light) { m_words[light / 64] ^= std::uint64_t{1} << light % 64; }
    bool isEmpty() const { return *this == LightSet(); }

    int count() const
    {
        int sum = 0;
        for (const std::uint64_t word : m_words)
            sum += std::popcount(word);
        return sum;
    }

    /// Removes the lowest member and returns it; -1 if there is none.
    int takeFirst()
    {
        for (int i = 0; i < words; ++i) {
            if (const std::uint64_t word = m_words[i]) {
                m_words[i] &= word - 1;
                return 64 * i + std::countr_zero(word);
            }
        }
        return -1;
    }

    LightSet operator^(const LightSet &other) const
    {
        return combined(other, [](auto a, auto b) { return a ^ b; });
    }
    LightSet operator&(const LightSet &other) const
    {
        return combined(other, [](auto a, auto b) { return a & b; });
    }
    LightSet operator|(const LightSet &other) const
    {
        return combined(other, [](auto a, auto b) { return a | b; });
    }
    LightSet operator-(const LightSet &other) const
    {
        return combined(other, [](auto a, auto b) { return a & ~b; });
    }
    bool operator==(const LightSet &) const = default;

    struct Hash
    {
        std::size_t operator()(const LightSet &set) const noexcept
        {
            std::uint64_t hash = 0;
            for (const std::uint64_t word : set.m_words)
                hash = std::rotl((hash ^ word) * 0x9e37'79b9'7f4a'7c15, 29);
            return std::size_t(hash);
        }
    };

private:
    template <typename Operation>
    LightSet combined(const LightSet &other, Operation operation) const
    {
        LightSet result;
        for (int i = 0; i < words; ++i)
            result.m_words[i] = operation(m_words[i], other.m_words[i]);
        return result;
    }

    std::array<std::uint64_t, words> m_words{};
};

} // namespace lightsout
