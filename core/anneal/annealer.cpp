#include "core/anneal/annealer.h"

#include "core/algebra/chase.h"
#include "core/base/cpu_dispatch.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <utility>

namespace lightsout {

int errorsOf(const Puzzle &puzzle)
{
    std::int64_t fewest = puzzle.rules.size.cellCount();
    for (const Board &goal : puzzle.goals()) {
        const Board wrong = goal - puzzle.initial;
        fewest =
            std::min(fewest, wrong.states() == 2 ? wrong.total() : std::ssize(wrong.litCells()));
    }
    return int(fewest);
}

Annealer::Annealer(Puzzle puzzle, const AnnealerSettings &settings, std::uint64_t seed)
    : m_puzzle(std::move(puzzle))
    , m_settings(settings)
    , m_random(seed)
    , m_lastPoke(settings.pokeSize)
{
    const Rules &rules = m_puzzle.rules;
    const bool chased = settings.moves == MoveKind::ChasedRows;
    assert(!rules.isOrdered() && !rules.hasDialRules() && (!chased || canChase(m_puzzle)));

    for (const Cell button : rules.buttons()) {
        if (chased && button.row > 0)
            break;
        Move move{button};
        if (chased) {
            Board topRow({rules.size.width, 1}, rules.states);
            topRow.set(button, 1);
            const Board lastRow = lastRowAfterChasing(topRow, rules.size.height);
            for (const Cell light : lastRow.litCells())
                move.changes.push_back(
                    {rules.size.indexOf({rules.size.height - 1, light.column}), lastRow.at(light)});
        } else {
            for (const auto &[light, amount, sets] : rules.wiresOf(button))
                move.changes.push_back(
                    {rules.size.indexOf(light), (amount + rules.states) % rules.states});
        }
        m_moves.push_back(std::move(move));
    }

    Board toGo = m_puzzle.goal.board() - m_puzzle.initial;
    if (chased)
        toGo = chase(toGo).rest;
    for (const Cell cell : rules.size.cells())
        m_stepsToGo.push_back(toGo.at(cell));
    if (!m_puzzle.goal.isOneBoard()) {
        m_lightCount = int(rules.lightCount());
        for (const Cell light : rules.lights())
            ++m_lightsBySteps[toGo.at(light)];
    } else if (rules.states == 2 && rules.size.cellCount() <= 64) {
        m_wrongLights = 0;
        for (const Cell light : toGo.litCells())
            *m_wrongLights |= std::uint64_t{1} << rules.size.indexOf(light);
        for (Move &move : m_moves) {
            for (const Change &change : move.changes)
                move.mask |= std::uint64_t{1} << change.light;
        }
    }
    m_fewestErrors = m_errors =
        errorsOf(m_puzzle.goal.isOneBoard() ? Puzzle{rules, toGo, rules.darkBoard()} : m_puzzle);
    if (m_errors == 0)
        noteSolution();
}

const AnnealerStep &Annealer::step()
{
    const bool jumps = m_errors == 0;
    const Cycle cycle = m_settings.temperature > 0 ? nextCycle<true>() : nextCycle<false>();
    m_lastStep = {.tried = cycle.tried,
                  .kept = cycle.kept,
                  .errorsBefore = cycle.errorsBefore,
                  .errorsIfKept = cycle.errorsBefore + cycle.errorChange,
                  .discards = cycle.poked ? m_settings.pokeAfter : m_discards,
                  .poke = cycle.poked ? m_lastPoke : std::vector<Cell>(),
                  .hasJumped = jumps};
    return *m_lastStep;
}

template <bool Heated>
Annealer::Cycle Annealer::nextCycle()
{
    assert(!m_solved);
    if (m_errors == 0)
        scatter();

    Move &move = randomMove();
    const int change = errorChange(move);
    Cycle result{.tried = move.button,
                 .errorsBefore = m_errors,
                 .errorChange = change,
                 .kept = change <= 0 || (Heated && keepsByChance(change))};
    if (result.kept) {
        make(move);
        m_discards = 0;
    } else if (++m_discards == m_settings.pokeAfter) {
        for (Cell &button : m_lastPoke) {
            Move &forced = randomMove();
            make(forced);
            button = forced.button;
        }
        m_discards = 0;
        ++m_pokes;
        result.poked = true;
    }
    if constexpr (Heated) {
        // Below this, no move would be kept by chance in any run that can be waited for.
        constexpr double coldest = 0.01;
        m_settings.temperature *= m_settings.cooling;
        if (m_settings.temperature < coldest)
            m_settings.temperature = 0;
    }
    record(result.poked);
    if (m_errors == 0)
        noteSolution();
    return result;
}

bool Annealer::keepsByChance(int addedErrors)
{
    return m_random.fraction() < std::exp(-addedErrors / m_settings.temperature);
}

// This inlines all that it calls, so what it rarely needs is marked to stay out of its loop.
void Annealer::run(std::int64_t cycles)
{
    m_lastStep.reset();
    for (; cycles > 0 && !m_solved && m_settings.temperature > 0; --cycles)
        nextCycle<true>();
    withWidestInstructions([this, cycles] {
        for (std::int64_t left = cycles; left > 0 && !m_solved; --left)
            nextCycle<false>();
    });
}

AnnealerSnapshot Annealer::snapshot() const
{
    AnnealerSnapshot result{.lights = m_puzzle.goal.board(),
                            .presses = presses(),
                            .solved = m_solved,
                            .errors = m_errors,
                            .fewestErrors = m_fewestErrors,
                            .cycles = m_cycles,
                            .pokes = m_pokes,
                            .temperature = m_settings.temperature,
                            .histogram = m_histogram,
                            .solutions = m_solutions,
                            .step = m_lastStep};
    const Size size = m_puzzle.rules.size;
    for (const Cell cell : size.cells()) {
        const int light = size.indexOf(cell);
        result.lights.add(cell,
                          m_wrongLights ? int(*m_wrongLights >> light & 1) : -m_stepsToGo[light]);
    }
    for (auto i = std::max<std::int64_t>(0, m_cycles - AnnealerSnapshot::recentCycles);
         i < m_cycles; ++i)
        result.recent.push_back(m_recent[i % m_recent.size()]);
    return result;
}

int Annealer::errorChange(const Move &move) const
{
    if (m_wrongLights)
        return std::popcount(*m_wrongLights ^ move.mask) - m_errors;
    if (!m_puzzle.goal.isOneBoard())
        return m_lightCount - std::ranges::max(lightsByStepsAfter(move)) - m_errors;
    int change = 0;
    for (const auto [light, steps] : move.changes)
        change += int(m_stepsToGo[light] == 0) - int(m_stepsToGo[light] == steps);
    return change;
}

[[gnu::noinline]] Annealer::LightsBySteps Annealer::lightsByStepsAfter(const Move &move) const
{
    LightsBySteps counts = m_lightsBySteps;
    const int states = m_puzzle.rules.states;
    for (const auto [light, steps] : move.changes) {
        --counts[m_stepsToGo[light]];
        ++counts[(m_stepsToGo[light] - steps + states) % states];
    }
    return counts;
}

void Annealer::make(Move &move)
{
    const int states = m_puzzle.rules.states;
    m_errors += errorChange(move);
    if (m_wrongLights) {
        *m_wrongLights ^= move.mask;
        move.times ^= 1;
        return;
    }
    if (!m_puzzle.goal.isOneBoard())
        m_lightsBySteps = lightsByStepsAfter(move);
    for (const auto [light, steps] : move.changes)
        m_stepsToGo[light] += (m_stepsToGo[light] < steps ? states : 0) - steps;
    move.times = move.times + 1 == states ? 0 : move.times + 1;
}

/// Jumps far from a solution that is already known. From nearby, the run would return to it.
[[gnu::noinline]] void Annealer::scatter()
{
    for (Move &move : m_moves) {
        for (int times = m_random.below(m_puzzle.rules.states); times > 0; --times)
            make(move);
    }
    m_discards = 0;
}

[[gnu::noinline]] void Annealer::widenHistogram()
{
    m_histogram.resize(m_errors + 1);
}

void Annealer::record(bool poked)
{
    if (m_errors >= std::ssize(m_histogram))
        widenHistogram();
    ++m_histogram[m_errors];
    m_recent[m_cycles++ % m_recent.size()] = {m_errors, poked};
    m_fewestErrors = std::min(m_fewestErrors, m_errors);
}

[[gnu::noinline]] void Annealer::noteSolution()
{
    Board solution = presses();
    m_solved = std::ranges::find(m_solutions, solution) == m_solutions.end();
    if (m_solved)
        m_solutions.push_back(std::move(solution));
}

Board Annealer::presses() const
{
    const Rules &rules = m_puzzle.rules;
    Board pressed = rules.darkBoard();
    for (const Move &move : m_moves)
        pressed.set(move.button, move.times);
    if (m_settings.moves == MoveKind::ChasedRows)
        pressed +=
            chase(rules.afterPresses(m_puzzle.initial - m_puzzle.goal.board(), pressed)).presses;
    return pressed;
}

} // namespace lightsout
