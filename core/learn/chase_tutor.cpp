#include "core/learn/chase_tutor.h"

#include "core/algebra/chase.h"

namespace lightsout {

namespace {

constexpr int widestTable = 12;
constexpr int longestTable = 128;

bool isChasedDown(const Board &wrong)
{
    return wrong.isDark() || wrong.firstLit()->row == wrong.size().height - 1;
}

/// The presses since the board was chased down to its last row, if they are all in the top row.
std::optional<Board> pressesSinceLookUp(const Game &game, Board wrong)
{
    std::optional<Board> sinceEarliest;
    Board presses = game.rules().darkBoard();
    for (int cursor = game.cursor();; --cursor) {
        if (isChasedDown(wrong))
            sinceEarliest = presses;
        if (cursor == 0 || game.moves()[cursor - 1].button.row != 0)
            return sinceEarliest;
        game.rules().press(wrong, game.moves()[cursor - 1].button, -1);
        presses.add(game.moves()[cursor - 1].button, 1);
    }
}

Board onlyFirstRowOf(const Board &presses)
{
    Board row(presses.size(), presses.states());
    for (Cell button = *presses.firstLit(); button.column < presses.size().width; ++button.column)
        row.set(button, presses.at(button));
    return row;
}

} // namespace

bool ChaseTutor::usesWholeTable() const
{
    return m_table.width() <= widestTable && m_table.lastRows().capped() <= longestTable;
}

ChaseAdvice ChaseTutor::advise(const Game &game) const
{
    using enum ChaseAdvice::Stage;
    const Rules &rules = game.rules();
    const Board wrong = game.lights() - game.puzzle().goal.board();
    if (wrong.isDark())
        return {Done};

    const Chase ahead = chase(wrong);
    if (ahead.rest.isDark())
        return {LastChase, onlyFirstRowOf(ahead.presses)};

    // How a chase ends depends on the top row alone, so presses there are all that can go wrong.
    const std::optional<Board> made = pressesSinceLookUp(game, wrong);
    if (!made)
        return {FirstChase, onlyFirstRowOf(ahead.presses)};
    const Board lastRow =
        rules.afterPresses(wrong, rules.darkBoard() - *made).row(rules.size.height - 1);
    const std::optional<Board> top = lookUp(lastRow);
    if (!top)
        return {.stage = Impossible, .lastRow = lastRow};
    return {TopRow, top->resized(rules.size) - *made, lastRow, *top};
}

std::optional<Board> ChaseTutor::lookUp(const Board &lastRow) const
{
    return usesWholeTable() ? m_table.topRowFor(lastRow) : m_table.sumOfRulesFor(lastRow);
}

} // namespace lightsout
