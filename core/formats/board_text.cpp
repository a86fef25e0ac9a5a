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

} // namespace lightsout
