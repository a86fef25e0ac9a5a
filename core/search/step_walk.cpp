#include "core/search/step_walk.h"

namespace lightsout {

StepWalk::StepWalk(const PackedPuzzle &puzzle, const Targets &targets, Aim aim, int longest,
                   StepCounter &counter)
    : m_puzzle(puzzle)
    , m_targets(targets)
    , m_aim(aim)
    , m_longest(longest)
    , m_counter(counter)
    , m_positions(puzzle.words() + (targets.tagWeights.empty() ? 0 : 1))
    , m_due(puzzle.buttons().size())
{
}

std::optional<std::vector<Press>> StepWalk::run(std::size_t mostBytes)
{
    addStarts();
    while (!m_open.empty()) {
        m_atLeast = m_open.begin()->first.presses;
        const std::uint32_t number = takeNext();
        if (std::exchange(m_nodes[number].isExpanded, true))
            continue;
        recallDue(number);
        if (m_puzzle.isAt(m_target->goal, m_positions.at(number)))
            return pressesTo(number);
        for (int move = 0; move < std::ssize(m_puzzle.moves()); ++move)
            extend(number, move);
        m_isCutShort = m_counter.isStopped() || bytes() > mostBytes;
        if (m_isCutShort)
            break;
    }
    return std::nullopt;
}

std::size_t StepWalk::bytes() const
{
    return m_positions.bytes() + sizeof(Node) * m_nodes.size()
           + sizeof(std::uint32_t) * m_openCount;
}

void StepWalk::addStarts()
{
    for (const Target &target : m_targets.all) {
        m_position = m_puzzle.start();
        if (!m_targets.tagWeights.empty())
            m_position.push_back(target.tag);
        const std::uint32_t number = m_positions.numberOf(m_position);
        m_nodes.emplace_back();
        recallDue(number);
        open(number, m_dueLength);
    }
}

/// `due` is what the net presses still ask for at m_position.
void StepWalk::open(std::uint32_t number, Length due)
{
    if (!m_areAllNetsFixed)
        due.presses = std::max(due.presses, m_puzzle.fewestPresses(m_target->goal, m_position));
    const Length made = m_aim == Aim::Shortest ? m_nodes[number].length : Length();
    m_open[{made.presses + due.presses, made.steps + due.steps}].push_back(number);
    ++m_openCount;
}

/// Among equals the latest comes first, which is the nearest to the goal.
std::uint32_t StepWalk::takeNext()
{
    std::vector<std::uint32_t> &best = m_open.begin()->second;
    const std::uint32_t number = best.back();
    best.pop_back();
    if (best.empty())
        m_open.erase(m_open.begin());
    --m_openCount;
    return number;
}

/// The last step to a node that is no start.
int StepWalk::timesAt(const Node &node) const
{
    return (node.length.presses - m_nodes[node.parent].length.presses)
           * m_puzzle.moves()[node.move].direction;
}

/// Works out from the way to a node what is due there, which takes less memory than storing it.
void StepWalk::recallDue(std::uint32_t number)
{
    std::ranges::fill(m_due, 0);
    for (; m_nodes[number].move != noMove; number = m_nodes[number].parent)
        m_due[m_puzzle.moves()[m_nodes[number].move].button] -= timesAt(m_nodes[number]);
    m_target = &m_targets.all[number];
    m_dueLength = {};
    m_areAllNetsFixed = true;
    for (std::size_t button = 0; button < m_due.size(); ++button) {
        const std::optional<int> net = m_target->nets[button];
        m_due[button] = net ? m_due[button] + *net : 0;
        m_dueLength.presses += std::abs(m_due[button]);
        m_dueLength.steps += m_puzzle.stepsFor(int(button), m_due[button]);
        m_areAllNetsFixed = m_areAllNetsFixed && net;
    }
}

/// Tries each number of times that a move can be made from a node.
void StepWalk::extend(std::uint32_t from, int moveNumber)
{
    const Node origin = m_nodes[from];
    const PackedPuzzle::Move &move = m_puzzle.moves()[moveNumber];
    if (origin.move != noMove && m_puzzle.moves()[origin.move].button == move.button)
        return;
    const int dueBefore = m_due[move.button];
    const bool isFixed = m_target->nets[move.button].has_value();
    const int otherSteps = m_dueLength.steps - m_puzzle.stepsFor(move.button, dueBefore);
    for (int times = 1;; ++times) {
        const int due = isFixed ? dueBefore - times * move.direction : 0;
        const Length rest{m_dueLength.presses + std::abs(due) - std::abs(dueBefore),
                          otherSteps + m_puzzle.stepsFor(move.button, due)};
        const Length length{origin.length.presses + times, origin.length.steps + 1};
        if (due < 0 && !m_puzzle.bothWays())
            return;
        if (length.presses + rest.presses > m_longest) {
            m_hasPassedOver = true;
            return;
        }
        if (times == 1)
            m_position.assign(m_positions.at(from).begin(), m_positions.at(from).end());
        if (!m_puzzle.make(move, m_position) || !m_counter.step())
            return;

        if (!m_targets.tagWeights.empty())
            m_position.back() -= m_targets.tagWeights[move.button] * move.direction;
        const std::uint32_t number = m_positions.numberOf(m_position);
        const Node reached{length, from, std::int16_t(moveNumber)};
        if (number == m_nodes.size())
            m_nodes.push_back(reached);
        else if (m_aim == Aim::AnyPlan || m_nodes[number].length < length)
            return; // That node will go on from here at least as well.
        else if (m_nodes[number].length == length)
            continue;
        else
            m_nodes[number] = reached;
        open(number, rest);
    }
}

std::vector<Press> StepWalk::pressesTo(std::uint32_t number) const
{
    std::vector<Step> steps;
    for (; m_nodes[number].move != noMove; number = m_nodes[number].parent) {
        const Node &node = m_nodes[number];
        steps.push_back({m_puzzle.buttons()[m_puzzle.moves()[node.move].button], timesAt(node)});
    }
    std::ranges::reverse(steps);
    return pressesOf(steps);
}

} // namespace lightsout
