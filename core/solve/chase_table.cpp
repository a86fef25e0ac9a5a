#include "core/solve/chase_table.h"

#include "core/algebra/chase.h"

#include <algorithm>
#include <cassert>

namespace lightsout {

ChaseTable::ChaseTable(const Rules &rules) : m_rowSize{rules.size.width, 1}
{
    assert(canChase(rules));
    const int width = m_rowSize.width;
    Echelon echelon(2 * width);
    for (const Cell button : m_rowSize.cells()) {
        Board top(m_rowSize, rules.states);
        top.set(button, 1);
        ModVector row(lastRowAfterChasing(top, rules.size.height), 2 * width);
        row.set(width + button.column, 1);
        echelon.insert(row);
    }

    QuietPatterns quietTopRows;
    for (const Echelon::Row &row : echelon.rows()) {
        const bool quiet = row.start >= width;
        QuietPatterns &group = quiet ? quietTopRows : m_lastRows;
        group.basis.push_back(row.vector.toBoard(m_rowSize, quiet ? width : 0));
        group.orders.factors.push_back(row.order());
        if (!quiet)
            m_rows.push_back(row);
    }
    m_search = InformationSetSearch(quietTopRows, false);
}

std::vector<ChaseTable::Entry> ChaseTable::entries() const
{
    std::vector<Entry> table;
    for (std::int64_t number = 1; number < lastRows().capped(); ++number) {
        const Board last = addNumbered(Board(m_rowSize, m_lastRows.basis.front().states()), number,
                                       lastRows(), [this](int i) { return m_lastRows.basis[i]; });
        table.push_back({last, *topRowFor(last)});
    }
    std::ranges::sort(table, [](const Entry &a, const Entry &b) {
        const std::optional<Cell> differing = (a.last - b.last).firstLit();
        return differing && a.last.at(*differing) < b.last.at(*differing);
    });
    return table;
}

std::optional<Board> ChaseTable::topRowFor(const Board &last) const
{
    const std::optional<Board> top = sumOfRulesFor(last);
    return top ? m_search.run(*top, {}).presses : top;
}

std::optional<Board> ChaseTable::sumOfRulesFor(const Board &last) const
{
    const auto rules = rulesFor(last);
    if (!rules)
        return std::nullopt;
    Board top(m_rowSize, last.states());
    for (const Rule &rule : *rules)
        top += rule.top;
    return top;
}

std::optional<std::vector<ChaseTable::Rule>> ChaseTable::rulesFor(const Board &last) const
{
    const int width = m_rowSize.width;
    ModVector rest(last, 2 * width);
    std::vector<Rule> rules;
    auto row = m_rows.begin();
    for (const Cell light : m_rowSize.cells()) {
        Board top(m_rowSize, last.states());
        if (row != m_rows.end() && row->start == light.column) {
            const ModVector share = row->vector.times(-(rest.at(light.column) / row->lead()));
            rest.addMultiple(share, 1);
            top = share.toBoard(m_rowSize, width);
            ++row;
        }
        if (last.at(light) != 0 || !top.isDark())
            rules.push_back({light.column, top});
    }
    return rest.firstNonZero() < width ? std::nullopt : std::optional(rules);
}

} // namespace lightsout
