#include "ui/play/move_list_model.h"

#include "core/game/move_record.h"
#include "ui/theme/theme.h"

#include <QLocale>

namespace lightsout {

void MoveListModel::setGame(const Game &game, const std::vector<int> &distanceChanges)
{
    beginResetModel();
    m_moves = game.moves();
    m_partners = cancellingPartners(game);
    m_distanceChanges = distanceChanges;
    endResetModel();
}

int MoveListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_moves.size()) + 1;
}

int MoveListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MoveListModel::data(const QModelIndex &index, int role) const
{
    const int move = index.row() - 1;
    const int column = index.column();
    if (move < 0)
        return role == Qt::DisplayRole && column == Press ? tr("Start") : QVariant();

    const bool undone = move >= std::ssize(m_partners);
    switch (role) {
    case Qt::DisplayRole:
        return text(move, column);
    case Qt::ForegroundRole:
        if (column == Verdict)
            return theme().warning;
        return column == Press && !undone ? theme().text : theme().secondaryText;
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(column == Press && !undone && m_partners[move]);
        font.setItalic(undone);
        return font;
    }
    case Qt::TextAlignmentRole:
        return int((column == Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default:
        return {};
    }
}

QString MoveListModel::text(int move, int column) const
{
    switch (column) {
    case Number:
        return QLocale().toString(move + 1);
    case Press:
        return tr("Row %L1, column %L2").arg(m_moves[move].row + 1).arg(m_moves[move].column + 1);
    case Cancellation:
        if (move >= std::ssize(m_partners))
            return tr("undone");
        if (const std::optional<int> partner = m_partners[move])
            return (*partner < move ? tr("cancels %L1") : tr("cancelled by %L1")).arg(*partner + 1);
        return {};
    default:
        if (move >= std::ssize(m_distanceChanges) || m_distanceChanges[move] < 0)
            return {};
        return m_distanceChanges[move] > 0 ? tr("◆ led away") : tr("◇ no closer");
    }
}

} // namespace lightsout
