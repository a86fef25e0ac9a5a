#pragma once

#include "ui/board/board_view.h"

class QGridLayout;
class QLabel;

namespace lightsout {

/// Small boards side by side, all of one size, each under a caption.
class BoardRow : public QWidget
{
    Q_OBJECT

public:
    struct Entry
    {
        QString name;
        QString caption;
        QString toolTip;
    };

    explicit BoardRow(const QList<Entry> &entries);

    BoardView *board(int index) const { return m_columns[index].board; }
    void setFootnote(int index, const QString &text);
    /// Hides the boards past this many.
    void setShownCount(int count);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Column
    {
        QLabel *caption;
        BoardView *board;
        QLabel *footnote;
    };

    void fitBoards();

    QGridLayout *m_grid;
    std::vector<Column> m_columns;
    int m_shownCount;
};

} // namespace lightsout
