#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class PictureEditor;

/// The puzzle that Solve has, or else its first page.
class SolvePage : public PageStack
{
    Q_OBJECT

public:
    SolvePage(Session &session, PictureEditor &pictureEditor, ActionSet &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Session &m_session;
    PictureEditor &m_pictureEditor;
    ActionSet &m_actions;
    // Each is made when it is first needed.
    QWidget *m_start = nullptr;
    QWidget *m_match = nullptr;
};

} // namespace lightsout
