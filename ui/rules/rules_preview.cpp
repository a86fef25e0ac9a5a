#include "ui/rules/rules_preview.h"

#include "core/text/wording.h"
#include "ui/board/board_scroller.h"
#include "ui/widgets/buttons.h"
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
    auto *tools = new QHBoxLayout;
    for (const auto &[name, text] : {std::pair{"tryPresses", tr("Try presses")},
                                     {"makeHoles", tr("Holes")},
                                     {"chooseButton", tr("Pick a button")},
                                     {"wireLights", tr("Wire it")}}) {
        QPushButton *button = quietButton(name, text);
        button->setCheckable(true);
        button->setAutoDefault(false);
        m_tools->addButton(button, tools->count());
        tools->addWidget(button);
    }
    tools->addStretch();
    m_tools->button(TryPresses)->setChecked(true);

    m_board->setAccessibleName(tr("Preview"));
    auto *scroller = new BoardScroller(m_board);
    scroller->setMinimumSize(QSize(26, 20) * fontMetrics().height());
    reserveLines(m_advice, 2);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(tools);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_advice);

    connect(m_tools, &QButtonGroup::idToggled, this, &RulesPreview::refresh);
    connect(m_board, &BoardView::pressed, this, &RulesPreview::useTool);
    connect(m_board, &BoardView::pencilled, this, [this](Cell cell) {
        if (m_tools->checkedId() >= ChooseButton && m_puzzle.rules.isButton(cell)) {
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
    m_puzzle = puzzle;
    if (!puzzle.rules.isButton(m_wiredButton))
        m_wiredButton = puzzle.rules.firstButton();
    for (const Tool tool : {ChooseButton, WireLights})
        m_tools->button(tool)->setVisible(wired);
    if (wired && !wasWired && sameBoard)
        m_tools->button(ChooseButton)->setChecked(true);
    else if (!wired && m_tools->checkedId() >= ChooseButton)
        m_tools->button(TryPresses)->setChecked(true);
    refresh();
}

void RulesPreview::useTool(Cell cell)
{
    Rules rules = m_puzzle.rules;
    const int tool = m_tools->checkedId();
    if (tool == MakeHoles) {
        if (rules.holes.erase(cell) == 0)
            rules.holes.insert(cell);
        if (std::ssize(rules.holes) < rules.size.cellCount())
            emit edited(rules);
    } else if (!rules.isButton(cell)) {
        return;
    } else if (tool == TryPresses) {
        rules.press(m_puzzle.initial, cell);
    } else if (tool == ChooseButton) {
        m_wiredButton = cell;
        m_tools->button(WireLights)->setChecked(true);
    } else {
        std::vector<Cell> &lights =
            std::get<Wiring>(rules.reach).lights[rules.size.indexOf(m_wiredButton)];
        if (std::erase(lights, cell) == 0)
            lights.insert(std::ranges::lower_bound(lights, cell), cell);
        emit edited(rules);
    }
    refresh();
}

void RulesPreview::refresh()
{
    const Rules &rules = m_puzzle.rules;
    const int tool = m_tools->checkedId();
    Board lights = m_puzzle.initial;
    BoardMarks marks;
    if (tool >= ChooseButton)
        lights = rules.darkBoard();
    else
        marks.goal = goalMarks(m_puzzle);
    if (tool == WireLights) {
        rules.press(lights, m_wiredButton);
        marks.presses = singleMark(rules.size, m_wiredButton);
    }
    m_board->setLights(rules, lights);
    m_board->setMarks(marks);
    m_board->setInput(tool == TryPresses || tool == ChooseButton ? BoardView::Input::Press
                                                                 : BoardView::Input::Pick);

    const QStringList advice{
        tr("Point at a button to see what it changes. Presses here do not touch your game."),
        tr("Click a light to take it out of the board, or a hole to fill it."),
        tr("Click the button whose wiring you want to change."),
        tr("Lit are the lights that the button at %1 changes. Click to add or remove one, and "
           "right-click another button to wire that.")
            .arg(cellText(m_wiredButton))};
    m_advice->setText(advice[tool]);
}

} // namespace lightsout
