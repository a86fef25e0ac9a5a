#include "core/parse/shape.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <utility>

namespace lightsout::parse {

namespace {

using Row = Rows::Row;

/// The symbol of a row of nothing but empty cells, or of one kind of dash.
std::optional<Symbol> fillerOf(const Rows &rows, const Row &row)
{
    const auto cells = rows.cellsOf(row);
    const Symbol first = cells.front();
    const bool filler = first == emptyCell || first == symbolOf('-') || first == symbolOf('_')
                        || first == symbolOf('~');
    return filler && std::ranges::count(cells, first) == row.width ? std::optional(first)
                                                                   : std::nullopt;
}

/// Whether the first row is the head of a Markdown table: it alone has a line under it.
bool isRuledOff(const Rows &rows, const std::bitset<symbolCount> &used)
{
    const std::vector<Row> &list = rows.list;
    if (list.size() < 2 || !list[0].bordered || list[0].source.afterDrawnLine)
        return false;
    return list[1].source.afterDrawnLine
           || (fillerOf(rows, list[1]) == symbolOf('-') && !used[*symbolOf('-')]);
}

int emptyCellsAtStart(const auto &cells)
{
    return int(std::ranges::find_if(cells, [](Symbol s) { return s != emptyCell; })
               - cells.begin());
}

/// Separators after the last cell, and tabs or empty columns before the first.
void dropEmptyMargins(Rows &rows, int width)
{
    int left = width;
    int right = width;
    bool even = true;
    for (const Row &row : rows.list) {
        left = std::min(left, emptyCellsAtStart(rows.cellsOf(row)));
        right = std::min(right, emptyCellsAtStart(rows.cellsOf(row) | std::views::reverse));
        even = even && row.width == width;
    }
    for (Row &row : rows.list) {
        const int ownLeft = emptyCellsAtStart(rows.cellsOf(row));
        const int ownRight = emptyCellsAtStart(rows.cellsOf(row) | std::views::reverse);
        const bool shared = even || ownLeft == row.width;
        const int front = shared || row.separator != '\t' ? left : ownLeft;
        row.first += front;
        row.width -= front + (shared ? right : ownRight);
    }
}

/// The rows at which a board could start, the first one included.
std::vector<std::size_t> boardStarts(const Rows &rows)
{
    const auto later = std::span(rows.list).subspan(1);
    const bool doubleSpaced =
        std::ranges::none_of(later, [](const Row &row) { return row.source.gap == Gap::None; });
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 1; i < rows.list.size(); ++i) {
        const Gap gap = rows.list[i].source.gap;
        if (gap == Gap::Boundary || (gap == Gap::BlankLine && !doubleSpaced))
            starts.push_back(i);
    }
    return starts;
}

Refusal severalBoards(const Rows &rows, const std::vector<std::size_t> &starts)
{
    return {{.kind = Error::Kind::SeveralBoards,
             .found = std::ssize(starts),
             .size = {rows.list.front().width, int(rows.list.size())}},
            rows.list[starts[1]].source.text.data()};
}

} // namespace

