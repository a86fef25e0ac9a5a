#include "ui/board/board_row.h"

#include "core/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

#include <algorithm>

namespace lightsout {
namespace {

constexpr int boardSpacing = 14;
/// However wide the panel, what is below the boards should stay in sight.
constexpr int largestBoard = 160;

} // namespace

BoardRow::BoardRow(const QList<Entry> &entries, SpareRoom spareRoom)
    : m_grid(new QGridLayout(this))
    , m_shownCount(int(entries.size()))
    , m_spareRoom(spareRoom)
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(boardSpacing);
    m_grid->setVerticalSpacing(5);
    for (const Entry &entry : entries) {
        const Column column{new ElidedLabel("secondary"),
                            new BoardView(entry.name, BoardLook::Small), paragraph({})};
        const int index = int(m_columns.size());
        m_grid->addWidget(column.caption, 0, index);
        m_grid->addWidget(column.board, 1, index);
        m_grid->addWidget(column.footnote, 2, index);

        column.board->setToolTip(entry.toolTip);
        m_columns.push_back(column);
        setCaption(index, entry.caption);
    }
    setShownCount(m_shownCount);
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

void BoardRow::showPresses(int index, const Rules &rules, const BoardMarks &marks, qint64 count)
{
    board(index)->setLights(rules, rules.darkBoard());
    board(index)->setMarks(marks);
    setFootnote(index, pressesText(count));
}

void BoardRow::setButton(int index, QWidget *button)
{
    m_columns[index].button = button;
    m_grid->addWidget(button, 3, index);
}

void BoardRow::setShownCount(int count)
{
    m_shownCount = count;
    int index = 0;
    for (const auto &[caption, view, footnote, button] : m_columns) {
        const bool shown = index < count;
        caption->setVisible(shown);
        view->setVisible(shown);
        footnote->setVisible(shown && !footnote->text().isEmpty());
        if (button)
            button->setVisible(shown);
        m_grid->setColumnStretch(index, index < columnsWithRoom() ? 1 : 0);
        ++index;
    }
    fitBoards();
}

void BoardRow::resizeEvent(QResizeEvent *)
{
    fitBoards();
}

int BoardRow::columnsWithRoom() const
{
    return m_spareRoom == SpareRoom::Shared ? m_shownCount : int(m_columns.size());
}

/// Left to the layout, one board could get a pixel more, and with it larger tiles than the others.
void BoardRow::fitBoards()
{
    const int side =
        std::min((width() + boardSpacing) / columnsWithRoom() - boardSpacing, largestBoard);
    for (const Column &column : m_columns) {
        column.board->setMaximumWidth(side);
        column.board->setFixedHeight(side);
        for (QWidget *part :
             std::initializer_list<QWidget *>{column.caption, column.footnote, column.button}) {
            if (part)
                part->setMaximumWidth(side);
        }
    }
}

} // namespace lightsout
