#pragma once

#include "core/base/error.h"
#include "core/board/design.h"

#include <QDialog>

class QLineEdit;

namespace lightsout {

/// Asks for the names of the states, the lights and the levers, each as a list.
class NamesDialog : public QDialog
{
    Q_OBJECT

public:
    NamesDialog(Design design, QWidget *parent);

signals:
    void renamed(const lightsout::Design &design);

private:
    Result<Design> renamedDesign() const;

    Design m_design;
    QLineEdit *m_states;
    QLineEdit *m_lights;
    QLineEdit *m_levers;
};

} // namespace lightsout
