#pragma once

#include "core/session/workbench.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lightsout {

/// Below the board while a rule is being shown: what is known so far, and the ways to save clicks.
class TeachingBar : public QWidget
{
    Q_OBJECT

public:
    TeachingBar(const Document &document, Workbench &workbench);

signals:
    /// The work goes on at the board.
    void used();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    QString pickedText() const;

    const Document &m_document;
    Workbench &m_workbench;
    QLabel *m_status;
    QPushButton *m_done;
    QPushButton *m_shift;
    QPushButton *m_mirror;
    QPushButton *m_clear;
};

} // namespace lightsout
