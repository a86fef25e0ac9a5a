#include "ui/widgets/card_grid.h"

#include "ui/widgets/arrow_keys.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <algorithm>

namespace lightsout {

namespace {

constexpr int cardSpacing = 14;

} // namespace

CardGrid::CardGrid(int narrowestCard, int mostColumns)
    : m_narrowestCard(narrowestCard * fontMetrics().height())
    , m_mostColumns(mostColumns)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void CardGrid::addCard(QWidget *card)
{
    card->setParent(this);
    m_cards << card;
    card->show();
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

/// A card may be cleared away by its own click, and so is deleted later.
void CardGrid::clear()
{
    for (QWidget *card : std::exchange(m_cards, {})) {
        card->hide();
        card->deleteLater();
    }
}

int CardGrid::heightForWidth(int width) const
{
    const int rows = (int(m_cards.size()) - 1) / columnsFor(width) + 1;
    return rows * (cardSizeFor(width).height() + cardSpacing) - cardSpacing;
}

QSize CardGrid::minimumSizeHint() const
{
    return {m_narrowestCard, 0};
}

bool CardGrid::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const int columns = columnsFor(width());
        const QSize size = cardSizeFor(width());
        for (int i = 0; i < m_cards.size(); ++i)
            m_cards[i]->setGeometry({{i % columns * (size.width() + cardSpacing),
                                      i / columns * (size.height() + cardSpacing)},
                                     size});
    }
    return QWidget::event(event);
}

void CardGrid::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Cell> step = arrowStep(event->key());
    if (!step) {
        QWidget::keyPressEvent(event);
        return;
    }
    const qsizetype index =
        m_cards.indexOf(focusWidget()) + qsizetype(step->row) * columnsFor(width()) + step->column;
    if (QWidget *card = m_cards.value(index))
        card->setFocus(Qt::TabFocusReason);
}

int CardGrid::columnsFor(int width) const
{
    return std::clamp((width + cardSpacing) / (m_narrowestCard + cardSpacing), 1, m_mostColumns);
}

QSize CardGrid::cardSizeFor(int width) const
{
    QSize size((width + cardSpacing) / columnsFor(width) - cardSpacing, 0);
    for (const QWidget *card : m_cards)
        size.setHeight(std::max(size.height(), card->heightForWidth(size.width())));
    return size;
}

} // namespace lightsout
