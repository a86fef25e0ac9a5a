#pragma once

#include "core/session/workbench.h"

#include <QWidget>

namespace lightsout {

class Captioned;
class ChoiceRow;

/// Asks whether the buttons of the puzzle in Solve turn both ways, and what happens at the ends.
class DialChoices : public QWidget
{
    Q_OBJECT

public:
    enum class Questions { Ways, WaysAndEnds };

    DialChoices(Workbench &workbench, Questions questions);

    void refresh();

signals:
    void refused(const std::optional<lightsout::Error> &error);

private:
    const Workbench &m_workbench;
    ChoiceRow *m_ways;
    ChoiceRow *m_ends;
    Captioned *m_waysField;
    Captioned *m_endsField;
};

} // namespace lightsout
