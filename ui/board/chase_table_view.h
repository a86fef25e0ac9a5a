#pragma once

#include "core/solve/chase_table.h"

#include <QTreeWidget>

namespace lightsout {

/// Rows of the chase table as little strips of lights, each beside the presses that it calls for.
class ChaseTableView : public QTreeWidget
{
    Q_OBJECT

public:
    ChaseTableView();

    /// Highlights the entry for that last row, if there is one.
    void showEntries(const std::vector<ChaseTable::Entry> &entries, const Board &lastRow,
                     bool darkGoal);
    /// Ends with their sum, highlighted.
    void showRules(const std::vector<ChaseTable::Rule> &rules, const Board &sum);

private:
    void fill(const QStringList &headers, const QList<QStringList> &rows);

    QList<QStringList> m_rows;
};

} // namespace lightsout
