#include "core/search/net_presses.h"

#include <algorithm>
#include <cmath>
#include <map>

// The equations are solved modulo a large prime, where nothing overflows. A solution in whole
// numbers is a solution there too, and a small number is recognised by its remainder.

namespace lightsout {

namespace {

using Residue = std::uint64_t;
using NetEquation = std::vector<Residue>;

constexpr int primeBits = 61;
constexpr Residue largePrime = (Residue{1} << primeBits) - 1;

/// Past these, elimination would take noticeable time, and a net count is no use to a search.
constexpr std::size_t mostUnknowns = 400;
constexpr std::int64_t largestNet = 1'000'000;

Residue folded(Residue value)
{
    value = (value & largePrime) + (value >> primeBits);
    return value >= largePrime ? value - largePrime : value;
}

/// By halves of 31 bits. Each 2^61 in the product counts as 1.
Residue product(Residue a, Residue b)
{
    constexpr Residue lowBits = (Residue{1} << 31) - 1;
    const Residue middle = (a >> 31) * (b & lowBits) + (a & lowBits) * (b >> 31);
    return folded(2 * (a >> 31) * (b >> 31) + (middle >> 30) + ((middle & lowBits >> 1) << 31)
                  + (a & lowBits) * (b & lowBits));
}

/// By Fermat's little theorem.
Residue inverseOf(Residue value)
{
    Residue result = 1;
    for (Residue exponent = largePrime - 2; exponent > 0; exponent >>= 1) {
        if (exponent % 2 == 1)
            result = product(result, value);
        value = product(value, value);
    }
    return result;
}

Residue residueOf(int number)
{
    return folded(largePrime + std::int64_t{number});
}

std::int64_t nearestToZero(Residue value)
{
    return std::int64_t(value) - std::int64_t(value > largePrime / 2 ? largePrime : 0);
}

/// One for each light that counts and that no button sets: its amounts, and then its change.
std::vector<NetEquation> equationsOf(const Rules &rules, const std::vector<Cell> &buttons,
                                     const Board &initial, const Board &goal)
{
    std::map<Cell, NetEquation> byLight;
    for (const Cell light : rules.lights()) {
        byLight[light].resize(buttons.size());
        byLight[light].push_back(residueOf(goal.at(light) - initial.at(light)));
    }
    std::set<Cell> unusable = rules.uncounted;
    for (std::size_t column = 0; column < buttons.size(); ++column) {
        for (const auto &[light, amount, sets] : rules.wiresOf(buttons[column])) {
            byLight[light][column] = residueOf(amount);
            if (sets)
                unusable.insert(light);
        }
    }
    std::vector<NetEquation> equations;
    for (auto &[light, equation] : byLight) {
        if (!unusable.contains(light))
            equations.push_back(std::move(equation));
    }
    return equations;
}

/// Gauss-Jordan elimination. Returns the column of each row's leading 1; later rows have none.
std::vector<std::size_t> reduceEquations(std::vector<NetEquation> &rows, std::size_t unknowns)
{
    std::vector<std::size_t> pivots;
    for (std::size_t column = 0; column < unknowns; ++column) {
        const auto next = rows.begin() + std::ssize(pivots);
        const auto found = std::find_if(next, rows.end(),
                                        [=](const NetEquation &row) { return row[column] != 0; });
        if (found == rows.end())
            continue;
        std::iter_swap(next, found);
        NetEquation &pivot = *next;
        const Residue inverse = inverseOf(pivot[column]);
        for (Residue &entry : pivot)
            entry = product(entry, inverse);
        for (NetEquation &row : rows) {
            if (&row == &pivot || row[column] == 0)
                continue;
            const Residue factor = largePrime - row[column];
            for (std::size_t index = column; index <= unknowns; ++index)
                row[index] = folded(row[index] + product(factor, pivot[index]));
        }
        pivots.push_back(column);
    }
    return pivots;
}

} // namespace

NetEquations::NetEquations(const Rules &rules, const std::vector<Cell> &buttons,
                           const Board &initial, const Board &goal)
    : m_bothWays(rules.bothWays)
    , m_fixed(buttons.size())
{
    if (rules.endsStop && buttons.size() <= mostUnknowns)
        m_rows = equationsOf(rules, buttons, initial, goal);
    m_pivots = reduceEquations(m_rows, buttons.size());
    for (; m_rows.size() > m_pivots.size(); m_rows.pop_back())
        m_areContradictory = m_areContradictory || m_rows.back().back() != 0;
    for (std::size_t button = 0; button < buttons.size(); ++button) {
        if (!std::ranges::binary_search(m_pivots, button))
            m_free.push_back(button);
    }
    // A shortest plan never comes to a position twice with the same turn.
    fixNets(2 * std::pow(rules.states, double(rules.lightCount())));
}

void NetEquations::fixNets(double longestPlan)
{
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (std::ranges::any_of(m_free,
                                [&, this](std::size_t button) { return m_rows[row][button] != 0; }))
            continue;
        // A fraction has a huge remainder.
        const std::int64_t net = nearestToZero(m_rows[row].back());
        const bool isSmall = std::abs(net) <= largestNet;
        if (double(std::abs(net)) > longestPlan || (isSmall && net < 0 && !m_bothWays))
            m_areContradictory = true;
        else if (isSmall)
            m_fixed[m_pivots[row]] = int(net);
    }
}

std::optional<std::vector<NetPresses>> NetEquations::solutionsWithin(int presses) const
{
    constexpr double mostWork = 8e6;
    if (std::pow(2.0 * presses + 1, double(m_free.size())) * double(m_fixed.size()) > mostWork)
        return std::nullopt;
    Residues ofPivots;
    for (const NetEquation &row : m_rows)
        ofPivots.push_back(row.back());
    std::vector<NetPresses> found;
    NetPresses nets(m_fixed.size());
    addSolutions(0, ofPivots, presses, nets, found);
    return found;
}

void NetEquations::addSolutions(std::size_t free, const Residues &ofPivots, int presses,
                                NetPresses &nets, std::vector<NetPresses> &found) const
{
    if (free == m_free.size()) {
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const std::int64_t net = nearestToZero(ofPivots[row]);
            if (std::abs(net) > presses || (net < 0 && !m_bothWays))
                return;
            presses -= int(std::abs(net));
            nets[m_pivots[row]] = int(net);
        }
        found.push_back(nets);
        return;
    }
    Residues rest = ofPivots;
    for (int net = m_bothWays ? -presses : 0; net <= presses; ++net) {
        nets[m_free[free]] = net;
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            rest[row] = folded(ofPivots[row] + product(residueOf(-net), m_rows[row][m_free[free]]));
        addSolutions(free + 1, rest, presses - std::abs(net), nets, found);
    }
}

} // namespace lightsout
