#include "tests/support/exhaustive.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <unordered_set>

namespace lightsout::test {

Exhaustive::Exhaustive(Rules tinyRules)
    : rules(std::move(tinyRules))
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
            wiring.addButton({lights.begin(), lights.end()});
        }
        rules.reach = wiring;
    }
    return rules;
}

bool isSolvableWithin(const Puzzle &puzzle, int presses)
{
    const Rules &rules = puzzle.rules;
    std::vector<std::vector<Cell>> effects;
    for (const Cell button : rules.buttons())
        effects.push_back(rules.lightsOf(button));

    // Visits what each choice of presses makes of the lights, which are one letter a cell.
    const auto explore = [&](const Board &from, int step, int most, const auto &visit) {
        std::string lights;
        for (const Cell cell : rules.size.cells())
            lights += char(from.at(cell));
        const auto press = [&](std::size_t button, int times) {
            for (const Cell light : effects[button]) {
                char &value = lights[rules.size.indexOf(light)];
                value = char((value + rules.states + times) % rules.states);
            }
        };
        const auto descend = [&](const auto &self, std::size_t first, int left) -> void {
            visit(lights);
            for (std::size_t button = first; left > 0 && button < effects.size(); ++button) {
                press(button, step);
                self(self, button, left - 1);
                press(button, -step);
            }
        };
        descend(descend, 0, most);
    };

    std::unordered_set<std::string> nearGoal;
    bool met = false;
    explore(puzzle.goal.board(), -1, presses / 2,
            [&](const std::string &lights) { nearGoal.insert(lights); });
    explore(puzzle.initial, 1, presses - presses / 2,
            [&](const std::string &lights) { met = met || nearGoal.contains(lights); });
    return met;
}

} // namespace lightsout::test
