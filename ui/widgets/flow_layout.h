#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace lightsout {

/// A row of widgets that goes on in another line where a long language or a large font leaves it no
/// room. Widgets that expand need only their minimum width, and share what their line has to
/// spare. A line without one is placed as `lines` says, and so are low widgets beside a high one.
class FlowLayout : public QLayout
{
public:
    explicit FlowLayout(const QList<QWidget *> &widgets, Qt::Alignment lines = Qt::AlignLeft);

    void addItem(QLayoutItem *item) override { m_items.emplace_back(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override;
    QLayoutItem *takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect &rect) override;

private:
    struct Place
    {
        QLayoutItem *item;
        QRect rect;
    };

    std::vector<Place> arrange(int width) const;
    void finishLine(std::vector<Place> &line, int spare, int top) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
    Qt::Alignment m_lines;
};

/// A widget with such a layout, in which all share the width.
QWidget *sharedRow(const QList<QWidget *> &widgets);

/// Widgets that stay together in such a layout.
QWidget *rowOf(const QList<QWidget *> &widgets);

} // namespace lightsout
