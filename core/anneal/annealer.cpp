#include "core/anneal/annealer.h"

#include "core/algebra/chase.h"
#include "core/base/cpu_dispatch.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace lightsout {
Annealer::Annealer(Puzzle puzzle, MoveKind kind, std::uint64_t seed)
    : m_puzzle(std::move(puzzle))
    , m_kind(kind)
    , m_random(seed)
{
    const Rules &rules = m_puzzle.rules;
    const bool chased = kind == MoveKind::ChasedRows;
    assert(!chased || canChase(rules));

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
            for (const Cell light : rules.lightsOf(button))
                move.changes.push_back({rules.size.indexOf(light), 1});
        }
        m_moves.push_back(std::move(move));
    }

    Board toGo = m_puzzle.final - m_puzzle.initial;
    if (chased)
        toGo = chase(toGo).rest;
    for (const Cell cell : rules.size.cells())
        m_stepsToGo.push_back(toGo.at(cell));
    if (rules.states == 2 && rules.size.cellCount() <= 64) {
        m_wrongLights = 0;
        for (const Cell light : toGo.litCells())
            *m_wrongLights |= std::uint64_t{1} << rules.size.indexOf(light);
        for (Move &move : m_moves) {
            for (const Change &change : move.changes)
                move.mask |= std::uint64_t{1} << change.light;
        }
    }
    m_fewestErrors = m_errors = int(toGo.litCells().size());
    checkForSolution();
}

Annealer::Cycle Annealer::cycle()
{
    assert(!m_solved);
    if (m_errors == 0)
        scatter();

    Move &move = randomMove();
    Cycle result{.tried = move.button, .kept = errorChange(move) <= 0};
    if (result.kept) {
        make(move);
        m_discards = 0;
    } else if (++m_discards == discardsBeforePoke) {
        for (Cell &button : result.poke.emplace()) {
            Move &forced = randomMove();
            make(forced);
            button = forced.button;
        }
        m_discards = 0;
        ++m_pokes;
    }
    record(result.poke.has_value());
    checkForSolution();
    return result;
}

void Annealer::run(std::int64_t cycles)
{
    withWidestInstructions([&] {
        for (; cycles > 0 && !m_solved; --cycles)
            cycle();
    });
}

AnnealerSnapshot Annealer::snapshot() const
{
    AnnealerSnapshot result{.lights = m_puzzle.final,
                            .presses = presses(),
                            .solved = m_solved,
                            .errors = m_errors,
                            .fewestErrors = m_fewestErrors,
                            .cycles = m_cycles,
                            .pokes = m_pokes,
                            .histogram = m_histogram,
                            .solutions = m_solutions};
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
    int change = 0;
    for (const auto [light, steps] : move.changes)
        change += int(m_stepsToGo[light] == 0) - int(m_stepsToGo[light] == steps);
    return change;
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
    for (const auto [light, steps] : move.changes)
        m_stepsToGo[light] += (m_stepsToGo[light] < steps ? states : 0) - steps;
    move.times = move.times + 1 == states ? 0 : move.times + 1;
}

/// Jumps far from a solution that is already known. From nearby, the run would return to it.
void Annealer::scatter()
{
    for (Move &move : m_moves) {
        for (int times = m_random.below(m_puzzle.rules.states); times > 0; --times)
            make(move);
    }
    m_discards = 0;
}

void Annealer::record(bool poked)
{
    if (m_errors >= std::ssize(m_histogram))
        m_histogram.resize(m_errors + 1);
    ++m_histogram[m_errors];
    m_recent[m_cycles++ % m_recent.size()] = {m_errors, poked};
    m_fewestErrors = std::min(m_fewestErrors, m_errors);
}

void Annealer::checkForSolution()
{
    if (m_errors > 0)
        return;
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
    if (m_kind == MoveKind::ChasedRows)
        pressed += chase(rules.afterPresses(m_puzzle.initial - m_puzzle.final, pressed)).presses;
    return pressed;
}

} // namespace lightsout
