#include "ui/widgets/flow_layout.h"

#include <QHBoxLayout>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace lightsout {
namespace {

bool expands(const QLayoutItem *item)
{
    return item->expandingDirections().testFlag(Qt::Horizontal);
}

int widthNeeded(const QLayoutItem *item)
{
    return (expands(item) ? item->minimumSize() : item->sizeHint()).width();
}

} // namespace

FlowLayout::FlowLayout(const QList<QWidget *> &widgets, Qt::Alignment lines) : m_lines(lines)
{
    setContentsMargins({});
    setSpacing(6);
    for (QWidget *widget : widgets)
        addWidget(widget);
}

QLayoutItem *FlowLayout::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[index].get() : nullptr;
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    if (!itemAt(index))
        return nullptr;
    QLayoutItem *item = m_items[index].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

int FlowLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const Place &place : arrange(width))
        height = std::max(height, place.rect.bottom() + 1);
    return height;
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const auto &item : m_items)
        size = size.expandedTo({widthNeeded(item.get()), item->minimumSize().height()});
    return size;
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    const QPoint corner(rect.left(),
                        rect.top() + (rect.height() - heightForWidth(rect.width())) / 2);
    for (const Place &place : arrange(rect.width()))
        place.item->setGeometry(place.rect.translated(corner));
}

std::vector<FlowLayout::Place> FlowLayout::arrange(int width) const
{
    std::vector<Place> places;
    std::vector<Place> line;
    int used = 0;
    int top = 0;
    const auto endLine = [&] {
        finishLine(line, width - used + spacing(), top);
        for (const Place &place : std::exchange(line, {})) {
            top = std::max(top, place.rect.bottom() + 1 + spacing());
            places.push_back(place);
        }
        used = 0;
    };
    for (const auto &item : m_items) {
        if (item->isEmpty())
            continue;
        const int needed = widthNeeded(item.get());
        if (used + needed > width)
            endLine();
        line.push_back({item.get(), QRect(used, 0, needed, 0)});
        used += needed + spacing();
    }
    endLine();
    return places;
}

/// Shares out the spare width, and aligns the widgets with the highest of them.
void FlowLayout::finishLine(std::vector<Place> &line, int spare, int top) const
{
    auto expanding = int(std::ranges::count_if(line, expands, &Place::item));
    int shift = 0;
    if (expanding == 0 && !m_lines.testFlag(Qt::AlignLeft))
        shift = m_lines.testFlag(Qt::AlignRight) ? spare : spare / 2;
    int height = 0;
    for (auto &[item, rect] : line) {
        rect.translate(shift, 0);
        if (expands(item)) {
            const int share = spare / expanding--;
            rect.setWidth(rect.width() + share);
            shift += share;
            spare -= share;
        }
        rect.setHeight(item->hasHeightForWidth() ? item->heightForWidth(rect.width())
                                                 : item->sizeHint().height());
        height = std::max(height, rect.height());
    }
    for (Place &place : line)
        place.rect.moveTop(
            top + (m_lines.testFlag(Qt::AlignTop) ? 0 : (height - place.rect.height()) / 2));
}

QWidget *rowOf(const QList<QWidget *> &widgets)
{
    auto *group = new QWidget;
    auto *layout = new QHBoxLayout(group);
    layout->setContentsMargins({});
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
    return group;
}

QWidget *sharedRow(const QList<QWidget *> &widgets)
{
    for (QWidget *widget : widgets)
        widget->setSizePolicy(QSizePolicy::MinimumExpanding, widget->sizePolicy().verticalPolicy());
    auto *row = new QWidget;
    row->setLayout(new FlowLayout(widgets));
    return row;
}

} // namespace lightsout
