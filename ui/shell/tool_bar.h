#pragma once

#include <QToolBar>

namespace lightsout {

class Document;
class Scorekeeper;

/// The commonest actions and the Play / Edit switch. In a narrow window it drops its labels.
class ToolBar : public QToolBar
{
    Q_OBJECT

public:
    /// The actions are found among the window's by their ids.
    ToolBar(const Document &document, const Scorekeeper &scores, const QWidget *window);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The actions with the least telling icons. They are the last to lose their labels.
    QList<QAction *> m_lastLabelled;
};

} // namespace lightsout
