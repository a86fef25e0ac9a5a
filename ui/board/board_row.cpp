#include "ui/board/board_row.h"

#include "ui/widgets/labels.h"

#include <QGridLayout>

#include <algorithm>

namespace lightsout {
namespace {

constexpr int boardSpacing = 14;
/// However wide the panel, what is below the boards should stay in sight.
constexpr int largestBoard = 160;

} // namespace

BoardRow::BoardRow(const QList<Entry> &entries)
    : m_grid(new QGridLayout(this))
    , m_shownCount(int(entries.size()))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(boardSpacing);
    m_grid->setVerticalSpacing(5);
    for (const Entry &entry : entries) {
        const Column column{new ElidedLabel("secondary"),
                            new BoardView(entry.name, BoardLook::Small), new ElidedLabel};
        const int index = int(m_columns.size());
        m_grid->addWidget(column.caption, 0, index);
        m_grid->addWidget(column.board, 1, index);
        m_grid->addWidget(column.footnote, 2, index);
        column.caption->setText(entry.caption);
        column.board->setAccessibleName(entry.caption);
        column.board->setToolTip(entry.toolTip);
        m_columns.push_back(column);
    }
    setShownCount(m_shownCount);
}

void BoardRow::setFootnote(int index, const QString &text)
{
    m_columns[index].footnote->setText(text);
}

void BoardRow::setShownCount(int count)
{
    m_shownCount = count;
    int index = 0;
    for (const auto &[caption, view, footnote] : m_columns) {
        const bool shown = index < count;
        caption->setVisible(shown);
        view->setVisible(shown);
        footnote->setVisible(shown && !footnote->text().isEmpty());
        m_grid->setColumnStretch(index++, shown ? 1 : 0);
    }
    fitBoards();
}

void BoardRow::resizeEvent(QResizeEvent *)
{
    fitBoards();
}

/// Left to the layout, one board could get a pixel more, and with it larger tiles than the others.
void BoardRow::fitBoards()
{
    const int side = std::min((width() + boardSpacing) / m_shownCount - boardSpacing, largestBoard);
    for (const Column &column : m_columns) {
        column.board->setMaximumWidth(side);
        column.board->setFixedHeight(side);
    }
}

} // namespace lightsout
