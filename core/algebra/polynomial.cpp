#include "core/algebra/polynomial.h"

#include "core/base/cpu_dispatch.h"
#include "core/board/packed_rows.h"

#include <algorithm>
#include <bit>
#include <utility>

#ifdef LIGHTSOUT_HAS_WIDE_PATH
#include <immintrin.h>
#endif

namespace lightsout {

namespace {

using Word = Board::Word;

#ifdef LIGHTSOUT_HAS_WIDE_PATH
LIGHTSOUT_WIDE void addWordProductWide(Word *target, std::span<const Word> words, Word factor)
{
    const __m128i multiplier = _mm_cvtsi64_si128(std::int64_t(factor));
    const auto pairAt = [](const Word *place) { return reinterpret_cast<const __m128i *>(place); };
    __m128i odd = _mm_setzero_si128();
    std::size_t i = 0;
    for (; i + 1 < words.size(); i += 2) {
        const __m128i pair = _mm_loadu_si128(pairAt(&words[i]));
        const __m128i earlier = std::exchange(odd, _mm_clmulepi64_si128(pair, multiplier, 1));
        const __m128i product =
            _mm_clmulepi64_si128(pair, multiplier, 0) ^ _mm_alignr_epi8(odd, earlier, 8);
        _mm_storeu_si128(reinterpret_cast<__m128i *>(target + i),
                         _mm_loadu_si128(pairAt(target + i)) ^ product);
    }
    target[i] ^= Word(_mm_extract_epi64(odd, 1));
    if (i < words.size()) {
        const __m128i product =
            _mm_clmulepi64_si128(_mm_cvtsi64_si128(std::int64_t(words[i])), multiplier, 0);
        target[i] ^= Word(_mm_cvtsi128_si64(product));
        target[i + 1] ^= Word(_mm_extract_epi64(product, 1));
    }
}
#endif

/// Adds a product without carries. The target has one word more than `words`, which is not empty.
void addWordProduct(Word *__restrict target, std::span<const Word> words, Word factor)
{
#ifdef LIGHTSOUT_HAS_WIDE_PATH
    if (usesWideInstructions()) {
        addWordProductWide(target, words, factor);
        return;
    }
#endif
    for (; factor != 0; factor &= factor - 1) {
        const int shift = std::countr_zero(factor);
        target[0] ^= words[0] << shift;
        for (std::size_t i = 1; i < words.size(); ++i)
            target[i] ^= words[i] << shift | words[i - 1] >> 1 >> (63 - shift);
        target[words.size()] ^= words.back() >> 1 >> (63 - shift);
    }
}

/// Reverses every group of 2 * half bits.
template <int Half>
Word mirrored(Word word)
{
    if constexpr (Half > 1)
        word = mirrored<Half / 2>(word);
    return withGroupsSwapped(word, Half);
}

// For m a power of two, f(m + j) = x^m f(j) + f(m - 2 - j). So to turn a row into powers of x, add
// the mirror image of its upper half to the lower one, and go on in both halves. Each step undoes
// itself, and the way back takes them in the other order.
template <int Half>
void foldWithinWords(std::vector<Word> &words, bool toPowers)
{
    if constexpr (Half > 0) {
        if (!toPowers)
            foldWithinWords<Half / 2>(words, toPowers);
        const Word low = lowGroups(Half);
        for (Word &word : words)
            word ^= mirrored<Half>(word & ~low) >> 1 & low;
        if (toPowers)
            foldWithinWords<Half / 2>(words, toPowers);
    }
}

void foldWords(std::vector<Word> &words, std::size_t half)
{
    for (std::size_t middle = half; middle < words.size(); middle += 2 * half) {
        for (std::size_t j = 0; j < half && middle + j < words.size(); ++j) {
            const Word image = mirrored<32>(words[middle + j]);
            words[middle - 1 - j] ^= image >> 1;
            if (j + 1 < half)
                words[middle - 2 - j] ^= image << 63;
        }
    }
}

Polynomial fromColumns(std::vector<Word> words)
{
    for (std::size_t half = std::bit_floor(words.size()); half > 0; half /= 2)
        foldWords(words, half);
    foldWithinWords<32>(words, true);
    return Polynomial(std::move(words));
}

} // namespace

Polynomial::Polynomial(std::vector<Word> words) : m_words(std::move(words))
{
    trim();
}

Polynomial Polynomial::ofColumn(int index)
{
    std::vector<Word> words(index / 64 + 1);
    words.back() = Word{1} << (index % 64);
    return fromColumns(std::move(words));
}

Polynomial Polynomial::ofRow(const Board &row)
{
    return fromColumns({row.rowWords(0).begin(), row.rowWords(0).end()});
}

Board Polynomial::toRow(int width) const
{
    std::vector<Word> words = m_words;
    foldWithinWords<32>(words, false);
    for (std::size_t half = 1; half < words.size(); half *= 2)
        foldWords(words, half);
    Board row({width, 1});
    std::ranges::copy(words, row.writableRow(0).begin());
    return row;
}

int Polynomial::degree() const
{
    return isZero() ? -1 : int(m_words.size()) * 64 - 1 - std::countl_zero(m_words.back());
}

// For m a power of two, (x + 1)^m = x^m + 1.
Polynomial Polynomial::atXPlusOne() const
{
    std::vector<Word> words = m_words;
    for (int half = 1; half < 64; half *= 2) {
        const Word low = lowGroups(half);
        for (Word &word : words)
            word ^= word >> half & low;
    }
    for (std::size_t half = 1; half < words.size(); half *= 2) {
        for (std::size_t i = half; i < words.size(); i = (i + 1) | half)
            words[i - half] ^= words[i];
    }
    return Polynomial(std::move(words));
}

void Polynomial::addProduct(const Polynomial &a, const Polynomial &b)
{
    const bool aIsShorter = a.degree() < b.degree();
    const std::vector<Word> &shorter = aIsShorter ? a.m_words : b.m_words;
    const std::vector<Word> &longer = aIsShorter ? b.m_words : a.m_words;
    m_words.resize(std::max(m_words.size(), shorter.size() + longer.size()));
    for (std::size_t i = 0; i < shorter.size(); ++i)
        addWordProduct(&m_words[i], longer, shorter[i]);
    trim();
}

// Long division, with 64 places of the quotient at a time. Those depend on the top words alone.
void Polynomial::divide(const Polynomial &divisor, Polynomial &quotient)
{
    const int excess = degree() - divisor.degree();
    quotient.m_words.assign(excess < 0 ? 0 : excess / 64 + 1, 0);
    const Word divisorTop = divisor.wordFrom(divisor.degree() - 63);
    m_words.push_back(0);
    for (std::size_t place = quotient.m_words.size(); place-- > 0;) {
        Word &digits = quotient.m_words[place];
        for (Word top = wordFrom(divisor.degree() + int(place) * 64); top != 0;) {
            const int zeros = std::countl_zero(top);
            digits |= Word{1} << (63 - zeros);
            top ^= divisorTop >> zeros;
        }
        addWordProduct(&m_words[place], divisor.m_words, digits);
    }
    trim();
}

Polynomial operator*(const Polynomial &a, const Polynomial &b)
{
    Polynomial product;
    product.addProduct(a, b);
    return product;
}

Polynomial operator/(Polynomial a, const Polynomial &b)
{
    Polynomial quotient;
    a.divide(b, quotient);
    return quotient;
}

Polynomial operator%(Polynomial a, const Polynomial &b)
{
    Polynomial quotient;
    a.divide(b, quotient);
    return a;
}

Polynomial::Word Polynomial::wordFrom(int lowest) const
{
    if (lowest < 0)
        return m_words.front() << -lowest;
    const auto at = [this](std::size_t index) {
        return index < m_words.size() ? m_words[index] : 0;
    };
    return at(lowest / 64) >> (lowest % 64) | at(lowest / 64 + 1) << 1 << (63 - lowest % 64);
}

void Polynomial::trim()
{
    while (!m_words.empty() && m_words.back() == 0)
        m_words.pop_back();
}

CommonDivisor commonDivisorOf(Polynomial a, Polynomial b)
{
    Polynomial factorOfA({1});
    Polynomial factorOfB;
    Polynomial quotient;
    while (!b.isZero()) {
        a.divide(b, quotient);
        factorOfA.addProduct(quotient, factorOfB);
        std::swap(a, b);
        std::swap(factorOfA, factorOfB);
    }
    return {std::move(a), std::move(factorOfA)};
}

} // namespace lightsout
