#pragma once

#include "core/game/game.h"
#include "core/solve/chase_table.h"

namespace lightsout {

/// Where a game stands in the method of light chasing, and what to press next.
struct ChaseAdvice
{
    enum class Stage {
        /// Chasing down to find the last row.
        FirstChase,
        /// Pressing what the table gives for it.
        TopRow,
        /// A chase that will end at the goal.
        LastChase,
        Done,
        /// The last row is not in the table.
        Impossible,
    };

    Stage stage = Stage::Done;
    /// The presses that are due now, all in one row. They may be made in any order.
    Board presses;
    /// In TopRow and Impossible: how the last row differed from the goal when it was looked up.
    Board lastRow;
    /// In TopRow: what the look-up gave.
    Board topRow;

    Cell nextButton() const { return *presses.firstLit(); }
};

/// Leads to the goal by light chasing. It keeps nothing about a game and goes by the moves alone,
/// so a stray press or an undo cannot confuse it.
class ChaseTutor
{
public:
    /// The rules must be ones that can be chased.
    explicit ChaseTutor(const Rules &rules) : m_table(rules) {}

    const ChaseTable &table() const { return m_table; }
    /// Whether the table is short enough to read. If not, the tutor goes by a rule for each light.
    bool usesWholeTable() const;

    ChaseAdvice advise(const Game &game) const;

private:
    std::optional<Board> lookUp(const Board &lastRow) const;

    ChaseTable m_table;
};

} // namespace lightsout
