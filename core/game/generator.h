#pragma once

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/board/puzzle.h"
#include "core/solve/exact_solver.h"

#include <array>
#include <variant>

namespace lightsout {

class EliminationMethod;

enum class Grade { Easy, Medium, Hard, Expert };

/// For the command line and the settings, in the order of the grades. Never translated.
/// With a deduced type, GCC for Windows puts it into different sections, and cannot link them.
inline constexpr std::array<const char *, 4> gradeKeys{"easy", "medium", "hard", "expert"};

/// A grade, or an exact par.
using Difficulty = std::variant<Grade, int>;

struct GeneratedPuzzle
{
    Puzzle puzzle;
    int par = 0;
};

/// Makes puzzles whose shortest solution has exactly the length asked for.
///
/// Users keep seeds, and the daily puzzle is one: what a seed gives must never change.
class Generator
{
public:
    /// How long the search for an exact par goes on. A grade's always ends by itself.
    static constexpr std::chrono::seconds searchTime{4};

    /// For puzzles with the rules and the goal of this one. May throw Stopped.
    explicit Generator(Puzzle kind, const StopCheck &shouldStop = {});
    /// For a dark goal.
    explicit Generator(const Rules &rules) : Generator(Puzzle{rules, {}, rules.darkBoard()}) {}

    /// No puzzle has a higher par. On small boards some puzzle has exactly this one.
    int parLimit() const { return m_parLimit; }
    int parOf(Difficulty difficulty) const;

    /// Fails at once for a par past the limit, and otherwise only if stopped or out of time. Under
    /// other rules or past maxCells, the puzzle may need fewer presses than parOf() says. The
    /// grades of one seed still rise.
    Result<GeneratedPuzzle> generate(Difficulty difficulty, std::uint64_t seed,
                                     const StopCheck &shouldStop = {}) const;

private:
    struct Growth
    {
        /// Empty if it was stopped.
        std::optional<Board> presses;
        /// It has been at solutions to which no press could be added.
        bool wasStuck = false;
    };

    /// With `settleForLess`, it ends after one round or a fixed amount of work.
    Growth growSolution(const ExactSolver &solver, int par, std::uint64_t seed, bool settleForLess,
                        const StopCheck &shouldStop) const;
    /// A shortest solution for a grade that may be out of reach. Empty if it was stopped.
    std::optional<Board> solutionOfGrade(Grade grade, std::uint64_t seed,
                                         const StopCheck &shouldStop) const;
    /// Looks for a shortest solution that is longer than this one, up to `wanted` presses.
    Board hardestSolution(Board hardest, int wanted, std::uint64_t seed,
                          const StopCheck &shouldStop) const;

    /// The same for several goals or ordered presses, where a solution cannot be built up.
    std::optional<GeneratedPuzzle> scrambleAndSolve(int par, std::uint64_t seed, bool settleForLess,
                                                    const StopCheck &shouldStop) const;

    Puzzle m_kind;
    std::shared_ptr<const EliminationMethod> m_elimination;
    ExactSolver m_solver;
    /// For searches that are bounded by a number of stop checks: see withoutBlockSearch().
    ExactSolver m_boundedSolver;
    int m_parLimit = 0;
    int m_expertPar = 0;
};

/// Any solvable puzzle with this goal that is not solved already, each equally likely. If no button
/// changes a light, that is the goal itself.
Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random);
/// The same for the rules and the goal of any puzzle. For ordered presses it plays backward from
/// the goal, so not every puzzle is equally likely.
Puzzle randomPuzzle(const Puzzle &kind, Random &random);

} // namespace lightsout