void dropPadding(Rows &rows, bool hadColumnLabels, std::optional<Size> wanted)
{
    std::bitset<symbolCount> used;
    std::optional<Row> model;
    for (const Row &row : rows.list) {
        if (fillerOf(rows, row))
            continue;
        model = model.value_or(row);
        for (const Symbol symbol : rows.cellsOf(row))
            used.set(symbol);
    }
    const bool leavesDarkEmpty = used[emptyCell];
    used.reset(emptyCell);
    bool spellsOutDark = used.count() > 1 && !used[1];
    for (Symbol symbol = 0; symbol < symbolCount; ++symbol)
        spellsOutDark = spellsOutDark || (used[symbol] && meaningOf(symbol) == Meaning::Off);

    std::vector<Row> kept;
    Gap gap = Gap::None;
    for (std::size_t i = 0; i < rows.list.size(); ++i) {
        Row row = rows.list[i];
        const std::optional<Symbol> filler = fillerOf(rows, row);
        const bool foreign = filler && spellsOutDark && !used[*filler];
        const bool fits = model && row.width == model->width;
        bool padding = false;
        if (filler == emptyCell) {
            const bool blank = row.separator == '\t' && (!fits || model->separator != '\t');
            const bool head = i == 0 && isRuledOff(rows, used);
            const int height =
                int(rows.list.size()) - (head && !rows.list[1].source.afterDrawnLine ? 1 : 0);
            if (head && !foreign && !wanted)
                throw Refusal{{.kind = Error::Kind::EmptyHead, .size = {row.width, height}},
                              row.source.text.data()};
            padding = blank || (foreign && !fits) || (head && (foreign || wanted->height < height));
            gap = std::max(gap, blank ? Gap::BlankLine : Gap::None);
        } else if (filler && model) {
            const bool rulesTable =
                row.separator == '|'
                && (hadColumnLabels
                        ? i == 0
                        : i <= 1 && !used[*filler] && (spellsOutDark || leavesDarkEmpty));
            const bool drawn = foreign || (model->bordered && !row.bordered)
                               || row.source.titleLength == std::size_t(row.width);
            padding = rulesTable || (!fits && drawn && row.width >= 3);
        }
        gap = std::max(gap, row.source.gap);
        if (!padding) {
            row.source.gap = std::exchange(gap, Gap::None);
            kept.push_back(row);
        }
    }
    rows.list = std::move(kept);
    if (spellsOutDark)
        dropEmptyMargins(rows, model->width);
}

void keepBoard(Rows &rows, int index)
{
    std::vector<std::size_t> starts = boardStarts(rows);
    if (index >= std::ssize(starts))
        throw Refusal{{Error::Kind::Empty}};
    starts.push_back(rows.list.size());
    const auto board =
        std::span(rows.list).subspan(starts[index], starts[index + 1] - starts[index]);
    rows.list = {board.begin(), board.end()};
}

Size rectangleOf(const Rows &rows)
{
    const int width = rows.list.front().width;
    const auto odd =
        std::ranges::find_if(rows.list, [width](const Row &row) { return row.width != width; });
    if (odd == rows.list.end())
        return {width, int(rows.list.size())};

    const std::vector<std::size_t> starts = boardStarts(rows);
    const auto next = std::ranges::upper_bound(starts, std::size_t(odd - rows.list.begin()));
    const auto boardEnd =
        next == starts.end() ? rows.list.end() : rows.list.begin() + std::ptrdiff_t(*next);
    if (next[-1] == std::size_t(odd - rows.list.begin())
        && std::all_of(odd, boardEnd, [&](const Row &row) { return row.width == odd->width; })) {
        Refusal several = severalBoards(rows, starts);
        several.error.size = {};
        throw several;
    }
    // If the first row stands alone against all the others, it is the one to name.
    const auto others = std::ranges::count(rows.list, odd->width, &Row::width);
    const Row &named = others > 1 && others + 1 == std::ssize(rows.list) ? rows.list.front() : *odd;
    throw Refusal{{.kind = Error::Kind::RaggedRow,
                   .found = named.width,
                   .expected = named.width == width ? odd->width : width},
                  named.source.text.data(),
                  !named.startsSegment};
}

Size settleSize(const Rows &rows, std::optional<Size> wanted, bool oneRowIsStrip)
{
    const Size written = rectangleOf(rows);
    if (written == wanted
        || (wanted && written.height == 1 && written.width == wanted->cellCount()))
        return *wanted;
    if (const std::vector<std::size_t> starts = boardStarts(rows); starts.size() > 1)
        throw severalBoards(rows, starts);
    if (wanted)
        throw Refusal{{.kind = Error::Kind::WrongSize, .size = written, .expectedSize = *wanted}};

    const int side = int(std::lround(std::sqrt(written.width)));
    if (written.height == 1 && !oneRowIsStrip && side >= 3 && side * side == written.width)
        throw Refusal{{.kind = Error::Kind::StripOrSquare, .size = {side, side}}};
    return written;
}

} // namespace lightsout::parse
