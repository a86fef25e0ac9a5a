#include "ui/widgets/page_scroller.h"

#include "ui/widgets/labels.h"

#include <QApplication>
#include <QEvent>
#include <QScrollBar>

namespace lightsout {

PageScroller::PageScroller(QWidget *page)
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    setRole(page, "page");
    page->setAttribute(Qt::WA_StyledBackground);
    setWidget(page);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, QWidget *focused) {
        if (focused && widget() && widget()->isAncestorOf(focused)
            && focused->height() < viewport()->height())
            ensureWidgetVisible(focused, 0, 8);
    });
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
