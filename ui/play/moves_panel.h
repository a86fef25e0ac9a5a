#pragma once

#include "core/session/adviser.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace lightsout {

class MoveListModel;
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
