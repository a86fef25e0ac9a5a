#pragma once

#include "core/session/rule_inquiry.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace lightsout {

/// What each button adds to each light. A button that is only assumed has an empty row.
class RuleTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    RuleTableModel(const Workbench &workbench, RuleInquiry &inquiry, QObject *parent);

    void refresh();
    /// Nothing, +1 and -1, in turn.
    void cycle(const QModelIndex &index);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void refused(const QString &reason);

private:
    Wire wireAt(const QModelIndex &index) const;
    QString textOf(const Wire &wire) const;

    const Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    Design m_design;
    std::vector<Cell> m_buttons;
    std::vector<Cell> m_lights;
};

/// A click, Space or Enter goes through a cell's usual amounts, and typing gives any other.
class RuleTable : public QTableView
{
    Q_OBJECT

public:
    RuleTable(const Workbench &workbench, RuleInquiry &inquiry);

    void refresh();
    /// Takes the matrix on the clipboard, and asks if either its rows or its columns could be the
    /// buttons.
    void paste();

    QSize sizeHint() const override { return {200, 200}; }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void resizeEvent(QResizeEvent *event) override;

signals:
    void refused(const QString &reason);

private:
    void fitCells();

    const Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    RuleTableModel *m_model;
};

} // namespace lightsout
