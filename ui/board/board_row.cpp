#include "ui/board/board_row.h"

#include "core/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

#include <algorithm>
#include <span>

namespace lightsout {
namespace {

constexpr int boardSpacing = 14;

} // namespace

BoardRow::BoardRow(const QList<Entry> &entries, SpareRoom spareRoom, BoardLook look)
    : m_grid(new QGridLayout(this))
    , m_shownCount(int(entries.size()))
    , m_spareRoom(spareRoom)
{
    m_grid->setContentsMargins({});
    m_grid->setSizeConstraint(QLayout::SetNoConstraint);
    m_grid->setHorizontalSpacing(boardSpacing);
    m_grid->setVerticalSpacing(5);
    for (const Entry &entry : entries) {
        const Column column{paragraph({}, "secondary"), new BoardView(entry.name, look),
                            paragraph({})};
        const int index = int(m_columns.size());
        for (QWidget *part :
             std::initializer_list<QWidget *>{column.caption, column.board, column.footnote})
            part->setParent(this);

        column.board->setToolTip(entry.toolTip);
        column.caption->setAlignment(Qt::AlignBottom);
        m_columns.push_back(column);
        setCaption(index, entry.caption);
    }
    connect(board(0), &BoardView::wellChanged, this, [this] {
        const QSizeF extent = board(0)->boardGeometry().layout().extent;
        if (const qreal aspect = extent.width() / extent.height();
            std::exchange(m_aspect, aspect) != aspect)
            arrange();
    });
    arrange();
}

void BoardRow::setCaption(int index, const QString &text)
{
    m_columns[index].caption->setText(text);
    renameAccessible(board(index), text);
}

void BoardRow::setFootnote(int index, const QString &text)
{
    m_columns[index].footnote->setText(text);
    m_columns[index].footnote->setVisible(index < m_shownCount);
}

void BoardRow::showPresses(int index, const Design &design, const BoardMarks &marks, qint64 count)
{
    board(index)->setLights(design, design.rules.darkBoard());
    board(index)->setMarks(marks);
    setFootnote(index, pressesText(count));
}

void BoardRow::setButton(int index, QWidget *button)
{
    m_columns[index].button = button;
    button->setParent(this);
    arrange();
}

void BoardRow::setShownCount(int count)
{
    if (std::exchange(m_shownCount, count) != count)
        arrange();
}

void BoardRow::setLargestSide(int side)
{
    m_largestSide = side;
    fitBoards();
}

void BoardRow::arrange()
{
    constexpr int partsOfColumn = 4;
    m_columnsInLine = columnsWithRoom();
    for (int index = 0; const auto &[caption, view, footnote, button] : m_columns) {
        int row = index / m_columnsInLine * partsOfColumn;
        for (QWidget *part : std::initializer_list<QWidget *>{caption, view, footnote, button}) {
            if (!part)
                continue;
            m_grid->removeWidget(part);
            m_grid->addWidget(part, row++, index % m_columnsInLine);
            part->setVisible(index < m_shownCount
                             && (part != footnote || !footnote->text().isEmpty()));
        }
        m_grid->setColumnStretch(index, index < m_columnsInLine ? 1 : 0);
        ++index;
    }
    fitBoards();
}

QSize BoardRow::minimumSizeHint() const
{
    return {narrowestColumn(), QWidget::minimumSizeHint().height()};
}

void BoardRow::resizeEvent(QResizeEvent *)
{
    if (columnsWithRoom() == m_columnsInLine)
        fitBoards();
    else
        arrange();
}

int BoardRow::narrowestColumn() const
{
    int width = 0;
    for (const Column &column : std::span(m_columns).first(m_shownCount))
        width = std::max({width, column.caption->minimumSizeHint().width(),
                          column.button ? column.button->sizeHint().width() : 0});
    return width;
}

int BoardRow::columnsWithRoom() const
{
    if (isStacked())
        return 1;
    int count = m_spareRoom == SpareRoom::Shared ? m_shownCount : int(m_columns.size());
    while (count > 1 && count * (narrowestColumn() + boardSpacing) > width() + boardSpacing)
        count = (count + 1) / 2;
    return count;
}

/// Left to the layout, one board could get a pixel more, and with it larger tiles than the others.
void BoardRow::fitBoards()
{
    const int room = (width() + boardSpacing) / m_columnsInLine - boardSpacing;
    const int side = isStacked() ? room : std::min(room, m_largestSide);
    const int height =
        isStacked() ? std::min(qRound(side / m_aspect) + 22, m_largestSide * 2 / 5) : side;
    for (const Column &column : m_columns) {
        column.board->setMaximumWidth(side);
        column.board->setFixedHeight(std::max(height, 44));
        for (QWidget *part :
             std::initializer_list<QWidget *>{column.caption, column.footnote, column.button}) {
            if (part)
                part->setMaximumWidth(side);
        }
    }
}

} // namespace lightsout
