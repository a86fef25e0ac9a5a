#include "core/learn/elimination.h"

#include <algorithm>

namespace lightsout {

namespace {

std::vector<Equation> equationsOf(const Puzzle &puzzle, const std::vector<Cell> &buttons)
{
    const int count = int(buttons.size());
    const Board needed = puzzle.goal.board() - puzzle.initial;
    const Board matrix = coefficientMatrix(puzzle.rules);
    std::vector<Equation> equations;
    for (const Cell light : puzzle.rules.lights()) {
        ModVector terms(count + 1, puzzle.rules.states);
        for (int column = 0; column < count; ++column)
            terms.set(column, matrix.at({int(equations.size()), column}));
        terms.set(count, needed.at(light));
        equations.push_back({light, terms});
    }
    return equations;
}

/// 0 if there is none.
int inverseOf(int value, int modulus)
{
    int inverse = modulus - 1;
    while (inverse > 0 && inverse * value % modulus != 1)
        --inverse;
    return inverse;
}

} // namespace

Board coefficientMatrix(const Rules &rules)
{
    const std::vector<Cell> buttons = rules.buttons();
    const std::vector<Cell> lights = rules.lights();
    Board matrix({int(buttons.size()), int(lights.size())}, rules.states);
    for (int column = 0; column < std::ssize(buttons); ++column) {
        for (const auto &[light, amount, sets] : rules.wiresOf(buttons[column]))
            matrix.add({int(std::ranges::lower_bound(lights, light) - lights.begin()), column},
                       amount);
    }
    return matrix;
}

Elimination::Elimination(const Puzzle &puzzle, Pace pace) : buttons(puzzle.rules.buttons())
{
    using enum EliminationStep::Kind;
    const int count = int(buttons.size());
    const int states = puzzle.rules.states;
    std::vector<Equation> system = equationsOf(puzzle, buttons);
    steps.push_back({Start, system});

    std::vector<int> pivotColumns;
    for (int column = 0; column < count; ++column) {
        const int pivotRow = int(pivotColumns.size());
        const auto inverse = [&](const Equation &e) {
            return inverseOf(e.terms.at(column), states);
        };
        const auto found = std::find_if(system.begin() + pivotRow, system.end(), inverse);
        if (found == system.end()) {
            steps.push_back({NoPivot, system, column});
            continue;
        }
        std::swap(*found, system[pivotRow]);
        ModVector &pivot = system[pivotRow].terms;
        const int scale = inverse(system[pivotRow]);
        pivot = pivot.times(scale);
        pivotColumns.push_back(column);
        steps.push_back(
            {pace == Pace::ByColumn ? Column : Pivot, system, column, pivotRow, {}, scale});

        for (int row = 0; row < std::ssize(system); ++row) {
            const int factor = states - system[row].terms.at(column);
            if (row == pivotRow || factor == states)
                continue;
            system[row].terms.addMultiple(pivot, factor);
            if (pace == Pace::ByAddition) {
                steps.push_back({Add, system, column, pivotRow, row, factor});
            } else {
                steps.back().equations = system;
                steps.back().clearedRows.push_back(row);
            }
        }
    }

    // With the other buttons left alone, the equations without a pivot have to read 0 = 0.
    EliminationStep last{Solved, system};
    for (int row = int(pivotColumns.size()); row < std::ssize(system) && last.kind != Contradiction;
         ++row) {
        if (system[row].terms.at(count) != 0) {
            last.kind = system[row].terms.firstNonZero() == count ? Contradiction : Stuck;
            last.row = row;
        }
    }
    if (last.kind == Solved) {
        solution = puzzle.rules.darkBoard();
        for (std::size_t row = 0; row < pivotColumns.size(); ++row) {
            last.equations[row].light = buttons[pivotColumns[row]];
            solution->set(buttons[pivotColumns[row]], system[row].terms.at(count));
        }
    }
    steps.push_back(last);
}

} // namespace lightsout
