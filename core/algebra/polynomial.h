#pragma once

#include "core/board/board.h"

#include <vector>

namespace lightsout {

/// A polynomial in x over the integers modulo 2.
///
/// Let f(0) = 1, f(1) = x and f(k + 1) = x f(k) + f(k - 1). A row of lights stands for the sum of
/// f(i) over its lit columns i. Adding each light's left and right neighbour is then multiplying
/// by x, modulo f(width).
class Polynomial
{
public:
    using Word = Board::Word;

    Polynomial() = default;
    /// The coefficient of x^0 is the lowest bit.
    explicit Polynomial(std::vector<Word> words);

    /// f(index).
    static Polynomial ofColumn(int index);
    /// From a board of height 1.
    static Polynomial ofRow(const Board &row);
    /// The degree must be less than the width.
    Board toRow(int width) const;

    /// -1 for zero.
    int degree() const;
    bool isZero() const { return m_words.empty(); }
    /// With x + 1 in place of x.
    Polynomial atXPlusOne() const;

    void addProduct(const Polynomial &a, const Polynomial &b);
    /// Leaves the remainder here, and puts the quotient into the second argument.
    void divide(const Polynomial &divisor, Polynomial &quotient);

    friend Polynomial operator*(const Polynomial &a, const Polynomial &b);
    friend Polynomial operator/(Polynomial a, const Polynomial &b);
    friend Polynomial operator%(Polynomial a, const Polynomial &b);
    bool operator==(const Polynomial &) const = default;

private:
    /// The 64 coefficients from x^lowest up. Those below x^0 are 0.
    Word wordFrom(int lowest) const;
    void trim();

    /// The last one is never 0.
    std::vector<Word> m_words;
};

/// The greatest common divisor of a and b, and a factor with factor * a = divisor, modulo b.
struct CommonDivisor
{
    Polynomial divisor;
    Polynomial factor;
};

CommonDivisor commonDivisorOf(Polynomial a, Polynomial b);

} // namespace lightsout
