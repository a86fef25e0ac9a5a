#include "core/parse/padding.h"

#include "core/parse/questions.h"

#include <algorithm>
#include <bitset>

namespace lightsout::parse {

namespace {

using Row = Rows::Row;

/// If the row is all empty cells, or all one kind of dash, that symbol.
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

/// How a board is written, judged by the rows that are not all filler.
struct Style
{
    std::optional<Row> model;
    std::bitset<symbolCount> used;
    bool leavesDarkEmpty = false;
    bool spellsOutDark = false;
};

Style styleOf(const Rows &rows)
{
    Style style;
    for (const Row &row : rows.list) {
        if (fillerOf(rows, row))
            continue;
        style.model = style.model.value_or(row);
        for (const Symbol symbol : rows.cellsOf(row))
            style.used.set(symbol);
    }
    style.leavesDarkEmpty = style.used[emptyCell];
    style.used.reset(emptyCell);
    // Of two symbols other than digits, one is off.
    style.spellsOutDark =
        style.used.count() > 1 && (style.used << (symbolCount - emptyCell)).none();
    for (Symbol symbol = 0; symbol < symbolCount; ++symbol)
        style.spellsOutDark |= style.used[symbol] && meaningOf(symbol) == Meaning::Off;
    return style;
}

/// Removes the rows for which `gapFor` gives a gap, and passes that gap on to the next row.
template <typename GapFor>
void removeRows(Rows &rows, GapFor gapFor)
{
    std::vector<Row> kept;
    Gap gap = Gap::None;
    for (std::size_t i = 0; i < rows.list.size(); ++i) {
        const std::optional<Gap> left = gapFor(i);
        gap = std::max({gap, rows.list[i].source.gap, left.value_or(Gap::None)});
        if (!left) {
            kept.push_back(rows.list[i]);
            kept.back().source.gap = std::exchange(gap, Gap::None);
        }
    }
    rows.list = std::move(kept);
}

/// Drops the lines of dashes or of empty cells that cannot be rows of this board.
void dropDrawnLines(Rows &rows, const Style &style, bool hadColumnLabels,
                    const ReadOptions &options)
{
    removeRows(rows, [&](std::size_t i) -> std::optional<Gap> {
        const Row &row = rows.list[i];
        const std::optional<Symbol> filler = fillerOf(rows, row);
        const std::optional<Row> &model = style.model;
        const bool foreign = filler && style.spellsOutDark && !style.used[*filler];
        const bool fits = model && row.width == model->width;
        bool drawn = false;
        if (filler == emptyCell) {
            if (row.separator == '\t' && (!fits || model->separator != '\t'))
                return Gap::BlankLine;
            drawn = foreign && (!fits || (i == 0 && isRuledOff(rows, style.used)));
        } else if (filler && model) {
            const bool rulesTable =
                row.separator == '|'
                && (hadColumnLabels ? i == 0
                                    : i <= 1 && !style.used[*filler]
                                          && (style.spellsOutDark || style.leavesDarkEmpty));
            const bool underlines = row.source.titleLength == std::size_t(row.width);
            const bool standsOut = foreign || underlines
                                   || (model->bordered
                                       && (!row.bordered || row.separator != model->separator
                                           || row.width > model->width + 1));
            drawn = rulesTable
                    || (standsOut && row.width >= 3
                        && (!fits || (foreign && (underlines || row.bordered))));
            // Under a title of its own length, it could be a dark row as well.
            if (const Size all{row.width, int(rows.list.size())}; !drawn && underlines && i == 0) {
                if (!options.size)
                    throw asking(questions::darkOrUnderline(options, all), row.source.text.data());
                drawn = options.size->height < all.height;
            }
        }
        return drawn ? std::optional(Gap::None) : std::nullopt;
    });
}

/// A spreadsheet of one column saves an empty cell as a blank line. Turns those into rows, unless
/// the board has a symbol for off and is simply double-spaced.
void addBlankLinesAsCells(Rows &rows, const Style &style, int blankLinesBelow)
{
    const auto isPlainCell = [](const Row &row) {
        return row.width == 1 && row.startsSegment && !row.bordered;
    };
    const auto followsOneBlank = [](const Row &row) { return row.source.blankLines == 1; };
    if (rows.list.size() < 2 || !std::ranges::all_of(rows.list, isPlainCell)
        || (style.spellsOutDark
            && std::ranges::all_of(rows.list | std::views::drop(1), followsOneBlank)))
        return;

    std::vector<Row> all;
    const auto addEmptyRows = [&](int count, Text place) {
        all.insert(all.end(), std::clamp<std::ptrdiff_t>(2 * maxCells - std::ssize(all), 0, count),
                   {.source = {place}, .first = rows.symbols.size(), .width = 1});
    };
    for (Row row : rows.list) {
        addEmptyRows(row.source.blankLines, row.source.text);
        row.source.gap = row.source.gap == Gap::Boundary ? Gap::Boundary : Gap::None;
        all.push_back(row);
    }
    addEmptyRows(blankLinesBelow, rows.list.back().source.text);
    rows.symbols.push_back(emptyCell);
    rows.list = std::move(all);
}

/// The empty lines at the two ends of a board's rows, or of its columns.
struct Margins
{
    int length = 0;
    int before = 0;
    int after = 0;

    int filledLength() const { return length - before - after; }

