#include "ui/board/chase_table_view.h"

#include "core/formats/board_text.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace lightsout {

namespace {

constexpr int stripHeight = 31;
constexpr qreal widestStripPitch = 21;

/// Draws a text of digits as lights, or in the second column as presses. Words stay words.
class StripDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {stripHeight, stripHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QString text = index.data().toString();
        const QRectF area = option.rect.adjusted(6, 0, -6, 0);
        painter->save();
        painter->setPen(theme().text);
        painter->fillRect(option.rect.adjusted(0, 0, 0, 1 - option.rect.height()), theme().line);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme().raised);
            painter->fillRect(option.rect.adjusted(0, 0, 0, 1 - option.rect.height()),
                              theme().accent);
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                              theme().accent);
        }
        if (std::ranges::all_of(text, [](QChar c) { return c.isDigit(); }))
            paintStrip(*painter, area, text, index.column() > 0);
        else
            painter->drawText(area, Qt::AlignVCenter, text);
        painter->restore();
    }

private:
    static void paintStrip(QPainter &painter, const QRectF &area, const QString &digits,
                           bool presses)
    {
        const qreal pitch = std::min(widestStripPitch, area.width() / qreal(digits.size()));
        const qreal height = std::max(pitch - 2, 10.0);
        QRectF tile(area.left(), area.center().y() - height / 2, pitch * 0.9, height);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(scaledFont(0.85, QFont::Bold));
        for (const QChar digit : digits) {
            const int value = digit.digitValue();
            painter.setPen(Qt::NoPen);
            painter.setBrush(value > 0 && !presses ? litColour(value) : boardTheme().unlit);
            painter.drawRoundedRect(tile, pitch / 7, pitch / 7);
            if (value > 0 && presses) {
                const qreal radius = (value > 1 ? 0.38 : 0.28) * pitch;
                painter.setBrush(boardTheme().mark);
                painter.drawEllipse(tile.center(), radius, std::max(radius, 3.0));
            }
            painter.setPen(boardTheme().markEdge);
            if (value > 1 && pitch > 10)
                painter.drawText(tile, Qt::AlignCenter, digit);
            tile.translate(pitch, 0);
        }
    }
};

} // namespace

ChaseTableView::ChaseTableView()
{
    setObjectName("chaseTable");
    setAccessibleName(tr("Chase table"));
    setItemDelegate(new StripDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(5 * stripHeight);
    header()->setSectionsMovable(false);
}

void ChaseTableView::showEntries(const std::vector<ChaseTable::Entry> &entries,
                                 const Board &lastRow, bool darkGoal)
{
    QList<QStringList> rows;
    for (const auto &[last, top] : entries)
        rows << boardRows(last) + (top.isDark() ? QStringList{tr("Not met yet")} : boardRows(top));
    fill({darkGoal ? tr("If the last row is") : tr("If these are wrong in the last row"),
          tr("Press in the top row")},
         rows);
    header()->setSectionResizeMode(QHeaderView::Stretch);

    clearSelection();
    const auto match = std::ranges::find(entries, lastRow, &ChaseTable::Entry::last);
    if (QTreeWidgetItem *item = topLevelItem(int(match - entries.begin()))) {
        item->setSelected(true);
        scrollToItem(item);
    }
}

void ChaseTableView::showRules(const std::vector<ChaseTable::Rule> &rules, const Board &sum)
{
    QList<QStringList> rows;
    for (const auto &[column, top] : rules) {
        rows << QStringList{tr("Column %L1").arg(column + 1),
                            top.isDark() ? tr("Nothing: the others see to it")
                                         : boardRows(top).front()};
    }
    if (!rows.isEmpty())
        rows << QStringList{tr("Added up")} + boardRows(sum);
    fill({tr("For the light in"), tr("Press in the top row")}, rows);
    header()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, header()->sectionSizeHint(0));
    if (!rows.isEmpty())
        topLevelItem(int(rows.size()) - 1)->setSelected(true);
}

void ChaseTableView::fill(const QStringList &headers, const QList<QStringList> &rows)
{
    setHeaderLabels(headers);
    if (rows == m_rows)
        return;
    m_rows = rows;
    clear();
    for (const QStringList &row : rows)
        addTopLevelItem(new QTreeWidgetItem(row));
    setMaximumHeight(std::max(minimumHeight(), (int(rows.size()) + 1) * stripHeight + 14));
}

} // namespace lightsout
