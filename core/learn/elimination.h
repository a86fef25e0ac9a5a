#pragma once

#include "core/algebra/mod_vector.h"
#include "core/board/puzzle.h"

#include <optional>
#include <vector>

namespace lightsout {

/// One light's equation: how often each button counts, and last what their sum has to be.
struct Equation
{
    /// The light whose equation this was before any other was added to it. Once the system is
    /// solved, the button that it gives instead, if any.
    Cell light;
    ModVector terms;
};

/// The system after one step of Gauss-Jordan elimination, and what that step did.
struct EliminationStep
{
    enum class Kind {
        Start,
        /// An equation has been moved to `pivotRow` and multiplied by `factor`.
        Pivot,
        /// The pivot's equation has been added to `row`, `factor` times.
        Add,
        /// A Pivot and all the Adds that follow it, as one step.
        Column,
        /// No equation that is left can settle this column's button, so it is not pressed.
        NoPivot,
        Solved,
        /// `row` says that 0 is something else.
        Contradiction,
        /// What is left of `row` could be solved only by dividing by a factor of the states.
        Stuck,
    };

    Kind kind = Kind::Start;
    std::vector<Equation> equations;
    std::optional<int> column;
    std::optional<int> pivotRow;
    std::optional<int> row;
    int factor = 1;
    /// For a Column: the rows that the pivot's equation was added to.
    std::vector<int> clearedRows;
};

/// The matrix A of the equations: a row for each light and a column for each button, both in
/// reading order. An entry is what the button adds to the light.
Board coefficientMatrix(const Rules &rules);

/// Elimination as it is done by hand, with every step kept. For small boards only.
struct Elimination
{
    /// Also the most buttons.
    static constexpr int maxLights = 36;

    enum class Pace { ByAddition, ByColumn };

    /// Toward the final board, in any order of presses.
    explicit Elimination(const Puzzle &puzzle, Pace pace = Pace::ByAddition);

    /// The button of each column.
    std::vector<Cell> buttons;
    std::vector<EliminationStep> steps;
    /// Where the last step is Solved.
    std::optional<Board> solution;
};

} // namespace lightsout
