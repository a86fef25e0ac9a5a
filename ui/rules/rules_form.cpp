#include "ui/rules/rules_form.h"

#include "core/board/reshape.h"
#include "core/text/names.h"
#include "ui/board/board_view.h"
#include "ui/rules/names_dialog.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/size_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStandardItemModel>

#include <algorithm>

namespace lightsout {

namespace {

constexpr int maskRadius = 3;

/// The entries after those of the named patterns.
enum OtherReach { CustomMask, CustomWiring };

/// The entry after those of the shapes.
int ringIndex()
{
    return int(shapes().size());
}

Rules usualRulesAt(int index)
{
    if (index == ringIndex())
        return {.size = {8, 1}, .wrap = true};
    return rulesOfShape(Shape(index), shapes()[index].usualDimensions);
}

} // namespace

RulesForm::RulesForm(const Puzzle &puzzle)
    : m_preset(comboBox("preset"))
    , m_shape(comboBox("shape"))
    , m_size(new SizeFields(puzzle.rules))
    , m_states(new QSpinBox)
    , m_arrows(new QCheckBox(tr("A&rrows")))
    , m_names(quietButton("names", tr("Names…")))
    , m_bothWays(new QCheckBox(tr("Both &ways")))
    , m_endsStop(new QCheckBox(tr("Ends s&top")))
    , m_wrap(new QCheckBox(tr("Opposite edges &join")))
    , m_reach(comboBox("reach"))
    , m_mask(new BoardView("mask", BoardLook::Small))
    , m_maskAdvice(paragraph({}, "secondary"))
    , m_order(comboBox("order"))
    , m_goal(comboBox("goal"))
{
    for (const Preset &preset : presets())
        m_preset->addItem(presetName(preset));
    m_preset->setPlaceholderText(tr("None: another size, or other rules"));
    for (const ShapeInfo &info : shapes())
        m_shape->addItem(info.name());
    m_shape->addItem(tr("Ring"));
    for (const PressOrder order : {PressOrder::Any, PressOrder::LitOnly, PressOrder::Alternate})
        m_order->addItem(orderName(order));
    m_arrows->setObjectName("arrows");
    m_arrows->setToolTip(tr("Draw the lights as arrows that turn"));
    m_names->setAutoDefault(false);
    m_states->setObjectName("states");
    m_states->setRange(2, maxStates);
    m_bothWays->setObjectName("bothWays");
    m_bothWays->setToolTip(tr("Each button can also be turned back"));
    m_endsStop->setObjectName("endsStop");
    m_endsStop->setToolTip(tr("No press may take a light past its first or last state"));
    m_wrap->setObjectName("wrap");
    for (const NamedReach &named : namedReaches())
        m_reach->addItem(reachName(named.reach));
    m_reach->addItems({reachName(Pattern()), reachName(Wiring())});
    m_mask->setAccessibleName(tr("The lights that a press changes"));
    m_mask->setInput(BoardView::Input::Paint);
    m_goal->addItems({tr("All off"), tr("All on"), tr("All the same")});

    layOut();
    setDesign(puzzle);
    setGoal(puzzle);
    connectFields();
}

void RulesForm::layOut()
{
    const int side = 7 * fontMetrics().height() + 2;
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
    form->setVerticalSpacing(7);
    addField(form, tr("&Preset"), m_preset);
    addField(form, tr("Shap&e"), m_shape);
    form->addRow(m_size);
    addField(form, tr("&States of a light"), m_states);
    form->addRow(rowOf({m_arrows, m_names}));
    form->addRow(rowOf({m_bothWays, m_endsStop}));
    addField(form, tr("&Goal"), m_goal);
    addField(form, tr("May &be pressed"), m_order);
    form->addRow(m_wrap);
    addField(form, tr("A press &changes"), m_reach);
    form->addRow(maskRow);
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
        Design design = m_design;
        design.rules.*part = value;
        setDesign(design);
    };
    on(m_preset, &QComboBox::currentIndexChanged, [this] {
        confirmDiscarding(hasClickedWork(), [this, index = m_preset->currentIndex()] {
            choosePreset(presets()[index]);
        });
    });
    on(m_states, &QSpinBox::valueChanged,
       [this] { setDesign(withStates(m_design, m_states->value())); });
    on(m_shape, &QComboBox::currentIndexChanged, [this] {
        confirmDiscarding(hasClickedWork(),
                          [this, index = m_shape->currentIndex()] { chooseShape(index); });
    });
    on(m_arrows, &QCheckBox::toggled, [this] {
        Design design = m_design;
        design.appearance.arrows = m_arrows->isChecked();
        setDesign(design);
    });
    on(m_names, &QPushButton::clicked, [this] { chooseNames(); });
    on(m_order, &QComboBox::currentIndexChanged,
       [=, this] { adjust(&Rules::order, PressOrder(m_order->currentIndex())); });
    on(m_bothWays, &QCheckBox::toggled,
       [=, this] { adjust(&Rules::bothWays, m_bothWays->isChecked()); });
    on(m_endsStop, &QCheckBox::toggled, [this] {
        setDesign(Design(withEnds(m_design.rules, m_endsStop->isChecked()), m_design.appearance));
    });
    on(m_wrap, &QCheckBox::toggled, [=, this] { adjust(&Rules::wrap, m_wrap->isChecked()); });
    on(m_reach, &QComboBox::currentIndexChanged, [this] {
        const bool clickedWiring =
            m_clicked && std::holds_alternative<Wiring>(m_design.rules.reach);
        confirmDiscarding(clickedWiring,
                          [this, index = m_reach->currentIndex()] { chooseReach(index); });
    });
    on(m_goal, &QComboBox::currentIndexChanged, [this] { showRules(); });
    on(m_size, &SizeFields::changed, [this] {
        if (isWithinLimit())
            m_design = resized(m_beforeResizing, m_size->chosenSize());
        showRules();
    });
    connect(m_mask, &BoardView::painted, this, [=, this](Cell light, int value) {
        Board mask = m_mask->scene().lights;
        mask.set(light, value);
        m_clicked = true;
        adjust(&Rules::reach, patternOf(mask));
    });
}

