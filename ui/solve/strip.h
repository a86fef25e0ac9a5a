#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lightsout {

class BoardView;

/// A small window that stays above the other game, in place of the main one: the board, and the
/// next step of the answer. Closing it brings the main window back.
class Strip : public QWidget
{
    Q_OBJECT

public:
    Strip(Session &session, const ActionSet &actions);

    /// Takes the main window's place.
    void open();

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    std::optional<Step> nextStep() const;
    void pressNext();
    void refresh();

    Document &m_document;
    const Adviser &m_adviser;
    const Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    QWidget *m_mainWindow;
    BoardView *m_board;
    QLabel *m_step;
    QLabel *m_detail;
    QPushButton *m_done;
    QPushButton *m_otherChange;
    QPushButton *m_back;
};

} // namespace lightsout
