#pragma once

#include "core/base/random.h"
#include "core/board/puzzle.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace lightsout {

enum class MoveKind {
    /// A move is one press.
    SinglePresses,
    /// The board is first chased to its last row; a move is one top-row press, chased down.
    ChasedRows,
};

/// The defaults are those of the original program.
struct AnnealerSettings
{
    static constexpr int mostDiscards = 1'000'000;
    static constexpr int largestPoke = 1000;

    MoveKind moves = MoveKind::SinglePresses;
    /// The discards in a row that set off a poke. With 0 there are no pokes.
    int pokeAfter = 10;
    /// The moves in a poke.
    int pokeSize = 2;
    /// A move that adds d errors is kept with the chance e^(-d / temperature).
    double temperature = 0;
    /// After each cycle the temperature is multiplied by this.
    double cooling = 1;

    bool operator==(const AnnealerSettings &) const = default;
};

/// What one cycle did, for a caption. A move is named by its button: for chased rows, the top-row
/// one.
struct AnnealerStep
{
    Cell tried;
    bool kept = false;
    int errorsBefore = 0;
    int errorsIfKept = 0;
    /// The discards in a row, with this one.
    std::int64_t discards = 0;
    /// Empty if there was no poke.
    std::vector<Cell> poke;
    /// It began with a jump away from a solution that was known already.
    bool hasJumped = false;
};

/// Everything there is to show of an annealer at one moment.
struct AnnealerSnapshot
{
    struct Sample
    {
        int errors = 0;
        bool poked = false;
    };
    static constexpr int recentCycles = 50;

    Board lights;
    Board presses;
    /// It has stopped on a solution that it had not found before.
    bool solved = false;
    int errors = 0;
    int fewestErrors = 0;
    std::int64_t cycles = 0;
    std::int64_t pokes = 0;
    double temperature = 0;
    /// How the last cycles ended, oldest first.
    std::vector<Sample> recent;
    /// For each error count up to the highest seen, the cycles that ended with it.
    std::vector<std::int64_t> histogram;
    /// The distinct solutions so far, in the order found.
    std::vector<Board> solutions;
    /// The last cycle, if Annealer::step() made it.
    std::optional<AnnealerStep> step;
};

/// The lights of the initial board that differ from the nearest goal.
int errorsOf(const Puzzle &puzzle);

/// Solves by trial and error, knowing nothing of the mathematics. Errors are the lights that
/// differ from the nearest goal. Each cycle follows two rules:
///
/// 1. Make a random move. Keep it if the errors fall or stay the same, or by a chance that grows
///    with the temperature. Otherwise discard it.
/// 2. After too many discarded moves in a row, poke: make some random moves, whatever that does.
class Annealer
{
public:
    /// The rules must have a button and allow any order. Chased rows need a puzzle that can be
    /// chased.
    Annealer(Puzzle puzzle, const AnnealerSettings &settings, std::uint64_t seed);

    bool isSolved() const { return m_solved; }
    std::int64_t cycles() const { return m_cycles; }

    /// Makes one cycle. Must not be called once solved.
    const AnnealerStep &step();
    /// Runs until solved, or for this many cycles.
    void run(std::int64_t cycles);

    /// Carries on until it finds a solution that it has not had yet. The figures keep counting.
    void lookForAnother() { m_solved = false; }

    AnnealerSnapshot snapshot() const;

private:
    using LightsBySteps = std::array<int, maxStates>;

    struct Cycle
    {
        Cell tried;
        int errorsBefore = 0;
        int errorChange = 0;
        bool kept = false;
        bool poked = false;
    };
    struct Change
    {
        /// Numbered in reading order.
        int light = 0;
        int steps = 0;
    };
    struct Move
    {
        Cell button;
        std::vector<Change> changes;
        /// The same lights, on a board that fits in one word.
        std::uint64_t mask = 0;
        /// How often it has been made, modulo the states.
        int times = 0;
    };

    Move &randomMove() { return m_moves[m_random.below(int(m_moves.size()))]; }
    /// Compiled with and without heat, so that a cold run pays nothing for it.
    template <bool Heated>
    Cycle nextCycle();
    bool keepsByChance(int addedErrors);
    int errorChange(const Move &move) const;
    LightsBySteps lightsByStepsAfter(const Move &move) const;
    void make(Move &move);
    void scatter();
    void record(bool poked);
    void widenHistogram();
    void noteSolution();
    Board presses() const;

    Puzzle m_puzzle;
    AnnealerSettings m_settings;
    Random m_random;
    std::vector<Move> m_moves;
    /// For each light, how many more steps it needs to reach its final value.
    std::vector<int> m_stepsToGo;
    /// Replaces m_stepsToGo: the wrong lights of a two-state board that fits in one word.
    std::optional<std::uint64_t> m_wrongLights;
    /// Where the goal is all the same: how many lights have each value in m_stepsToGo.
    LightsBySteps m_lightsBySteps{};
    int m_lightCount = 0;

    bool m_solved = false;
    int m_errors = 0;
    int m_fewestErrors = 0;
    std::int64_t m_discards = 0;
    std::vector<Cell> m_lastPoke;
    std::int64_t m_cycles = 0;
    std::int64_t m_pokes = 0;
    /// A ring, indexed by the cycle's number. A power of two keeps that quick.
    std::array<AnnealerSnapshot::Sample, 64> m_recent;
    std::vector<std::int64_t> m_histogram;
    std::vector<Board> m_solutions;
    std::optional<AnnealerStep> m_lastStep;
};

} // namespace lightsout
