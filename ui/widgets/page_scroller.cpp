#include "ui/widgets/page_scroller.h"

#include "ui/widgets/labels.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QEvent>
#include <QScrollBar>
#include <QSlider>

namespace lightsout {

PageScroller::PageScroller(QWidget *page)
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    if (page)
        setPage(page);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, QWidget *focused) {
        if (focused && widget() && widget()->isAncestorOf(focused)
            && focused->height() < viewport()->height())
            ensureWidgetVisible(focused, 0, 8);
    });
}

void PageScroller::setPage(QWidget *page)
{
    setRole(page, "page");
    page->setAttribute(Qt::WA_StyledBackground);
    // Otherwise it would be laid out now, for a size that it never has.
    page->setAttribute(Qt::WA_Resized);
    setWidget(page);
    updateGeometry();
    if (isVisible())
        guardValues();
}

QSize PageScroller::minimumSizeHint() const
{
    QSize size = QScrollArea::minimumSizeHint();
    if (widget())
        size.setWidth(widget()->minimumSizeHint().width()
                      + verticalScrollBar()->sizeHint().width());
    return size;
}

bool PageScroller::eventFilter(QObject *watched, QEvent *event)
{
    // The wheel scrolls the page, and never changes a value that happens to pass under the pointer.
    if (event->type() == QEvent::Wheel && watched != widget()
        && !qobject_cast<QScrollBar *>(watched)) {
        event->ignore();
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

void PageScroller::showEvent(QShowEvent *)
{
    guardValues();
}

void PageScroller::guardValues()
{
    for (QWidget *part : findChildren<QWidget *>()) {
        if (qobject_cast<QAbstractSpinBox *>(part) || qobject_cast<QComboBox *>(part)
            || qobject_cast<QSlider *>(part))
            part->installEventFilter(this);
    }
}

bool PageScroller::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace lightsout
