#pragma once

#include <QScrollArea>

namespace lightsout {

/// Scrolls a page up and down, and is never too narrow for it. It keeps the focus in sight.
class PageScroller : public QScrollArea
{
    Q_OBJECT

public:
    explicit PageScroller(QWidget *page = nullptr);

    void setPage(QWidget *page);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void guardValues();
};

} // namespace lightsout
