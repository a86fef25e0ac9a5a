#pragma once

#include "core/run/task_runner.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace lightsout {

class MoveListModel;
class ReviewView;
struct Context;

/// The record of moves, any of which can be gone back to, and after a win its review.
class MovesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit MovesPanel(Context &context);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void setUpList();
    void refresh();
    void showMoves(const std::vector<int> &distanceChanges);

    Context &m_context;
    ReviewView *m_review;
    QLabel *m_count;
    QLabel *m_advice;
    QTreeView *m_list;
    MoveListModel *m_model;
    TaskRunner m_reviewer;
};

} // namespace lightsout
