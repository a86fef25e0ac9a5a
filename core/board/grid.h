#pragma once

#include <cstdint>
#ifndef Q_MOC_RUN // the moc of Qt 6.4 cannot parse this header
#include <ranges>
#endif

namespace lightsout {

/// A place on the board, counted from 0 at the top left. Cells sort in reading order.
struct Cell
{
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell &) const = default;
};

struct Size
{
    int width = 0;
    int height = 0;

    bool operator==(const Size &) const = default;

    std::int64_t cellCount() const { return std::int64_t{width} * height; }

    bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < height && cell.column >= 0 && cell.column < width;
    }

    /// The cell's number in reading order. Only for boards whose cells an int can count.
    int indexOf(Cell cell) const { return cell.row * width + cell.column; }
    Cell cellAt(std::int64_t index) const { return {int(index / width), int(index % width)}; }

    /// Every cell, in reading order.
    auto cells() const
    {
        return std::views::iota(std::int64_t{0}, cellCount())
               | std::views::transform([*this](std::int64_t index) { return cellAt(index); });
    }
};

/// The most lights that a board may have under any rules, and the most levers.
constexpr int maxCells = 2500;
/// Under classic rules it may have more, with sides up to these.
constexpr int longestSideInWindow = 1000;
constexpr int longestSideOnCommandLine = 100'000;

constexpr int maxStates = 36;
/// Up to here every value is a digit. Pictures have no more looks than this.
constexpr int maxDigitStates = 10;

/// A value as one character: 0 to 9, and then a to z.
constexpr char digitOf(int value)
{
    return char(value < maxDigitStates ? '0' + value : 'a' + value - maxDigitStates);
}

/// Negative for any other character.
constexpr int valueOfDigit(char32_t digit)
{
    if (digit >= 'a' && digit <= 'z')
        return int(digit - 'a') + maxDigitStates;
    return digit >= '0' && digit <= '9' ? int(digit - '0') : -1;
}

} // namespace lightsout
