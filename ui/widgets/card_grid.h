#pragma once

#include <QWidget>

namespace lightsout {

/// Cards of one size, in as many columns as fit. The arrow keys move among them.
class CardGrid : public QWidget
{
    Q_OBJECT

public:
    /// A card is at least this many lines of text wide. It gives its height by heightForWidth().
    CardGrid(int narrowestCard, int mostColumns);

    void addCard(QWidget *card);
    int count() const { return int(m_cards.size()); }
    void clear();

    int heightForWidth(int width) const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int columnsFor(int width) const;
    QSize cardSizeFor(int width) const;

    int m_narrowestCard;
    int m_mostColumns;
    QList<QWidget *> m_cards;
};

} // namespace lightsout
