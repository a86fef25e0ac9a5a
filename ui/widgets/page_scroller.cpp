#include "ui/widgets/page_scroller.h"

#include "ui/widgets/labels.h"

#include <QEvent>
#include <QScrollBar>

namespace lightsout {

PageScroller::PageScroller()
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PageScroller::setPage(QWidget *page)
{
    setRole(page, "page");
    page->setAttribute(Qt::WA_StyledBackground);
    setWidget(page);
    updateGeometry();
}

QSize PageScroller::minimumSizeHint() const
{
    QSize size = QScrollArea::minimumSizeHint();
    if (widget())
        size.setWidth(widget()->minimumSizeHint().width()
                      + verticalScrollBar()->sizeHint().width());
    return size;
}

bool PageScroller::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace lightsout
