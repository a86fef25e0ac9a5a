#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// Setting up a puzzle from elsewhere: Edit mode, the board's size and the rules.
class SolvePlace : public Place
{
    Q_OBJECT

public:
    SolvePlace(Session &session, QWidget *window);

private:
    void addSizeActions();
    void addEditActions();
    QWidget *makeEditBar() const;
    void chooseSize();
    void chooseRules();
    void resize(Size size);
    void refresh();

    Session &m_session;
    Document &m_document;
};

} // namespace lightsout
