#include "core/io/board_text.h"

#include <algorithm>
#include <cmath>
#include <vector>

// Reading has three stages: split the text into rows, check that they make one rectangle, and
// settle the board's size.

namespace lightsout {
namespace {

using Kind = Error::Kind;

struct Row
{
    int line = 0;
    /// Where it starts, if it is not the first on its line.
    int column = 0;
    bool afterBlankLine = false;
    std::vector<int> cells;
};
using Rows = std::vector<Row>;

QString symbolAt(QStringView text, qsizetype index)
{
    return text.mid(index, text[index].isHighSurrogate() ? 2 : 1).toString();
}

/// The cells of one row, which starts after `offset` characters of its line.
Result<std::vector<int>> readCells(QStringView text, int line, int offset)
{
    std::vector<int> cells;
    std::size_t groups = 0;
    for (int i = 0; i < text.size(); ++i) {
        if (text[i].isSpace())
            continue;
        if (text[i] != u'0' && text[i] != u'1')
            return Error{Kind::StraySymbol, line, offset + i + 1, symbolAt(text, i)};
        if (cells.size() == maxCells)
            return Error{Kind::TooManyCells};
        cells.push_back(text[i].digitValue());
        groups += i == 0 || text[i - 1].isSpace() ? 1 : 0;
    }
    // "110 100" could be one row or two.
    if (groups > 1 && groups != cells.size())
        return Error{Kind::UnevenSpacing, line};
    return cells;
}

Result<Rows> splitIntoRows(QStringView text)
{
    Rows rows;
    std::size_t cellCount = 0;
    int line = 0;
    for (const QStringView lineText : text.tokenize(u'\n')) {
        ++line;
        for (const QStringView rowText : lineText.tokenize(u'/', Qt::SkipEmptyParts)) {
            const int offset = int(rowText.data() - lineText.data());
            const auto cells = readCells(rowText, line, offset);
            if (!cells)
                return cells.error();
            cellCount += cells->size();
            if (cellCount > maxCells)
                return Error{Kind::TooManyCells};
            if (!cells->empty())
                rows.push_back({line, offset > 0 ? offset + 1 : 0,
                                !rows.empty() && line > rows.back().line + 1, *cells});
        }
    }
    return rows;
}

Result<Size> rectangleOf(const Rows &rows, std::optional<Size> wanted)
{
    if (rows.empty())
        return Error{Kind::Empty};
    const Size size{int(rows.front().cells.size()), int(rows.size())};
    for (const Row &row : rows) {
        if (std::ssize(row.cells) != size.width) {
            return Error{.kind = Kind::RaggedRow,
                         .line = row.line,
                         .column = row.column,
                         .found = std::ssize(row.cells),
                         .expected = size.width};
        }
    }
    // A blank line after every row is double spacing; after only some, it may end a board.
    const auto gaps = std::ranges::count(rows, true, &Row::afterBlankLine);
    if (gaps > 0 && gaps < size.height - 1 && wanted != size)
        return Error{Kind::SeveralBoards,
                     std::ranges::find(rows, true, &Row::afterBlankLine)->line};
    return size;
}

Result<Size> settleSize(Size written, std::optional<Size> wanted)
{
    const bool oneRow = written.height == 1;
    if (wanted) {
        if (written == *wanted || (oneRow && written.width == wanted->cellCount()))
            return *wanted;
        return Error{.kind = Kind::WrongSize, .size = written, .expectedSize = *wanted};
    }
    const int side = int(std::lround(std::sqrt(written.width)));
    if (oneRow && side >= 3 && side * side == written.width)
        return Error{.kind = Kind::StripOrSquare, .size = {side, side}};
    return written;
}

} // namespace

Result<Board> readBoardText(QStringView text, std::optional<Size> size)
{
    const auto rows = splitIntoRows(text);
    if (!rows)
        return rows.error();
    const auto written = rectangleOf(*rows, size);
    if (!written)
        return written.error();
    const auto settled = settleSize(*written, size);
    if (!settled)
        return settled.error();

    Board board(*settled);
    int index = 0;
    for (const Row &row : *rows) {
        for (const int value : row.cells)
            board.set(settled->cellAt(index++), value);
    }
    return board;
}

QStringList boardRows(const Board &board, const std::set<Cell> &holes)
{
    QStringList rows(board.size().height);
    for (const Cell cell : board.size().cells())
        rows[cell.row] += QChar(u'0' + board.at(cell));
    for (const Cell hole : holes)
        rows[hole.row][hole.column] = u'#';
    return rows;
}

QString boardText(const Board &board, const std::set<Cell> &holes)
{
    return boardRows(board, holes).join(u'\n') + u'\n';
}

} // namespace lightsout
