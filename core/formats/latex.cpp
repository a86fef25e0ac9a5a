#include "core/formats/latex.h"

namespace lightsout {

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
