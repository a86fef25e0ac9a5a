#include "core/game/history.h"

#include <utility>

namespace lightsout {

void History::replace(Entry entry)
{
    constexpr std::size_t maxEarlierGames = 1000;
    m_later.clear();
    m_current.replacedAt = cursor();
    m_earlier.push_back(std::exchange(m_current, std::move(entry)));
    if (m_earlier.size() > maxEarlierGames)
        m_earlier.pop_front();
    if (m_current.attachment != m_earlier.back().attachment)
        dropOldAttachments();
}

void History::dropLater()
{
    m_later.clear();
    if (cursor() < m_current.enteredAt)
        m_current.enteredAt = 0;
}

void History::dropOldAttachments()
{
    constexpr int gamesThatKeepTheirs = 20;
    for (int index = 0; index + gamesThatKeepTheirs < std::ssize(m_earlier); ++index)
        m_earlier[index].attachment.reset();
}

bool History::canRedo() const
{
    return !m_later.empty() || (game() && cursor() < std::ssize(game()->moves()));
}

const History::Entry *History::earlier() const
{
    const bool isAtStart = cursor() == 0 || cursor() == m_current.enteredAt;
    if (!isAtStart || m_earlier.empty())
        return nullptr;
    const std::optional<Game> &before = m_earlier.back().game;
    const bool leavesLevel =
        game() && game()->isScored() && (!before || before->origin() != game()->origin());
    return leavesLevel ? nullptr : &m_earlier.back();
}

const History::Entry *History::later() const
{
    return cursor() >= m_current.replacedAt && !m_later.empty() ? &m_later.back() : nullptr;
}

void History::goToEarlier()
{
    m_later.push_back(std::exchange(m_current, std::move(m_earlier.back())));
    m_earlier.pop_back();
}

void History::goToLater()
{
    m_earlier.push_back(std::exchange(m_current, std::move(m_later.back())));
    m_later.pop_back();
}

} // namespace lightsout
