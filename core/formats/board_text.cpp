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
            line[step * column] = char('0' + board.at({row, column}));
        line[rowLength - 1] = '\n';
    }
    for (const Cell hole : holes)
        text[hole.row * rowLength + step * hole.column] = '#';
    return text;
}

QString latexMatrix(const Board &board, const Rules &rules)
{
    constexpr int defaultMaxColumns = 10; // of amsmath
    const Size size = board.size();
    QString text;
    if (size.width > defaultMaxColumns)
        text = QString("\\setcounter{MaxMatrixCols}{%1}\n").arg(size.width);
    text += "\\begin{bmatrix}\n";
    for (const Cell cell : size.cells()) {
        text += rules.isButton(cell) ? QString::number(board.at(cell)) : "\\#";
        if (cell.column + 1 < size.width)
            text += " & ";
        else
            text += cell.row + 1 < size.height ? " \\\\\n" : "\n";
    }
    return text + "\\end{bmatrix}\n";
}

QString latexSum(const Board &board, const Board &added, const Rules &rules)
{
    return latexMatrix(board, rules) + "+\n" + latexMatrix(added, rules) + "\\equiv\n"
           + latexMatrix(board + added, rules) + QString("\\pmod{%1}\n").arg(rules.states);
}

} // namespace lightsout
