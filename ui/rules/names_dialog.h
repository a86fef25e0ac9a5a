#pragma once

#include "core/base/error.h"
#include "core/board/rules.h"

#include <QDialog>

class QLineEdit;

namespace lightsout {

/// Asks for the names of the states, the lights and the levers, each as a list.
class NamesDialog : public QDialog
{
    Q_OBJECT

public:
    NamesDialog(Rules rules, QWidget *parent);

signals:
    void renamed(const lightsout::Rules &rules);

private:
    Result<Rules> renamedRules() const;

    Rules m_rules;
    QLineEdit *m_states;
    QLineEdit *m_lights;
    QLineEdit *m_levers;
};

} // namespace lightsout
