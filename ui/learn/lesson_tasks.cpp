#include "ui/learn/lesson_tasks.h"

#include "core/algebra/chase.h"
#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/wiring_edits.h"
#include "core/game/generator.h"
#include "core/solve/chase_table.h"
#include "core/solve/plan.h"
#include "core/text/names.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct Tasks
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Tasks)
};

template <typename Values>
auto pickFrom(const Values &values, Random &random)
{
    return values[random.below(int(values.size()))];
}

class ChaseTask : public LessonTask
{
public:
    explicit ChaseTask(Random &random)
        : m_lights(asLastRow(pickFrom(m_table.entries(), random).last, m_rules.size.height))
    {
    }

    QString question() const override
    {
        return Tasks::tr("Finish this chase. Look the last row up, press what the table says in "
                         "the top row, and chase again.");
    }

    std::vector<Picture> pictures() const override
    {
        return {{Design(m_rules), m_lights, {}, Tasks::tr("Your chase")}};
    }

    std::vector<ChaseTable::Entry> chaseTable() const override { return m_table.entries(); }

    void choose(int, Cell cell) override { m_rules.press(m_lights, cell); }

    Verdict check() const override
    {
        const std::optional<Cell> first = m_lights.firstLit();
        if (!first)
            return {
                true,
                Tasks::tr(
                    "Two chases and one look at the table clear every 5 × 5 that can be solved.")};
        if (first->row < m_rules.size.height - 1)
            return {false,
                    Tasks::tr("The chase is not finished: the light at %1 is on. Press below it.")
                        .arg(placeText(*first, Design(m_rules)))};
        return {false,
                Tasks::tr("Lights are left in the last row, so the top row is not right yet. "
                          "Look up the row that you have now.")};
    }

private:
    Rules m_rules = Rules::classic({5, 5});
    ChaseTable m_table{m_rules};
    Board m_lights;
};

class SumTask : public LessonTask
{
public:
    explicit SumTask(Random &random)
        : m_start(randomPuzzle(m_rules, m_rules.darkBoard(), random).initial)
        // These overlap, so that some lights are switched twice.
        , m_presses(
              marksOn(m_rules.size, {pickFrom(std::array<Cell, 2>{{{0, 1}, {2, 1}}}, random),
                                     pickFrom(std::array<Cell, 2>{{{1, 0}, {1, 2}}}, random)}))
    {
    }

    QString question() const override
    {
        return Tasks::tr(
            "Add the two ringed presses to the board in your head. Then set the lights "
            "of the sum.");
    }

    std::vector<Picture> pictures() const override
    {
        return {{Design(m_rules), m_answer, {}, Tasks::tr("The sum")},
                {Design(m_rules),
                 m_start,
                 {.presses = m_presses},
                 Tasks::tr("The board and two presses"),
                 false}};
    }

    void choose(int, Cell cell) override { m_answer.add(cell, 1); }

    Verdict check() const override
    {
        const Board sum = m_rules.afterPresses(m_start, m_presses);
        const std::optional<Cell> wrong = (sum - m_answer).firstLit();
        if (!wrong)
            return {
                true,
                Tasks::tr(
                    "Each light is its own little sum, so the order of presses cannot matter.")};
        QStringList terms{QString::number(m_start.at(*wrong))};
        for (const Cell button : m_presses.litCells())
            terms << QString::number(std::ranges::count(m_rules.lightsOf(button), *wrong));
        return {
            false,
            Tasks::tr("At %1, the light and the two presses add up to %2, which is %L3 modulo 2.")
                .arg(placeText(*wrong, Design(m_rules)), terms.join(" + "))
                .arg(sum.at(*wrong))};
    }

private:
    Rules m_rules = Rules::classic({3, 3});
    Board m_start;
    Board m_presses;
    Board m_answer = m_rules.darkBoard();
};

/// The answer is a set of buttons.
class PressTask : public LessonTask
{
public:
    explicit PressTask(Puzzle puzzle) : m_puzzle(std::move(puzzle)) {}

    void choose(int, Cell cell) override
    {
        if (m_puzzle.rules.isButton(cell))
            m_presses.add(cell, 1);
    }

protected:
    Board lightsAfter() const { return m_puzzle.rules.afterPresses(m_puzzle.initial, m_presses); }

    Puzzle m_puzzle;
    Board m_presses = m_puzzle.rules.darkBoard();
};

class LeverTask : public PressTask
{
public:
    explicit LeverTask(Random &random) : PressTask(leverPuzzle(4, random)) {}

    QString question() const override
    {
        QStringList lines{
            Tasks::tr("Mark the levers that put every lamp out. The lamps do not show what your "
                      "marks do, so work with their equations.")};
        for (const Cell lamp : m_puzzle.rules.lights())
            lines << equationOf(lamp);
        return lines.join(u'\n');
    }

    std::vector<Picture> pictures() const override
    {
        return {
            {m_puzzle.design(), m_puzzle.initial, {.presses = m_presses}, Tasks::tr("Your marks")}};
    }

