#pragma once

#include "core/algebra/echelon.h"
#include "core/board/rules.h"
#include "core/search/information_set_search.h"

#include <optional>

namespace lightsout {

/// What to press in the top row, so that a second chase clears what the first left in the last
/// row. It is worked out for the rules, which must be ones that can be chased. All rows are boards
/// of height 1.
class ChaseTable
{
public:
    struct Entry
    {
        Board last;
        Board top;
    };
    /// What one lit light of the last row adds to the top row.
    struct Rule
    {
        int column = 0;
        Board top;
    };

    explicit ChaseTable(const Rules &rules);

    int width() const { return m_rowSize.width; }
    /// The last rows that can be cleared, the dark one included.
    const Count &lastRows() const { return m_lastRows.orders; }
    /// All of those but the dark one, in numerical order. Only for a table that is small enough.
    std::vector<Entry> entries() const;
    /// Of the top rows that clear this last row, one with the fewest presses. Empty if the board
    /// is impossible.
    std::optional<Board> topRowFor(const Board &last) const;

    /// The way to a top row without a table: the sum of these rules, one for each lit light. A
    /// light whose value follows from the lights to its left has a rule without presses. Empty if
    /// the board is impossible.
    std::optional<std::vector<Rule>> rulesFor(const Board &last) const;
    std::optional<Board> sumOfRulesFor(const Board &last) const;

private:
    Size m_rowSize;
    /// Each vector is a last row, followed by the top-row presses that chase down to it.
    std::vector<Echelon::Row> m_rows;
    /// Numbered like quiet patterns.
    QuietPatterns m_lastRows;
    InformationSetSearch m_search;
};

} // namespace lightsout
