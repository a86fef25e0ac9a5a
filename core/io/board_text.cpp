#include "core/io/board_text.h"

#include "core/io/limits.h"
#include "core/parse/labels.h"
#include "core/parse/prose.h"
#include "core/parse/shape.h"
#include "core/parse/values.h"

#include <algorithm>

// Reading has four stages, each in core/parse: find the segments that hold cells, split them into
// cells, make a rectangle of those, and give the symbols their values. The last three are tried on
// all the segments first, and then without what may be a size header or labels.

namespace lightsout {

namespace {

using parse::Refusal;

void checkTrimming(const parse::Trimming &trimming, Size written, const parse::Rows &rows)
{
    if (const auto &header = trimming.sizeHeader) {
        if (header->size != written && header->size != Size{written.height, written.width}) {
            throw Refusal{
                {.kind = Error::Kind::WrongHeader, .size = written, .expectedSize = header->size},
                header->text.data()};
        }
    }
    if (trimming.columnLabels.value_or(written.width) != written.width) {
        throw Refusal{{.kind = Error::Kind::RaggedRow,
                       .found = written.width,
                       .expected = *trimming.columnLabels},
                      rows.list.front().source.text.data()};
    }
}

BareBoard fillBoard(const parse::Rows &rows, const parse::Legend &legend, Size size, int states)
{
    BareBoard board{Board(size, states)};
    Cell cell;
    for (const parse::Rows::Row &row : rows.list) {
        for (const parse::Symbol symbol : rows.cellsOf(row)) {
            if (const int value = legend.values[symbol]; value == parse::Legend::hole)
                board.holes.insert(cell);
            else if (value != 0)
                board.lights.set(cell, value);
            cell = cell.column + 1 < size.width ? Cell{cell.row, cell.column + 1}
                                                : Cell{cell.row + 1, 0};
        }
    }
    return board;
}

BareBoard readTrimmed(const parse::Trimming &trimming, const std::vector<parse::Text> &prose,
                      const ReadOptions &options)
{
    // There is room for some rows and cells that turn out to be padding.
    const int longestSide = 2 * std::max(maxCells, options.longestSide);
    const std::int64_t longestRow =
        std::max<std::int64_t>(longestSide, options.size.value_or(Size{}).cellCount());
    parse::Rows rows = parse::readCells(trimming.segments, longestSide, longestRow);
    parse::dropPadding(rows, trimming.columnLabels.has_value(), options.size);
    if (rows.list.empty()) {
        throw prose.empty() ? Refusal{{Error::Kind::Empty}}
                            : Refusal{{Error::Kind::OnlyWords}, prose.front().data()};
    }
    if (options.board)
        parse::keepBoard(rows, *options.board);

    const Size written = parse::rectangleOf(rows);
    checkTrimming(trimming, written, rows);
    const parse::Legend legend = parse::legendOf(rows, options.on, options.rules.chosenStates());
    for (const parse::Text line : prose) {
        if (parse::hidesRow(line, legend.used, written.width))
            throw Refusal{{Error::Kind::RowAmongWords}, line.data()};
    }

    const Preset *preset = options.rules.preset;
    const bool presetSettles =
        preset && written.height == 1 && written.width == preset->rules.size.cellCount();
    const Size size = parse::settleSize(
        rows, presetSettles ? options.size.value_or(preset->rules.size) : options.size,
        trimming.sizeHeader || (preset && preset->rules.size.height == 1));
    if (const auto error =
            checkLimits(size, !legend.hasHoles && options.rules.isClassic(), options.longestSide))
        throw Refusal{*error};
    return fillBoard(rows, legend, size, options.rules.chosenStates().value_or(2));
}

/// The rows are a sound rectangle, and only an option is missing.
bool isQuestion(const Error &error)
{
    using enum Error::Kind;
    return error.kind == HowManyStates || error.kind == WhichIsOn || error.kind == StripOrSquare
           || error.kind == EmptyHead
           || (error.kind == SeveralBoards && error.size.cellCount() > 0);
}

/// Whether taking the header or the labels away has shown the real fault.
bool explainsBetter(const parse::Trimming &trimming, const Error &error, const Error &earlier)
{
    if (error.kind == Error::Kind::WrongHeader)
        return trimming.sizeHeader->text.find_first_not_of("01 \t,;") != parse::Text::npos
               && earlier.kind != Error::Kind::DigitTooHigh
               && (earlier.kind != Error::Kind::RaggedRow
                   || trimming.sizeHeader->text.size() != std::size_t(earlier.found)
                   || earlier.found == 1);
    return error.line > earlier.line && earlier.line > 0
           && earlier.kind != Error::Kind::DigitTooHigh;
}

} // namespace

Result<BareBoard> readBoardText(std::string_view text, const ReadOptions &options)
{
    parse::Segments segments;
    try {
        segments = parse::findSegments(text);
    } catch (const Refusal &refusal) {
        return refusal.in(text);
    }

    std::optional<Error> fault;
    for (const parse::Trimming &trimming : parse::trimmingsOf(segments.list)) {
        try {
            return readTrimmed(trimming, segments.prose, options);
        } catch (const Refusal &refusal) {
            const Error error = refusal.in(text);
            if (isQuestion(error))
                return error;
            if (error.kind == Error::Kind::TooLarge)
                return tooLarge(options.longestSide);
            if (!fault || explainsBetter(trimming, error, *fault))
                fault = error;
        }
    }
    return *fault;
}

QStringList boardRows(const Board &board, const std::set<Cell> &holes)
{
    return QString::fromLatin1(boardText(board, holes)).split(u'\n', Qt::SkipEmptyParts);
}

QByteArray boardText(const Board &board, const std::set<Cell> &holes, char separator)
{
    const Size size = board.size();
    const qsizetype step = separator != 0 ? 2 : 1;
    const qsizetype rowLength = step * (size.width - 1) + 2;
    QByteArray text(rowLength * size.height, separator);
    for (int row = 0; row < size.height; ++row) {
        char *line = text.data() + row * rowLength;
        for (int column = 0; column < size.width; ++column)
            line[step * column] = char('0' + board.at({row, column}));
        line[rowLength - 1] = '\n';
    }
    for (const Cell hole : holes)
        text[hole.row * rowLength + step * hole.column] = '#';
    return text;
}

} // namespace lightsout
