#include "ui/rules/rules_form.h"

#include "core/text/names.h"
#include "ui/board/board_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/size_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScopedValueRollback>
#include <QSpinBox>

#include <algorithm>

namespace lightsout {

namespace {

constexpr int maskRadius = 3;

/// The entries after those of the named patterns.
enum OtherReach { CustomMask, CustomWiring };

Wiring wiringOf(const Rules &rules)
{
    Wiring wiring;
    for (const Cell cell : rules.size.cells())
        wiring.lights.push_back(rules.isButton(cell) ? rules.lightsOf(cell) : std::vector<Cell>());
    return wiring;
}

} // namespace

RulesForm::RulesForm(const Rules &rules, const Board &goal)
    : m_preset(comboBox("preset"))
    , m_size(new SizeFields(rules.size, rules.isClassic()))
    , m_states(new QSpinBox)
    , m_wrap(new QCheckBox(tr("Opposite &edges join")))
    , m_reach(comboBox("reach"))
    , m_mask(new BoardView("mask", BoardLook::Small))
    , m_maskAdvice(paragraph({}, "secondary"))
    , m_goal(comboBox("goal"))
{
    for (const Preset &preset : presets())
        m_preset->addItem(presetName(preset));
    m_preset->setPlaceholderText(tr("None: another size, or other rules"));
    m_states->setObjectName("states");
    m_states->setRange(2, maxStates);
    m_wrap->setObjectName("wrap");
    for (const NamedReach &named : namedReaches())
        m_reach->addItem(reachName(named.reach));
    m_reach->addItems({reachName(Pattern()), reachName(Wiring())});
    m_mask->setAccessibleName(tr("The lights that a press changes"));
    m_mask->setInput(BoardView::Input::Paint);
    m_goal->addItems({tr("All off"), tr("All on")});

    layOut();
    setRules(rules);
    setGoal(goal);
    connectFields();
}

void RulesForm::layOut()
{
    const int side = 8 * fontMetrics().height() + 2;
    m_mask->setFixedSize(side, side);
    QSizePolicy keepsRoom = m_mask->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_mask->setSizePolicy(keepsRoom);
    auto *maskRow = new QHBoxLayout;
    maskRow->setSpacing(12);
    maskRow->addWidget(m_mask);
    maskRow->addWidget(m_maskAdvice, 1);

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(10);
    addField(form, tr("&Preset"), m_preset);
    form->addRow(m_size);
    addField(form, tr("&States of a light"), m_states);
    form->addRow(m_wrap);
    addField(form, tr("A press &changes"), m_reach);
    form->addRow(maskRow);
    addField(form, tr("&Goal"), m_goal);
}

void RulesForm::connectFields()
{
    // Fields that showRules() sets report that as a change too.
    const auto on = [this](auto *field, auto signal, auto change) {
        connect(field, signal, this, [this, change] {
            if (!m_showing)
                change();
        });
    };
    const auto adjust = [this](auto Rules::*part, auto value) {
        Rules rules = m_rules;
        rules.*part = value;
        setRules(rules);
    };
    on(m_preset, &QComboBox::currentIndexChanged, [this] {
        confirmDiscarding(hasClickedWork(), [this, index = m_preset->currentIndex()] {
            choosePreset(presets()[index]);
        });
    });
    on(m_states, &QSpinBox::valueChanged, [=, this] { adjust(&Rules::states, m_states->value()); });
    on(m_wrap, &QCheckBox::toggled, [=, this] { adjust(&Rules::wrap, m_wrap->isChecked()); });
    on(m_reach, &QComboBox::currentIndexChanged, [this] {
        const bool clickedWiring = m_clicked && std::holds_alternative<Wiring>(m_rules.reach);
        confirmDiscarding(clickedWiring,
                          [this, index = m_reach->currentIndex()] { chooseReach(index); });
    });
    on(m_goal, &QComboBox::currentIndexChanged, [this] { emit changed(); });
    on(m_size, &SizeFields::changed, [this] {
        if (isWithinLimit())
            m_rules = m_beforeResizing.resized(m_size->chosenSize());
        showRules();
    });
    connect(m_mask, &BoardView::painted, this, [=, this](Cell light, int value) {
        Board mask = m_mask->scene().lights;
        mask.set(light, value);
        m_clicked = true;
        adjust(&Rules::reach, patternOf(mask));
    });
}

void RulesForm::setClickedRules(const Rules &rules)
{
    m_clicked = true;
    setRules(rules);
}

bool RulesForm::hasClickedWork() const
{
    const bool named = std::ranges::count(namedReaches(), m_rules.reach, &NamedReach::reach) > 0;
    return m_clicked && (!named || !m_rules.holes.empty());
}

void RulesForm::confirmDiscarding(bool discardsWork, const std::function<void()> &change)
{
    if (!discardsWork) {
        change();
        return;
    }
    showRules(); // The lists go back until the player has agreed.
    ask(this, tr("Discard these rules?"),
        tr("The wiring, the mask or the holes that you clicked in will be lost."),
        {{tr("&Discard"), change}});
}

void RulesForm::setRules(const Rules &rules)
{
    m_beforeResizing = m_rules = rules;
    {
        const QScopedValueRollback showing(m_showing, true);
        m_size->setChosenSize(rules.size);
    }
    showRules();
}

Board RulesForm::goal() const
{
    if (m_goal->currentIndex() == Picture)
        return m_rules.adopted(m_picture);
    return m_goal->currentIndex() == AllOn ? m_rules.litBoard() : m_rules.darkBoard();
}

bool RulesForm::isWithinLimit() const
{
    return m_size->isWithinLimit();
}

void RulesForm::choosePreset(const Preset &preset)
{
    // A strip that becomes a ring keeps its length.
    const bool keepsSize =
        preset.rules.size.height == 1 && m_rules.size.height == 1 && m_rules.size.width <= maxCells;
    setRules(keepsSize ? preset.rules.resized(m_rules.size) : preset.rules);
    setGoal(preset.goalUnder(m_rules));
    m_clicked = false;
}

void RulesForm::chooseReach(int index)
{
    const int other = index - int(namedReaches().size());
    Rules rules = m_rules;
    if (other == CustomWiring && rules.size.cellCount() <= maxCells)
        rules.reach = wiringOf(m_rules);
    else if (other < 0)
        rules.reach = namedReaches()[index].reach;
    else if (!std::holds_alternative<Pattern>(rules.reach))
        rules.reach = Pattern::plus();
    rules.wrap = rules.wrap && std::holds_alternative<Pattern>(rules.reach);
    setRules(rules);
    // A mask that is about to be drawn may still be one of the named ones.
    const QScopedValueRollback showing(m_showing, true);
    if (other == CustomMask)
        m_reach->setCurrentIndex(index);
}

void RulesForm::setGoal(const Board &goal)
{
    const Goal kind = goal.isDark() ? AllOff : (goal == m_rules.litBoard() ? AllOn : Picture);
    if (kind == Picture) {
        m_picture = goal;
        if (m_goal->count() == Picture)
            m_goal->addItem(tr("The dotted lights on"));
    }
    m_goal->setCurrentIndex(kind);
    emit changed();
}

void RulesForm::showRules()
{
    const QScopedValueRollback showing(m_showing, true);
    m_size->setClassic(m_rules.isClassic());
    const Preset *preset = presetOf(m_rules);
    m_preset->setCurrentIndex(preset ? int(preset - presets().data()) : -1);
    m_states->setValue(m_rules.states);
    m_wrap->setChecked(m_rules.wrap);
    m_reach->setCurrentText(reachName(m_rules.reach));

    const auto *pattern = std::get_if<Pattern>(&m_rules.reach);
    m_wrap->setEnabled(pattern != nullptr);
    m_mask->setVisible(pattern != nullptr);
    m_maskAdvice->setText(
        pattern ? tr("The circled cell is the button. Click the lights that it changes.")
                : QString());
    if (pattern) {
        const Board mask = maskOf(*pattern, maskRadius);
        const Size size = mask.size();
        m_mask->setLights(Rules::classic(size), mask);
        m_mask->setMarks({.presses = singleMark(size, {size.height / 2, size.width / 2})});
    }
    emit changed();
}

} // namespace lightsout
