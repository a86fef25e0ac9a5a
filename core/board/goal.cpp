#include "core/board/goal.h"

namespace lightsout {

Goal Goal::ofKind(Kind kind, const Rules &rules)
{
    Goal goal(kind == Kind::On ? rules.litBoard() : rules.darkBoard());
    goal.m_allSame = kind == Kind::Same;
    return goal;
}

Goal::Kind Goal::kind(const Rules &rules) const
{
    if (m_allSame)
        return Kind::Same;
    const Board wanted = rules.counted(m_board);
    if (wanted.isDark())
        return Kind::Off;
    return wanted == rules.counted(rules.litBoard()) ? Kind::On : Kind::Picture;
}

bool Goal::isReached(const Board &lights, const Rules &rules) const
{
    return m_allSame ? rules.commonState(lights).has_value()
                     : rules.counted(lights) == rules.counted(m_board);
}

std::vector<Board> Goal::boards(const Rules &rules) const
{
    std::vector<Board> all{m_board};
    if (m_allSame) {
        for (int state = 1; state < rules.states; ++state)
            all.push_back(rules.uniformBoard(state));
    }
    return all;
}

std::optional<int> Goal::commonState(const Rules &rules) const
{
    return m_allSame ? std::nullopt : rules.commonState(m_board);
}

Goal Goal::carriedOver(const Rules &from, const Rules &to) const
{
    if (const std::optional<int> state = commonState(from); state && *state < to.states)
        return to.uniformBoard(*state);
    const Kind old = kind(from);
    return old == Kind::Picture ? Goal(to.adopted(m_board)) : ofKind(old, to);
}

Goal Goal::withLight(Cell light, int value) const
{
    Board picture = m_board;
    picture.set(light, value);
    return picture;
}

} // namespace lightsout
