#include "core/parse/board_reader.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/parse/labels.h"
#include "core/parse/padding.h"
#include "core/parse/shape.h"
#include "core/parse/values.h"

namespace lightsout::parse {

namespace {

void checkTrimming(const Trimming &trimming, Size written, const Rows &rows)
{
    const auto &header = trimming.sizeHeader;
    if (header && header->size != written && header->size != Size{written.height, written.width}) {
        throw Refusal{
            .error = {Errors::tr("This reads as the size %1, but the rows below it make %2.")
                          .arg(sizeText(header->size), sizeText(written))},
            .place = header->text.data(),
            .fault = Refusal::Fault::WrongHeader};
    }
    if (trimming.columnLabels.value_or(written.width) != written.width)
        throw raggedRow(rows.list.front().source.text, written.width, *trimming.columnLabels);
}

BareBoard fillBoard(const Rows &rows, const Legend &legend, const Rules &rules)
{
    const Size size = rules.size;
    const bool isRagged = rules.tiling()->hasRaggedRows();
    BareBoard board{Design(rules), rules.darkBoard()};
    Cell cell;
    for (const Rows::Row &row : rows.list) {
        for (const Symbol symbol : rows.cellsOf(row)) {
            if (const int value = legend.values[symbol]; value == Legend::hole)
                board.rules.holes.insert(cell);
            else if (value == Legend::uncounted)
                board.rules.uncounted.insert(cell);
            else if (value != 0)
                board.lights.set(cell, value);
            ++cell.column;
            if (isRagged ? !rules.hasCell(cell) : cell.column == size.width)
                cell = {cell.row + 1, 0};
        }
    }
    if (!board.rules.uncounted.empty()
        && std::ssize(board.rules.uncounted) == board.rules.lightCount())
        refuse(rows.list.front().source.text, noLightCounts());
    return board;
}

BareBoard readTrimmed(const Trimming &trimming, const std::vector<StatedSymbol> &stated,
                      const ReadOptions &options)
{
    Rows rows = readCells(trimming.segments, options);
    dropPadding(rows, trimming, options);
    if (rows.list.empty())
        throw Refusal{noBoard()};
    if (options.board)
        keepBoard(rows, *options.board);
    const std::optional<int> side = hexagonSideOf(rows, options);
    const Size written =
        side ? infoOf(Shape::Hexagon).sizeOfSide(*side) : rectangleOf(rows, options);
    checkTrimming(trimming, written, rows);

    const Legend legend = legendOf(rows, options);
    checkLegend(stated, legend, options);

    const int states = options.rules.chosenStates().value_or(2);
    if (side) {
        if (const auto error = checkDimensions(Shape::Hexagon, {*side, 1}))
            throw Refusal{*error, rows.list.front().source.text.data(), false,
                          Refusal::Fault::TooLarge};
        return fillBoard(rows, legend,
                         withStates(rulesOfShape(Shape::Hexagon, {*side, 1}), states));
    }
    const Size size = settleSize(rows, options, trimming.sizeHeader.has_value());
    const bool isClassic = !legend.hasHoles && options.rules.isClassic()
                           && (!options.isGoal || std::ranges::count(rows.symbols, anyValue) == 0);
    if (const auto error = checkLimits(size, isClassic, options.longestSide))
        throw Refusal{.error = *error, .fault = Refusal::Fault::TooLarge};
    return fillBoard(rows, legend, {.size = size, .states = states});
}

/// Whether taking the header or the labels away has shown the real fault.
bool explainsBetter(const Trimming &trimming, const Refusal &refusal, const Refusal &earlier)
{
    using enum Refusal::Fault;
    if (earlier.fault == DigitTooHigh)
        return false;
    // A header that could be a row of cells is more likely to be that.
    if (const auto &header = trimming.sizeHeader) {
        const bool isPackedRow = earlier.fault == RaggedRow && earlier.rowWidth > 1
                                 && std::ssize(header->text) == earlier.rowWidth;
        if (isPackedRow || header->text.find_first_not_of(u"01 \t,;") == Text::npos)
            return false;
    }
    const bool isInLaterLine = earlier.place && refusal.place > earlier.place
                               && holdsAnyOf({earlier.place, refusal.place}, u"\r\n");
    return refusal.fault == WrongHeader || isInLaterLine;
}

/// Tries each way to take labels away, and throws the refusal that explains the fault best.
BareBoard readAnyTrimming(const Segments &segments, const ReadOptions &options)
{
    std::optional<Refusal> best;
    for (const Trimming &trimming : trimmingsOf(segments)) {
        try {
            return readTrimmed(trimming, segments.legend, options);
        } catch (const Refusal &refusal) {
            if (refusal.fault == Refusal::Fault::Ambiguous
                || refusal.fault == Refusal::Fault::TooLarge)
                throw;
            if (!best || explainsBetter(trimming, refusal, *best))
                best = refusal;
        }
    }
    throw Refusal(*best);
}

bool hasArrow(const Segment &segment)
{
    return holdsAnyOf(segment.text.substr(0, judgedLength), u"↑→↓←⬆➡⬇⬅");
}

} // namespace

BareBoard readBoard(const Segments &segments, ReadOptions options)
{
    RuleChoice &choice = options.rules;
    if (choice.chosenStateNames().isEmpty() && choice.chosenStates().value_or(4) == 4
        && std::ranges::any_of(segments.list, hasArrow)) {
        choice.stateNames = {"↑", "→", "↓", "←"};
        choice.states = 4;
    }
    BareBoard board = readAnyTrimming(segments, options);
    board.appearance.stateNames = choice.chosenStateNames();
    board.appearance.arrows = areDirections(board.appearance.stateNames);
    return board;
}

} // namespace lightsout::parse
