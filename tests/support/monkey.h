#pragma once

#include "tests/support/player.h"

namespace lightsout::test {

/// Works the window at random, with clicks and keys. It leaves no dialog open.
class Monkey
{
public:
    Monkey(const Player &player, std::uint64_t seed) : m_player(player), m_random(seed) {}

    /// Does one thing, and says what.
    QString act();
    void showOverlay();

private:
    QString pressKey();
    QString clickBoard();
    QString clickButton();
    QString chooseFromMenu();
    QString changeRules();
    QString saveOrLoad();
    QString pasteBoard();
    QString wait();

    /// Takes the default of each dialog, or cancels it.
    void takeKeyboard();
    void answerDialogs(bool agree);
    QPoint somewhereOn(const BoardView *view);

    template <typename List>
    auto oneOf(const List &choices)
    {
        return choices[m_random.below(int(choices.size()))];
    }

    const Player &m_player;
    Random m_random;
};

} // namespace lightsout::test