    Verdict check() const override
    {
        const std::optional<Cell> lamp = lightsAfter().firstLit();
        if (!lamp)
            return {true, Tasks::tr("Every lamp's equation holds.")};
        const auto marked =
            std::ranges::count_if(m_puzzle.rules.buttonsOf(*lamp),
                                  [this](Cell lever) { return m_presses.at(lever) != 0; });
        return {
            false,
            Tasks::tr(
                "%1 does not hold: you have marked %L2 of its levers, and that leaves the lamp on.")
                .arg(equationOf(*lamp))
                .arg(marked)};
    }

private:
    QString equationOf(Cell lamp) const
    {
        QStringList levers;
        for (const Cell lever : m_puzzle.rules.buttonsOf(lamp))
            levers << nameOf(lever, m_puzzle);
        return Tasks::tr("Lamp %1: %2 = %L3")
            .arg(nameOf(lamp, m_puzzle), levers.join(" + "))
            .arg(m_puzzle.initial.at(lamp));
    }
};

class QuietTask : public PressTask
{
public:
    explicit QuietTask(Random &random)
        : PressTask(Puzzle::classic(
              Board(pickFrom(std::array<Size, 3>{{{4, 4}, {5, 3}, {2, 3}}}, random))))
    {
    }

    QString question() const override
    {
        return Tasks::tr(
            "Find a quiet pattern: presses that leave this board dark. Start in the top "
            "row, and chase. A second click takes a press back.");
    }

    std::vector<Picture> pictures() const override
    {
        return {{m_puzzle.design(),
                 lightsAfter(),
                 {.presses = m_presses},
                 Tasks::tr("Your presses, and what they do")}};
    }

    Verdict check() const override
    {
        if (m_presses.isDark())
            return {false, Tasks::tr("A pattern needs at least one press.")};
        if (const std::optional<Cell> light = lightsAfter().firstLit())
            return {false,
                    Tasks::tr(
                        "These presses are not quiet: an odd number of them reach the light at %1.")
                        .arg(placeText(*light, m_puzzle))};
        return {
            true,
            Tasks::tr("Add these presses to any solution on this board, and you have another.")};
    }
};

class ImpossibleTask : public LessonTask
{
public:
    explicit ImpossibleTask(Random &random) : m_impossible(random.below(boardCount))
    {
        for (int index = 0; index < boardCount; ++index)
            m_boards.push_back(randomPuzzle(m_rules, m_rules.darkBoard(), random).initial);
        // Under classic rules, the witnesses are the quiet patterns.
        m_witness = ExactSolver(m_rules).withQuietPattern(m_rules.darkBoard(), 1 + random.below(3));
        m_boards[m_impossible].add(pickFrom(m_witness.litCells(), random), 1);
    }

    QString question() const override
    {
        return Tasks::tr("Every press changes an even number of the framed lights. Click the board "
                         "that is impossible.");
    }

    std::vector<Picture> pictures() const override
    {
        std::vector<Picture> all;
        all.reserve(m_boards.size());
        for (const Board &lights : m_boards) {
            all.push_back({.design = Design(m_rules),
                           .lights = lights,
                           .marks = {.framed = m_witness},
                           .caption = Tasks::tr("Board %L1").arg(all.size() + 1),
                           .isChosen = m_chosen == std::ssize(all)});
        }
        return all;
    }

    void choose(int picture, Cell) override { m_chosen = picture; }

    Verdict check() const override
    {
        if (!m_chosen)
            return {false, Tasks::tr("Choose a board first.")};
        const qint64 lit = weightedSum(m_witness, m_boards[*m_chosen]);
        if (m_chosen == m_impossible)
            return {
                true,
                Tasks::tr(
                    "It has an odd number of framed lights on (%L1), and that can never become 0.")
                    .arg(lit)};
        return {
            false,
            Tasks::tr("That board can be solved. It has an even number of framed lights on (%L1).")
                .arg(lit)};
    }

private:
    static constexpr int boardCount = 3;
    Rules m_rules = Rules::classic({5, 5});
    int m_impossible;
    std::vector<Board> m_boards;
    Board m_witness;
    std::optional<int> m_chosen;
};

} // namespace

std::unique_ptr<LessonTask> chaseTask(Random &random)
{
    return std::make_unique<ChaseTask>(random);
}

std::unique_ptr<LessonTask> sumTask(Random &random)
{
    return std::make_unique<SumTask>(random);
}

std::unique_ptr<LessonTask> leverTask(Random &random)
{
    return std::make_unique<LeverTask>(random);
}

std::unique_ptr<LessonTask> quietTask(Random &random)
{
    return std::make_unique<QuietTask>(random);
}

std::unique_ptr<LessonTask> impossibleTask(Random &random)
{
    return std::make_unique<ImpossibleTask>(random);
}

Puzzle leverPuzzle(int levers, Random &random)
{
    for (;;) {
        Design design(rulesOfShape(Shape::Levers, {levers, levers}));
        fillInNames(design);
        Rules &rules = design.rules;
        for (const Cell lever : rules.possibleButtons()) {
            std::vector<Wire> wires;
            for (const Cell lamp : rules.lights()) {
                if (lamp.column == lever.column || random.below(2) == 0)
                    wires.push_back({lamp});
            }
            setWires(rules, lever, wires);
        }
        // No lamp gives a lever away by itself.
        const auto isShared = [&](Cell lamp) { return rules.buttonsOf(lamp).size() > 1; };
        if (ExactSolver(rules).nullity() == 0 && std::ranges::all_of(rules.lights(), isShared))
            return {design, randomPuzzle(rules, rules.darkBoard(), random).initial,
                    rules.darkBoard()};
    }
}

} // namespace lightsout
