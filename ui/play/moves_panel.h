#pragma once

#include "core/game/game.h"
#include "core/session/adviser.h"
#include "ui/widgets/actions.h"

#include <QAbstractTableModel>
#include <QWidget>

class QLabel;
class QTreeView;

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

    std::vector<lightsout::Press> m_moves;
    Design m_design;
    /// As long as the moves in force.
    std::vector<std::optional<int>> m_partners;
    std::vector<int> m_distanceChanges;
};

class ReviewView;

/// The record of moves, any of which can be gone back to, and after a win its review.
class MovesPanel : public QWidget
{
    Q_OBJECT

public:
    MovesPanel(Document &document, const Adviser &adviser, const ActionSet &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void setUpList();
    void refresh();
    void showMoves(const std::vector<int> &distanceChanges);

    Document &m_document;
    const Adviser &m_adviser;
    ReviewView *m_review;
    QLabel *m_count;
    QLabel *m_advice;
    QTreeView *m_list;
    MoveListModel *m_model;
    TaskRunner m_reviewer;
};

} // namespace lightsout
