#include "core/parse/board_reader.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/parse/labels.h"
#include "core/parse/padding.h"
#include "core/parse/prose.h"
#include "core/parse/shape.h"
#include "core/parse/state_names.h"
#include "core/parse/values.h"

// Reading has four stages, each in core/parse: find the segments that hold cells, split them into
// cells, make a rectangle of those, and give the symbols their values. The last three are tried on
// all the segments first, and then without what may be a size header or labels.

namespace lightsout {

namespace {

using parse::Refusal;

void checkTrimming(const parse::Trimming &trimming, Size written, const parse::Rows &rows)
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
        throw parse::raggedRow(rows.list.front().source.text, written.width,
                               *trimming.columnLabels);
}

BareBoard fillBoard(const parse::Rows &rows, const parse::Legend &legend, const Rules &rules)
{
    const Size size = rules.size;
    const bool hexagon = rules.shape == Shape::Hexagon;
    BareBoard board{rules.darkBoard(), rules};
    Cell cell;
    for (const parse::Rows::Row &row : rows.list) {
        for (const parse::Symbol symbol : rows.cellsOf(row)) {
            if (const int value = legend.values[symbol]; value == parse::Legend::hole)
                board.rules.holes.insert(cell);
            else if (value != 0)
                board.lights.set(cell, value);
            ++cell.column;
            if (hexagon ? !rules.hasCell(cell) : cell.column == size.width)
                cell = {cell.row + 1, 0};
        }
    }
    return board;
}

BareBoard readTrimmed(const parse::Trimming &trimming, const std::vector<parse::Text> &prose,
                      const ReadOptions &options)
{
    parse::Rows rows = parse::readCells(trimming.segments, options);
    parse::dropPadding(rows, trimming, options);
    if (rows.list.empty() && prose.empty())
        throw Refusal{noBoard()};
    if (rows.list.empty()) {
        throw Refusal{
            {Errors::tr("There are only words here, and no rows of lights such as 0 and 1."),
             Error::Kind::NoBoard},
            prose.front().data()};
    }
    if (options.board)
        parse::keepBoard(rows, *options.board);
    const std::optional<RegularShape> hexagon = parse::hexagonOf(rows, options);
    const Size written = hexagon ? hexagon->size() : parse::rectangleOf(rows, options);
    checkTrimming(trimming, written, rows);

    const parse::Legend legend = parse::legendOf(rows, options);
    for (const parse::Text line : prose) {
        parse::checkTitle(line, legend, options);
        if (parse::hidesRow(line, legend.used, written.width)) {
            throw Refusal{{Errors::tr("This line could be words, or a row that has been mistyped. "
                                      "Correct it, or take it away.")},
                          line.data()};
        }
    }

    const int states = options.rules.chosenStates().value_or(2);
    if (hexagon) {
        if (const auto error = checkDimensions(Shape::Hexagon, {hexagon->side, 1}))
            throw Refusal{*error, rows.list.front().source.text.data(), false,
                          Refusal::Fault::TooLarge};
        return fillBoard(rows, legend,
                         withStates(rulesOfShape(Shape::Hexagon, {hexagon->side, 1}), states));
    }
    const Size size = parse::settleSize(rows, options, trimming.sizeHeader.has_value());
    if (const auto error =
            checkLimits(size, !legend.hasHoles && options.rules.isClassic(), options.longestSide))
        throw Refusal{.error = *error, .fault = Refusal::Fault::TooLarge};
    return fillBoard(rows, legend, {.size = size, .states = states});
}

/// Whether taking the header or the labels away has shown the real fault.
bool explainsBetter(const parse::Trimming &trimming, const Refusal &refusal, const Refusal &earlier)
{
    using enum Refusal::Fault;
    if (earlier.fault == DigitTooHigh)
        return false;
    // A header that could be a row of cells is more likely to be that.
    if (const auto &header = trimming.sizeHeader) {
        const bool isPackedRow = earlier.fault == RaggedRow && earlier.rowWidth > 1
                                 && std::ssize(header->text) == earlier.rowWidth;
        if (isPackedRow || header->text.find_first_not_of(u"01 \t,;") == parse::Text::npos)
            return false;
    }
    return refusal.fault == WrongHeader
           || (refusal.error.line > earlier.error.line && earlier.error.line > 0);
}

/// Tries each way to take labels away, and throws the refusal that explains the fault best.
BareBoard readAnyTrimming(parse::Text text, const parse::Segments &segments,
                          const ReadOptions &options)
{
    std::optional<Refusal> best;
    for (const parse::Trimming &trimming : parse::trimmingsOf(segments)) {
        try {
            return readTrimmed(trimming, segments.prose, options);
        } catch (Refusal &refusal) {
            if (refusal.fault == Refusal::Fault::Ambiguous
                || refusal.fault == Refusal::Fault::TooLarge)
                throw;
            refusal.locateIn(text);
            if (!best || explainsBetter(trimming, refusal, *best))
                best = refusal;
        }
    }
    throw Refusal(*best);
}

} // namespace

Reading<BareBoard> readBoardText(parse::Text text, const ReadOptions &options)
{
    const QString withEmoji = parse::withEmojiForNames(text);
    if (!withEmoji.isNull())
        text = parse::textOf(withEmoji);
    ReadOptions inDigits = options;
    QString withDigits;
    try {
        const QStringList names = parse::stateNamesFor(text, options.rules);
        if (!names.isEmpty()) {
            withDigits = parse::withDigitsForStates(text, names);
            text = parse::textOf(withDigits);
            inDigits.rules.states = int(names.size());
        }
        const parse::Segments segments =
            parse::findSegments(text, inDigits.rules.chosenStates().value_or(2));
        BareBoard board = readAnyTrimming(text, segments, inDigits);
        board.passedOver = parse::linesPassedOver(text, segments);
        board.rules.stateNames = names;
        board.rules.arrows = areDirections(names);
        return board;
    } catch (Refusal &refusal) {
        refusal.locateIn(text);
        return refusal.question ? Reading<BareBoard>(*refusal.question) : refusal.error;
    }
}

} // namespace lightsout
