#pragma once

#include "core/game/game.h"

#include <QAbstractTableModel>

namespace lightsout {

/// A game's moves as rows. Row n is the position after n moves, so row 0 is the start.
class MoveListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Number, Press, Cancellation, Verdict, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `distanceChanges` are those of the game's Review, or none.
    void setGame(const Game &game, const std::vector<int> &distanceChanges);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString text(int move, int column) const;

    std::vector<Cell> m_moves;
    /// As long as the moves in force.
    std::vector<std::optional<int>> m_partners;
    std::vector<int> m_distanceChanges;
};

} // namespace lightsout