void RulesForm::setClickedDesign(const Design &design)
{
    m_clicked = true;
    setDesign(design);
}

bool RulesForm::hasClickedWork() const
{
    const bool named =
        std::ranges::count(namedReaches(), m_design.rules.reach, &NamedReach::reach) > 0;
    return m_clicked
           && (!named || !m_design.rules.holes.empty() || !m_design.rules.locked.empty()
               || m_design.appearance.hasNames() || !m_design.appearance.stateNames.isEmpty());
}

void RulesForm::confirmDiscarding(bool discardsWork, const std::function<void()> &change)
{
    if (!discardsWork) {
        change();
        return;
    }
    showRules(); // The lists go back until the player has agreed.
    ask(this, tr("Discard these rules?"),
        tr("The wiring, the mask, the holes, the locks or the names that you put in will be lost."),
        {{.text = tr("&Discard"), .perform = change, .destroysWork = true}});
}

void RulesForm::setDesign(const Design &design)
{
    m_beforeResizing = m_design = design;
    {
        const QScopedValueRollback showing(m_showing, true);
        m_size->setKind(design.rules);
        m_size->setChosenSize(dimensionsOf(design.rules));
    }
    showRules();
}

Puzzle RulesForm::puzzleFrom(const Board &lights) const
{
    return {m_design, m_design.rules.adopted(lights), chosenGoal()};
}

/// The list has the kinds of goal in their order.
Goal RulesForm::chosenGoal() const
{
    const auto kind = Goal::Kind(m_goal->currentIndex());
    return kind == Goal::Kind::Picture ? m_design.rules.adopted(m_picture)
                                       : Goal::ofKind(kind, m_design.rules);
}

bool RulesForm::isWithinLimit() const
{
    return m_size->isWithinLimit();
}

void RulesForm::choosePreset(const Preset &preset)
{
    // A strip that becomes a ring keeps its length.
    const bool keepsSize = preset.isStrip() && m_design.rules.shapeInfo().isRectangle()
                           && m_design.rules.size.height == 1
                           && m_design.rules.size.width <= maxCells;
    setDesign(keepsSize ? resized(preset.design(), m_design.rules.size) : preset.design());
    setGoal(preset.puzzleUnder(m_design));
    m_clicked = false;
}

void RulesForm::chooseShape(int index)
{
    Rules rules = withStates(usualRulesAt(index), m_design.rules.states);
    rules.order = rules.hasLevers() ? PressOrder::Any : m_design.rules.order;
    rules.bothWays = m_design.rules.bothWays;
    rules.endsStop = m_design.rules.endsStop;
    Appearance appearance = m_design.appearance;
    appearance.form = Form::Tiles;
    appearance.names.clear();
    m_clicked = false;
    setDesign(Design(rules, appearance));
}

