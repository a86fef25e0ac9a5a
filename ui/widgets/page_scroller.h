#pragma once

#include <QScrollArea>

namespace lightsout {

/// Scrolls a page of the side panel up and down, and is never too narrow for it.
class PageScroller : public QScrollArea
{
    Q_OBJECT

public:
    PageScroller();

    void setPage(QWidget *page);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
};

} // namespace lightsout
