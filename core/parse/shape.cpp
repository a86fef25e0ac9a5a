#include "core/parse/shape.h"

#include "core/board/sizes.h"
#include "core/parse/questions.h"

#include <algorithm>
#include <cmath>

namespace lightsout::parse {

namespace {

/// The rows at which a board could start, the first one included.
std::vector<std::size_t> boardStarts(const Rows &rows)
{
    const auto later = std::span(rows.list).subspan(1);
    const bool doubleSpaced = std::ranges::none_of(
        later, [](const Rows::Row &row) { return row.source.gap == Gap::None; });
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 1; i < rows.list.size(); ++i) {
        const Gap gap = rows.list[i].source.gap;
        if (gap == Gap::Boundary || (gap == Gap::BlankLine && !doubleSpaced))
            starts.push_back(i);
    }
    return starts;
}

} // namespace

void keepBoard(Rows &rows, int index)
{
    std::vector<std::size_t> starts = boardStarts(rows);
    if (index >= std::ssize(starts))
        throw Refusal{noBoard()};
    starts.push_back(rows.list.size());
    const auto board =
        std::span(rows.list).subspan(starts[index], starts[index + 1] - starts[index]);
    rows.list = {board.begin(), board.end()};
}

std::optional<int> hexagonSideOf(const Rows &rows, const ReadOptions &options)
{
    const int first = rows.list.front().width;
    const int count = int(rows.list.size());
    if (count == 1 && options.rules.chosenShape() == Shape::Hexagon) {
        const int side = int(std::lround(0.5 + std::sqrt(first / 3.0)));
        if (side >= shortestSide && 3 * side * (side - 1) + 1 == first)
            return side;
    }
    if (first < shortestSide || count != 2 * first - 1 || boardStarts(rows).size() > 1)
        return std::nullopt;
    for (int row = 0; row < count; ++row) {
        if (rows.list[row].width != first + std::min(row, count - 1 - row))
            return std::nullopt;
    }
    return first;
}

Size rectangleOf(const Rows &rows, const ReadOptions &options)
{
    const int width = rows.list.front().width;
    const auto odd = std::ranges::find_if(
        rows.list, [width](const Rows::Row &row) { return row.width != width; });
    if (odd == rows.list.end())
        return {width, int(rows.list.size())};

    const std::vector<std::size_t> starts = boardStarts(rows);
    const auto next = std::ranges::upper_bound(starts, std::size_t(odd - rows.list.begin()));
    const auto boardEnd =
        next == starts.end() ? rows.list.end() : rows.list.begin() + std::ptrdiff_t(*next);
    if (next[-1] == std::size_t(odd - rows.list.begin())
        && std::all_of(odd, boardEnd,
                       [&](const Rows::Row &row) { return row.width == odd->width; })) {
        Question question = questions::whichBoard(options, int(starts.size()));
        question.cause = {
            Errors::tr("There seems to be more than one board, or else a row of another length.")};
        // It is not Ambiguous: the first "board" may yet turn out to be a header.
        throw Refusal{.error = question.cause,
                      .place = rows.list[starts[1]].source.text.data(),
                      .question = question};
    }
    // If the first row stands alone against all the others, it is the one to name.
    const auto others = std::ranges::count(rows.list, odd->width, &Rows::Row::width);
    const Rows::Row &named =
        others > 1 && others + 1 == std::ssize(rows.list) ? rows.list.front() : *odd;
    Refusal ragged =
        raggedRow(named.source.text, named.width, named.width == width ? odd->width : width);
    ragged.namesColumn = !named.startsSegment;
    throw Refusal(ragged);
}

Size settleSize(const Rows &rows, const ReadOptions &options, bool hasSizeHeader)
{
    const Size written = rectangleOf(rows, options);
    const Preset *preset = options.rules.preset;
    std::optional<Size> wanted = options.size;
    if (!wanted && preset && written == Size{int(preset->rules.size.cellCount()), 1})
        wanted = preset->rules.size;
    if (written == wanted
        || (wanted && written.height == 1 && written.width == wanted->cellCount()))
        return *wanted;

    if (const std::vector<std::size_t> starts = boardStarts(rows); starts.size() > 1) {
        std::vector<Size> sizes{written};
        if (rows.emptyInnerRows > 0)
            sizes.push_back({written.width, written.height + rows.emptyInnerRows});
        throw asking(
            questions::oneOrSeveral(options, int(starts.size()), sizes,
                                    starts.size() == 2 && 2 * starts[1] == rows.list.size()),
            rows.list[starts[1]].source.text.data());
    }
    if (wanted)
        throw Refusal{wrongSize(written, *wanted)};
    const bool isStrip =
        hasSizeHeader || options.rowIsStrip || (preset && preset->rules.size.height == 1);
    const int side = int(std::lround(std::sqrt(written.width)));
    if (written.height == 1 && !isStrip && side >= 3 && side * side == written.width)
        throw asking(questions::stripOrSquare(options, {side, side}));
    return written;
}

} // namespace lightsout::parse
