#include "core/formats/board_text.h"

namespace lightsout {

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
            line[step * column] = digitOf(board.at({row, column}));
        line[rowLength - 1] = '\n';
    }
    for (const Cell hole : holes)
        text[hole.row * rowLength + step * hole.column] = '#';
    return text;
}

std::vector<std::vector<Cell>> writtenRows(const Design &design, Values values)
{
    const Rules &rules = design.rules;
    if (values == Values::Presses && design.appearance.hasNames())
        return {rules.possibleButtons()};
    const std::unique_ptr<Tiling> tiling = rules.tiling();
    std::vector<std::vector<Cell>> rows(rules.lightSize().height);
    for (const Cell cell : rules.lightSize().cells()) {
        if (!tiling->hasRaggedRows() || tiling->contains(cell))
            rows[cell.row].push_back(cell);
    }
    return rows;
}

QByteArray shapedText(const Board &board, const Design &design, Values values, char separator)
{
    const Rules &rules = design.rules;
    if (rules.shapeInfo().isRectangle() && !design.appearance.hasNames())
        return boardText(board, rules.holes, separator);
    QByteArray text;
    for (const std::vector<Cell> &row : writtenRows(design, values)) {
        for (const Cell cell : row) {
            if (separator != 0 && cell != row.front())
                text += separator;
            text += rules.hasCell(cell) ? digitOf(board.at(cell)) : '#';
        }
        text += '\n';
    }
    return text;
}

QString latexMatrix(const Board &board, const Design &design, Values values)
{
    constexpr int defaultMaxColumns = 10; // of amsmath
    QString rows = QString::fromLatin1(shapedText(board, design, values, '&')).chopped(1);
    const qsizetype width =
        std::max<qsizetype>(board.size().width, rows.section(u'\n', 0, 0).count(u'&') + 1);
    rows.replace("#", "\\#").replace("&", " & ").replace("\n", " \\\\\n");
    return (width > defaultMaxColumns ? QString("\\setcounter{MaxMatrixCols}{%1}\n").arg(width)
                                      : QString())
           + "\\begin{bmatrix}\n" + rows + "\n\\end{bmatrix}\n";
}

QString latexSum(const Board &board, const Board &added, const Design &design)
{
    return latexMatrix(board, design) + "+\n" + latexMatrix(added, design) + "\\equiv\n"
           + latexMatrix(board + added, design) + QString("\\pmod{%1}\n").arg(design.rules.states);
}

} // namespace lightsout
