#pragma once

#include "ui/board/board_view.h"

class QGridLayout;
class QLabel;

namespace lightsout {

/// Boards of one size, each under a caption. They are side by side, unless they are long and thin.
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

    /// What becomes of the room of boards that are hidden.
    enum class SpareRoom { Shared, LeftEmpty };

    explicit BoardRow(const QList<Entry> &entries, SpareRoom spareRoom = SpareRoom::Shared,
                      BoardLook look = BoardLook::Small);

    BoardView *board(int index) const { return m_columns[index].board; }
    void setCaption(int index, const QString &text);
    void setFootnote(int index, const QString &text);
    /// Shows marks on a dark board, with this number of presses as the footnote.
    void showPresses(int index, const Design &design, const BoardMarks &marks, qint64 count);
    /// Puts a button below the footnote.
    void setButton(int index, QWidget *button);
    /// Hides the boards past this many.
    void setShownCount(int count);
    /// However wide the row, what is below the boards should stay in sight.
    void setLargestSide(int side);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Column
    {
        QLabel *caption;
        BoardView *board;
        QLabel *footnote;
        QWidget *button = nullptr;
    };

    bool isStacked() const { return m_aspect >= 3; }
    int narrowestColumn() const;
    /// Where a caption or a button would not fit, the boards go on in another line.
    int columnsWithRoom() const;
    void arrange();
    void fitBoards();

    QGridLayout *m_grid;
    std::vector<Column> m_columns;
    int m_shownCount;
    int m_columnsInLine = 1;
    SpareRoom m_spareRoom;
    int m_largestSide = 160;
    /// The width of the boards over their height.
    qreal m_aspect = 1;
};

} // namespace lightsout
