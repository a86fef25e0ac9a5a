#include "ui/rules/rules_preview.h"

#include "core/board/naming.h"
#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/board/wiring_edits.h"
#include "core/game/game.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_scroller.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QHBoxLayout>

#include <algorithm>

namespace lightsout {

RulesPreview::RulesPreview()
    : m_board(new BoardView("preview", BoardLook::Large))
    , m_tools(new QButtonGroup(this))
    , m_advice(paragraph({}, "secondary", "previewAdvice"))
{
    QList<QWidget *> tools;
    for (const auto &[name, text] : {std::pair{"tryPresses", tr("Try presses")},
                                     {"makeHoles", tr("Holes")},
                                     {"lockLights", tr("Locks")},
                                     {"chooseButton", tr("Pick a button")},
                                     {"wireLights", tr("Wire it")}}) {
        QPushButton *button = quietButton(name, text);
        button->setCheckable(true);
        button->setAutoDefault(false);
        m_tools->addButton(button, int(tools.size()));
        tools << button;
    }
    m_tools->button(TryPresses)->setChecked(true);

    m_board->setAccessibleName(tr("Preview"));
    auto *scroller = new BoardScroller(m_board);
    scroller->setMinimumSize(QSize(16, 16) * fontMetrics().height());
    reserveLines(m_advice, 2);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(new FlowLayout(tools));
    layout->addWidget(scroller, 1);
    layout->addWidget(m_advice);

    connect(m_tools, &QButtonGroup::idToggled, this, &RulesPreview::refresh);
    connect(m_board, &BoardView::pressed, this, &RulesPreview::useTool);
    connect(m_board, &BoardView::pencilled, this, [this](Cell cell) {
        if (m_tools->checkedId() >= ChooseButton && m_puzzle.rules.canBeButton(cell)) {
            m_wiredButton = cell;
            m_tools->button(WireLights)->setChecked(true);
            refresh();
        }
    });
}

void RulesPreview::setPuzzle(const Puzzle &puzzle)
{
    const bool wired = std::holds_alternative<Wiring>(puzzle.rules.reach);
    const bool wasWired = std::holds_alternative<Wiring>(m_puzzle.rules.reach);
    const bool sameBoard = puzzle.rules.size == m_puzzle.rules.size;
    const bool needsWires =
        puzzle.rules.shape != m_puzzle.rules.shape && isVisible() && !presetOf(puzzle);
    m_puzzle = puzzle;
    const std::vector<Cell> wirableButtons =
        wired ? puzzle.rules.possibleButtons() : std::vector<Cell>();
    const bool canWire = !wirableButtons.empty();
    if (canWire && !puzzle.rules.canBeButton(m_wiredButton))
        m_wiredButton = wirableButtons.front();
    m_tools->button(MakeHoles)->setVisible(puzzle.rules.shapeInfo().takesHoles());
    m_tools->button(LockLights)->setVisible(!puzzle.rules.hasLevers());
    for (const Tool tool : {ChooseButton, WireLights})
        m_tools->button(tool)->setVisible(canWire);
    if (canWire && ((!wasWired && sameBoard) || needsWires))
        m_tools->button(ChooseButton)->setChecked(true);
    else if (m_tools->checkedButton()->isHidden())
        m_tools->button(TryPresses)->setChecked(true);
    refresh();
}

void RulesPreview::useTool(Press press)
{
    const Cell cell = press.button;
    Design design = m_puzzle;
    Rules &rules = design.rules;
    const int tool = m_tools->checkedId();
    if (tool == MakeHoles) {
        if (rules.holes.erase(cell) == 0)
            rules.holes.insert(cell);
        rules.locked.erase(cell);
        rules.uncounted.erase(cell);
        if (design.appearance.hasNames())
            fillInNames(design);
        if (rules.lightCount() > std::ssize(rules.uncounted))
            emit edited(design);
    } else if (!rules.hasCell(cell)) {
        return;
    } else if (tool == LockLights) {
        if (rules.locked.erase(cell) == 0)
            rules.locked.insert(cell);
        emit edited(design);
    } else if (tool == TryPresses) {
        Game game(m_puzzle);
        game.press(press);
        m_puzzle = game.remainingPuzzle();
    } else if (tool == WireLights && rules.isLight(cell)) {
        changeWire(rules, cell);
        emit edited(design);
    } else if (rules.canBeButton(cell)) {
        m_wiredButton = cell;
        m_tools->button(WireLights)->setChecked(true);
    }
    refresh();
}

/// Each click adds a step, until the wire goes. In a network the wire back changes with it.
void RulesPreview::changeWire(Rules &rules, Cell light) const
{
    addSteps(rules, m_wiredButton, light);
    if (rules.shapeInfo().links == ShapeInfo::Links::Edges && light != m_wiredButton
        && rules.canBeButton(light))
        addSteps(rules, light, m_wiredButton);
}

QString RulesPreview::advice() const
{
    const Rules &rules = m_puzzle.rules;
    const QString button = placeText(m_wiredButton, m_puzzle);
    QString wiring = tr("Lit are the lights that the button at %1 changes. Click to add or remove "
                        "one, and right-click another button to wire that.")
                         .arg(button);
    if (rules.hasLevers())
        wiring = tr("Lit are the lamps that lever %1 changes. Click to add or remove one, and "
                    "click another lever to wire that.")
                     .arg(button);
    else if (rules.shapeInfo().links == ShapeInfo::Links::Edges)
        wiring = tr("Lit are the nodes that %1 changes. Click to add or remove an edge, and "
                    "right-click another node to go on from there.")
                     .arg(button);
    if (rules.states > 2)
        wiring += u' ' + tr("Each click adds one step.");
    const QStringList texts{
        tr("Point at a button to see what it changes. Presses here do not touch your game."),
        tr("Click a light to take it out of the board, or a hole to fill it."),
        tr("Click a light to lock or unlock it. A locked light changes, but cannot be pressed."),
        tr("Click the button whose wiring you want to change."), wiring};
    return texts[m_tools->checkedId()];
}

void RulesPreview::refresh()
{
    Design design = m_puzzle;
    Rules &rules = design.rules;
    const int tool = m_tools->checkedId();
    Board lights = m_puzzle.initial;
    BoardMarks marks;
    if (tool >= ChooseButton)
        lights = rules.darkBoard();
    else
        marks.goal = goalMarks(m_puzzle);
    if (tool == WireLights && rules.canBeButton(m_wiredButton)) {
        // The lights show amounts here, not states.
        design.appearance.arrows = false;
        design.appearance.stateNames.clear();
        rules.press(lights, m_wiredButton);
        marks.presses = marksOn(rules.size, {m_wiredButton});
    }
    m_board->setSteady(tool >= ChooseButton);
    m_board->setNeededValue(tool == TryPresses ? m_puzzle.neededAfter(0) : std::nullopt);
    m_board->setLights(design, lights);
    m_board->setMarks(marks);
    m_board->setInput(tool == TryPresses || tool == ChooseButton ? BoardView::Input::Press
                                                                 : BoardView::Input::Pick);

    m_advice->setText(advice());
}

} // namespace lightsout
