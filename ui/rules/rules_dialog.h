#pragma once

#include "core/board/puzzle.h"

#include <QDialog>

namespace lightsout {

class RulesForm;

/// Asks for rules and a goal, with a preview, and what to do under them.
class RulesDialog : public QDialog
{
    Q_OBJECT

public:
    RulesDialog(const Puzzle &onScreen, QWidget *parent);

    /// Asks first if a wiring, a mask or holes have been clicked in.
    void reject() override;

signals:
    /// The puzzle has the lights on screen, if it has their size.
    void setUpRequested(const lightsout::Puzzle &puzzle);
    void dealRequested(const lightsout::Puzzle &kind);

private:
    Puzzle puzzle() const;

    RulesForm *m_form;
    Board m_lights;
    Shape m_shape;
};

} // namespace lightsout
