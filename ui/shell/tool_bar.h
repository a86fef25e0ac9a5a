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
    /// Those whose icons say least keep their labels longest.
    QList<QAction *> m_lastLabelled;
};

} // namespace lightsout
