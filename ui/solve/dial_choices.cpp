#include "ui/solve/dial_choices.h"

#include "core/board/reshape.h"
#include "ui/widgets/choices.h"

#include <QVBoxLayout>

namespace lightsout {

DialChoices::DialChoices(Workbench &workbench, Questions questions)
    : m_workbench(workbench)
    , m_ways(new ChoiceRow({{"oneWay", tr("One way")}, {"twoWays", tr("Both ways")}}))
    , m_ends(new ChoiceRow({{"endsGoRound", tr("Goes round")}, {"endsHalt", tr("Stops")}}))
    , m_waysField(new Captioned({}, m_ways))
    , m_endsField(new Captioned({}, m_ends))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(m_endsField);
    column->addWidget(m_waysField);
    m_endsField->setVisible(questions == Questions::WaysAndEnds);

    connect(m_ways, &ChoiceRow::clicked, this, [this, &workbench](int index) {
        Design design = workbench.puzzle();
        design.rules.bothWays = index == 1;
        emit refused(workbench.changeDesign(design));
    });
    connect(m_ends, &ChoiceRow::clicked, this, [this, &workbench](int index) {
        Design design = workbench.puzzle();
        design.rules = withEnds(design.rules, index == 1);
        emit refused(workbench.changeDesign(design));
    });
}

void DialChoices::refresh()
{
    const Design design = m_workbench.puzzle();
    m_ways->setChosen(int(design.rules.bothWays));
    m_ends->setChosen(int(design.rules.endsStop));
    m_waysField->setCaption(design.isLock() ? tr("A plate can be pushed")
                                            : tr("They can be turned"));
    m_endsField->setCaption(design.form() == Form::Sliders ? tr("At the end, a plate")
                                                           : tr("After its last state, a light"));
}

} // namespace lightsout