void RulesForm::chooseNames()
{
    auto *dialog = new NamesDialog(m_design, this);
    connect(dialog, &NamesDialog::renamed, this, &RulesForm::setClickedDesign);
    showDialog(dialog);
}

void RulesForm::chooseReach(int index)
{
    const int other = index - int(namedReaches().size());
    Rules rules = m_design.rules;
    if (other == CustomWiring && rules.size.cellCount() <= maxCells)
        rules.reach = m_design.rules.wiring();
    else if (other < 0)
        rules.reach = namedReaches()[index].reach;
    else if (!std::holds_alternative<Pattern>(rules.reach))
        rules.reach = Pattern::plus();
    if (rules.shapeInfo().hasSide() && other != CustomWiring)
        rules.reach = Pattern::plus();
    rules.wrap = rules.wrap && (std::holds_alternative<Pattern>(rules.reach) || rules.isRing());
    setDesign(Design(rules, m_design.appearance));
    // A mask that is about to be drawn may still be one of the named ones.
    const QScopedValueRollback showing(m_showing, true);
    if (other == CustomMask && rules.shapeInfo().isRectangle())
        m_reach->setCurrentIndex(index);
}

void RulesForm::setGoal(const Puzzle &puzzle)
{
    const Goal::Kind kind = puzzle.goalKind();
    if (kind == Goal::Kind::Picture) {
        m_picture = puzzle.goal.board();
        if (m_goal->count() == int(kind))
            m_goal->addItem(tr("The dotted lights on"));
    }
    m_goal->setCurrentIndex(int(kind));
    showRules();
}

void RulesForm::showRules()
{
    const QScopedValueRollback showing(m_showing, true);
    m_size->setKind(m_design.rules);
    m_shape->setCurrentIndex(m_design.rules.isRing() ? ringIndex() : int(m_design.rules.shape));
    m_arrows->setChecked(m_design.appearance.arrows);
    m_names->setEnabled(m_design.rules.lightCount() <= maxCells);
    m_order->setCurrentIndex(int(m_design.rules.order));
    const bool hasFaces = m_design.appearance.hasFaces();
    m_goal->setItemText(int(Goal::Kind::Off),
                        hasFaces ? tr("All: %1").arg(stateText(0, m_design)) : tr("All off"));
    m_goal->setItemText(int(Goal::Kind::On),
                        hasFaces ? tr("All: %1").arg(stateText(1, m_design)) : tr("All on"));
    const Preset *preset = presetOf(m_design, chosenGoal());
    m_preset->setCurrentIndex(preset ? int(preset - presets().data()) : -1);
    m_states->setValue(m_design.rules.states);
    m_bothWays->setChecked(m_design.rules.bothWays);
    m_endsStop->setChecked(m_design.rules.endsStop);
    m_wrap->setChecked(m_design.rules.wrap);
    m_reach->setCurrentText(reachName(m_design.rules.reach));

    const bool isGrid = m_design.rules.shapeInfo().isRectangle();
    const auto *pattern = isGrid ? std::get_if<Pattern>(&m_design.rules.reach) : nullptr;
    m_wrap->setEnabled(pattern != nullptr);
    // Other shapes have their neighbours or a wiring, and no pattern.
    m_reach->setEnabled(!m_design.rules.shapeInfo().isWired());
    m_reach->setItemText(0, isGrid ? reachName(Pattern::plus()) : tr("Itself and its neighbours"));
    for (int index = 1; index + 1 < m_reach->count(); ++index)
        static_cast<QStandardItemModel *>(m_reach->model())->item(index)->setEnabled(isGrid);
    if (m_design.rules.reach == Reach(Pattern::plus()))
        m_reach->setCurrentIndex(0);
    m_mask->setVisible(pattern != nullptr);
    m_maskAdvice->setText(
        pattern ? tr("The circled cell is the button. Click the lights that it changes.")
                : QString());
    if (pattern) {
        const Board mask = maskOf(*pattern, maskRadius);
        const Size size = mask.size();
        m_mask->setLights(Design(Rules::classic(size)), mask);
        m_mask->setMarks({.presses = marksOn(size, {{size.height / 2, size.width / 2}})});
    }
    emit changed();
}

} // namespace lightsout
