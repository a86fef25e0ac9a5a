#pragma once

#include "core/game/checklist.h"

#include <QAbstractListModel>
#include <QListView>

namespace lightsout {

/// The steps of a checklist as rows with a box to tick.
class ChecklistModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const Checklist &checklist() const { return m_checklist; }
    void setChecklist(Checklist checklist, const Design &design);

    int rowCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    Checklist m_checklist;
    Design m_design;
};

/// The answer in words. A click, Space or Enter ticks a step, which makes its presses.
class ChecklistView : public QListView
{
    Q_OBJECT

public:
    explicit ChecklistView(Document &document);

    void setAnswer(const Answer &answer);
    /// That of the step under the mouse, or else of the one that has the keyboard.
    std::optional<Cell> pointedButton() const;

    QSize sizeHint() const override { return minimumSize(); }

signals:
    void pointed();

protected:
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    void toggle(int row);

    Document &m_document;
    ChecklistModel *m_model;
    int m_hoveredRow = -1;
};

} // namespace lightsout
