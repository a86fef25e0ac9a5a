#include "ui/shell/tab_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace lightsout {

namespace {

void appendWidgets(QList<QWidget *> &widgets, const QLayout *layout)
{
    if (!layout)
        return;
    for (int index = 0; index < layout->count(); ++index) {
        if (QWidget *widget = layout->itemAt(index)->widget())
            widgets << widget;
        appendWidgets(widgets, layout->itemAt(index)->layout());
    }
}

} // namespace

QList<QWidget *> tabStopsIn(QWidget *window)
{
    QList<QWidget *> laidOut;
    appendWidgets(laidOut, window->layout());
    QList<QWidget *> children = window->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    std::ranges::sort(children, {}, [&](const QWidget *child) {
        return std::tuple(size_t(laidOut.indexOf(child)), child->y(), child->x());
    });
    QList<QWidget *> stops;
    for (QWidget *child : std::as_const(children)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow())
            continue;
        if (!child->focusProxy() && ((child->focusPolicy() & Qt::TabFocus) || child->hasFocus()))
            stops << child;
        stops << tabStopsIn(child);
    }
    return stops;
}

} // namespace lightsout