    /// How many lines to drop at the start so that this many remain. Empty if that cannot be had,
    /// or in more than one way.
    std::optional<int> skipFor(int wanted) const
    {
        const int fewest = std::max(0, length - wanted - after);
        return fewest == std::min(before, length - wanted) ? std::optional(fewest) : std::nullopt;
    }
};

Margins rowMargins(const Rows &rows)
{
    const auto isFilled = [&](const Row &row) { return fillerOf(rows, row) != emptyCell; };
    const auto backward = rows.list | std::views::reverse;
    return {int(rows.list.size()),
            int(std::ranges::find_if(rows.list, isFilled) - rows.list.begin()),
            int(std::ranges::find_if(backward, isFilled) - backward.begin())};
}

Margins columnMargins(const Rows &rows, int width)
{
    Margins margins{width, width, width};
    for (const Row &row : rows.list) {
        margins.before = std::min(margins.before, emptyCellsAtStart(rows.cellsOf(row)));
        margins.after =
            std::min(margins.after, emptyCellsAtStart(rows.cellsOf(row) | std::views::reverse));
    }
    return margins;
}

/// Drops trailing separators, and the tabs or empty columns before the first cell.
void dropEmptyColumns(Rows &rows, int width)
{
    const Margins margins = columnMargins(rows, width);
    const bool even = std::ranges::count(rows.list, width, &Row::width) == std::ssize(rows.list);
    for (Row &row : rows.list) {
        const int ownLeft = emptyCellsAtStart(rows.cellsOf(row));
        const int ownRight = emptyCellsAtStart(rows.cellsOf(row) | std::views::reverse);
        const bool shared = even || ownLeft == row.width;
        const int front = shared || row.separator != '\t' ? margins.before : ownLeft;
        row.first += front;
        row.width -= front + (shared ? margins.after : ownRight);
    }
}

void keepRows(Rows &rows, int skip, int count)
{
    rows.list = {rows.list.begin() + skip, rows.list.begin() + skip + count};
}

/// For a board with a symbol for off. An empty row inside it may end one board of several.
void dropEmptyLines(Rows &rows, int width, const ReadOptions &options)
{
    const Margins margins = rowMargins(rows);
    const std::optional<int> skip =
        options.size ? margins.skipFor(options.size->height) : std::nullopt;
    if (skip) {
        keepRows(rows, *skip, options.size->height);
    } else {
        keepRows(rows, margins.before, margins.filledLength());
        removeRows(rows, [&](std::size_t i) {
            return fillerOf(rows, rows.list[i]) == emptyCell ? std::optional(Gap::Boundary)
                                                             : std::nullopt;
        });
        rows.emptyInnerRows = margins.filledLength() - int(rows.list.size());
    }
    dropEmptyColumns(rows, width);

    const Size size{rows.list.front().width, int(rows.list.size())};
    for (int column = 0; column < size.width && size.height > 1 && !options.size; ++column) {
        if (std::ranges::all_of(rows.list, [&](const Row &row) {
                return row.width == size.width && rows.cellsOf(row)[column] == emptyCell;
            }))
            throw asking(questions::darkOrGap(options, size), rows.list.front().source.text.data());
    }
}

/// For a board whose dark lights are empty cells.
void settleMargins(Rows &rows, int width, const Trimming &trimming, const ReadOptions &options)
{
    if (trimming.sizeHeader
        || std::ranges::count(rows.list, width, &Row::width) < std::ssize(rows.list))
        return;
    const Margins vertical =
        trimming.hasRowLabels ? Margins{int(rows.list.size())} : rowMargins(rows);
    const Margins horizontal = trimming.columnLabels ? Margins{width} : columnMargins(rows, width);
    const auto isSettledBy = [&](Size size) {
        return horizontal.skipFor(size.width) && vertical.skipFor(size.height);
    };
    const Size written{width, vertical.length};
    const Size filled{horizontal.filledLength(), vertical.filledLength()};

    if (options.size && isSettledBy(*options.size)) {
        keepRows(rows, *vertical.skipFor(options.size->height), options.size->height);
        for (Row &row : rows.list) {
            row.first += *horizontal.skipFor(options.size->width);
            row.width = options.size->width;
        }
        return;
    }

    // A square is taken as written if only outer columns are empty, and so is a low strip.
    const bool doubtfulColumns =
        filled.width < width && width != written.height && written.height >= 3;
    if (options.size || (filled.height == written.height && !doubtfulColumns))
        return;
    std::vector<Size> sizes{filled};
    const auto offer = [&](Size size) {
        if (isSettledBy(size) && std::ranges::count(sizes, size) == 0)
            sizes.push_back(size);
    };
    for (int side = filled.width; side <= std::min(width, filled.width + 4); ++side)
        offer({side, side});
    offer({width, filled.height});
    offer(written);
    throw asking(questions::darkOrPadding(options, sizes),
                 rows.list[vertical.before > 0 || vertical.after == 0 ? 0 : filled.height]
                     .source.text.data());
}

} // namespace

void dropPadding(Rows &rows, const Trimming &trimming, const ReadOptions &options)
{
    const Style style = styleOf(rows);
    dropDrawnLines(rows, style, trimming.columnLabels.has_value(), options);
    if (!style.model)
        return;
    addBlankLinesAsCells(rows, style, trimming.blankLinesBelow);
    if (!style.spellsOutDark)
        settleMargins(rows, style.model->width, trimming, options);
    else if (trimming.hasRowLabels)
        dropEmptyColumns(rows, style.model->width);
    else
        dropEmptyLines(rows, style.model->width, options);
}

} // namespace lightsout::parse
