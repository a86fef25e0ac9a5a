#include "tests/support/exhaustive.h"

#include <algorithm>
#include <cmath>

namespace lightsout::test {

Exhaustive::Exhaustive(const Rules &tinyRules)
    : rules(tinyRules)
    , buttons(rules.buttons())
    , fewest(std::lround(std::pow(rules.states, buttons.size())), 1000)
    , ways(fewest.size())
{
    // Counts through the presses like an odometer. Each wheel that turns is one more press.
    std::vector<int> presses(buttons.size());
    Board lights = rules.darkBoard();
    int total = 0;
    for (std::size_t step = 0; step < fewest.size(); ++step) {
        const int cleared = numberOf(lights);
        fewest[cleared] = std::min(fewest[cleared], total);
        ++ways[cleared];
        for (std::size_t wheel = 0; wheel < buttons.size(); ++wheel) {
            rules.press(lights, buttons[wheel], -1);
            ++total;
            if (++presses[wheel] < rules.states)
                break;
            presses[wheel] = 0;
            total -= rules.states;
        }
    }
}

Board Exhaustive::boardOf(int number) const
{
    Board board = rules.darkBoard();
    for (const Cell button : buttons) {
        board.set(button, number % rules.states);
        number /= rules.states;
    }
    return board;
}

int Exhaustive::numberOf(const Board &board) const
{
    int number = 0;
    for (std::size_t i = buttons.size(); i-- > 0;)
        number = number * rules.states + board.at(buttons[i]);
    return number;
}

int Exhaustive::smallestRepair(const Board &board) const
{
    const int wanted = numberOf(board);
    int smallest = int(buttons.size());
    for (int number = 0; number < std::ssize(ways); ++number) {
        if (ways[number] == 0)
            continue;
        int differing = 0;
        for (int a = number, b = wanted; a != b; a /= rules.states, b /= rules.states)
            differing += a % rules.states != b % rules.states ? 1 : 0;
        smallest = std::min(smallest, differing);
    }
    return smallest;
}

Rules randomRules(Size size, int states, Random &random)
{
    const auto anyCell = [&] { return size.cellAt(random.below(int(size.cellCount()))); };
    Rules rules{.size = size, .states = states, .wrap = random.below(2) == 0};
    if (size.cellCount() > 1 && random.below(3) == 0)
        rules.holes = {anyCell()};

    const int kind = random.below(4);
    if (kind == 1) {
        rules.reach = RowAndColumn{};
    } else if (kind == 2) {
        Pattern mask{{{0, 0}}};
        for (int i = 0; i < 4; ++i)
            mask.offsets.insert({random.below(3) - 1, random.below(5) - 2});
        rules.reach = mask;
    } else if (kind == 3) {
        Wiring wiring;
        for (const Cell button : size.cells()) {
            std::set<Cell> lights{anyCell(), anyCell(), rules.buttons().front()};
            std::erase_if(lights, [&](Cell light) {
                return !rules.isButton(light) || !rules.isButton(button);
            });
            wiring.lights.emplace_back(lights.begin(), lights.end());
        }
        rules.reach = wiring;
    }
    return rules;
}

} // namespace lightsout::test
