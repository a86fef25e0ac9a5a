#pragma once

#include "ui/board/board_view.h"

#include <QAccessibleWidget>
#include <QTimer>

#include <map>

namespace lightsout {

/// A board as a screen reader sees it: a table whose cells say what is drawn on them, and can be
/// pressed. A cell exists only once it has been asked for, since there may be a million.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface
{
public:
    explicit AccessibleBoard(BoardView *view);
    ~AccessibleBoard() override;

    void *interface_cast(QAccessible::InterfaceType type) override;
    /// The cells in reading order, and then any widgets on the board.
    int childCount() const override;
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *childAt(int x, int y) const override;
    QAccessibleInterface *focusChild() const override;

    QAccessibleInterface *cellAt(int row, int column) const override;
    int rowCount() const override { return size().height; }
    int columnCount() const override { return size().width; }

    // A board has no headings, and nothing on it is selected.
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    QString rowDescription(int) const override { return {}; }
    QString columnDescription(int) const override { return {}; }
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<QAccessibleInterface *> selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int) const override { return false; }
    bool isColumnSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent *) override {}

private:
    struct KnownCell
    {
        QAccessible::Id id;
        /// The name as last reported. A screen reader caches it until it is told of a change.
        QString name;
    };

    BoardView *view() const { return static_cast<BoardView *>(widget()); }
    Size size() const { return view()->scene().rules.size; }
    void reportChanges();

    mutable std::map<Cell, KnownCell> m_cells;
    Size m_reportedSize;
    std::optional<Cell> m_reportedFocus;
    /// Gathers the changes of one move into one report, which is sent after Qt's focus event.
    QTimer m_reportTimer;
};

} // namespace lightsout
