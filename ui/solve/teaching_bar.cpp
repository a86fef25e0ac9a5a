#include "ui/solve/teaching_bar.h"

#include "core/text/names.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace lightsout {

namespace {

QString listText(QStringList places, const Design &design)
{
    const qsizetype mostNamed = !design.appearance.hasNames() ? 3 : 12;
    if (const qsizetype more = places.size() - mostNamed; more > 1)
        places = places.first(mostNamed) << TeachingBar::tr("%Ln more", nullptr, int(more));
    return places.join(!design.appearance.hasNames() ? "; " : ", ");
}

QString unshownText(const std::vector<Cell> &unshown, const Design &design)
{
    if (unshown.empty())
        return {};
    QStringList places;
    for (const Cell button : unshown)
        places << placeText(button, design);
    const bool isAssumed =
        std::ranges::any_of(unshown, [&](Cell button) { return design.rules.isButton(button); });
    return TeachingBar::tr("Not shown yet: %1.").arg(listText(places, design)) + u' '
           + (isAssumed ? TeachingBar::tr("Until then they keep the rule that they had.")
                        : TeachingBar::tr("Until then the answer does without them."));
}

} // namespace

TeachingBar::TeachingBar(const Document &document, Workbench &workbench)
    : m_document(document)
    , m_workbench(workbench)
    , m_status(paragraph({}, {}, "teachingStatus"))
    , m_done(quietButton("nextButton", tr("Next button"), "primary"))
    , m_shift(quietButton("copyShifted", tr("Same for all buttons")))
    , m_mirror(quietButton("copySymmetric", tr("Same for its mirror images")))
    , m_clear(quietButton("clearWiring", tr("Clear the wiring")))
{
    m_done->setToolTip(
        tr("This press is complete (Esc). A right click picks the next button at once"));
    m_shift->setToolTip(tr("Every button not shown yet does the same around itself. Show one from "
                           "the middle for this"));
    m_mirror->setToolTip(tr(
        "The buttons in like places, such as the other corners, do the same in their direction"));
    m_clear->setToolTip(tr("Forget what every button does"));
    reserveLines(m_status, 2);
    auto *follow = new QCheckBox(tr("I press it in my game too"));
    follow->setObjectName("lightsFollow");
    follow->setToolTip(
        tr("The lights here then follow each press. Turn this off to copy a rule that you know"));
    follow->setFocusPolicy(Qt::TabFocus);
    follow->setChecked(true);
    workbench.setLightsFollow(true);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_status);
    column->addLayout(new FlowLayout({m_done, m_shift, m_mirror, m_clear, follow}));

    const auto onClick = [this](QPushButton *button, auto perform) {
        connect(button, &QPushButton::clicked, this, [=, this] {
            emit used();
            perform();
        });
    };
    onClick(m_done, [this] { m_workbench.pick({}); });
    onClick(m_shift, [this] { m_workbench.copyPicked(Likewise::Shifted); });
    onClick(m_mirror, [this] { m_workbench.copyPicked(Likewise::Symmetric); });
    onClick(m_clear, [this] { m_workbench.clearWiring(); });
    connect(follow, &QCheckBox::toggled, &workbench, &Workbench::setLightsFollow);
    connect(&workbench, &Workbench::changed, this, &TeachingBar::refresh);
    connect(&document, &Document::changed, this, &TeachingBar::refresh);
}

void TeachingBar::showEvent(QShowEvent *)
{
    refresh();
}

void TeachingBar::refresh()
{
    const Rules &rules = m_document.game().rules();
    if (!isVisible() || rules.lightCount() > maxCells)
        return;
    const QString unshown = unshownText(m_workbench.unshownButtons(), m_document.game().design());
    m_status->setText(((m_workbench.isTeaching() ? pickedText() + u' ' : QString())
                       + (unshown.isEmpty() ? tr("Every button has been shown.") : unshown)));
    const bool isTeaching = m_workbench.isTeaching();
    const bool canCopy = canCopyWires(rules);
    m_done->setVisible(!rules.hasLevers());
    m_done->setEnabled(m_workbench.picked().has_value());
    for (const auto &[button, how] :
         {std::pair{m_shift, Likewise::Shifted}, {m_mirror, Likewise::Symmetric}}) {
        button->setVisible(canCopy);
        button->setEnabled((isTeaching || std::holds_alternative<Wiring>(rules.reach))
                           && !m_workbench.copiesOfPicked(how).empty());
    }
    m_clear->setEnabled(rules.isPlayable());
}

QString TeachingBar::pickedText() const
{
    const Rules &rules = m_document.game().rules();
    const Design &design = m_document.game().design();
    const Cell button = *m_workbench.picked();
    const std::vector<Wire> wires = rules.wiresOf(button);
    const QString place = !design.appearance.hasNames() ? capitalised(placeText(button, design))
                                                        : placeText(button, design);
    if (!design.appearance.hasNames() || wires.empty())
        return tr("%1 changes %Ln light(s).", nullptr, int(wires.size())).arg(place);
    QStringList lights;
    for (const auto &[light, amount] : wires)
        lights << (amount == 1
                       ? placeText(light, design)
                       : tr("%1 by %2").arg(placeText(light, design), locale().toString(amount)));
    return tr("%1 changes %2.").arg(place, listText(lights, design));
}

} // namespace lightsout
