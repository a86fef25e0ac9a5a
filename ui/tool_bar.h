#pragma once

#include <QToolBar>

namespace lightsout {

struct Context;

/// The commonest actions and the Play / Edit switch. In a narrow window it drops its labels.
class ToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit ToolBar(const Context &context);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int m_widthWithLabels = 0;
};

} // namespace lightsout
