#include "core/game/no_guessing.h"

#include "core/reason/reasoner.h"

namespace lightsout {

namespace {

struct Recipe
{
    /// Of every hundred buttons: how many are pressed, and how many of the others may be freed.
    int pressed;
    int freed;
    bool needsPairs;
    /// The one with the most pairs is taken from this many.
    int candidates;
};

constexpr std::array<Recipe, gradeKeys.size()> recipes{
    {{25, 60, false, 1}, {35, 100, false, 1}, {35, 100, true, 1}, {45, 100, true, 4}}};

/// Empty if some button stays open.
std::optional<int> pairsNeeded(Reasoner reasoner, const std::set<Cell> &locks, bool allowsPairs)
{
    const Techniques allowed = allowsPairs ? Techniques{Technique::LastButton, Technique::Pair}
                                           : Techniques{Technique::LastButton};
    for (const Cell lock : locks)
        reasoner.settle(lock, 0);
    int pairs = 0;
    while (const std::optional<Deduction> step = reasoner.forcedStep(allowed)) {
        pairs += step->technique == Technique::Pair ? 1 : 0;
        reasoner.settle(*step);
    }
    return reasoner.isFinished() ? std::optional(pairs) : std::nullopt;
}

struct LockedPuzzle
{
    GeneratedPuzzle made;
    int pairs = 0;
};

/// Locks every button that is not pressed, and then frees each that the reasoning can spare.
std::optional<LockedPuzzle> lockedPuzzle(Puzzle puzzle, const Recipe &recipe, Random &random,
                                         const StopCheck &shouldStop)
{
    Rules &rules = puzzle.rules;
    std::vector<Cell> buttons = rules.buttons();
    random.shuffle(buttons);
    const auto pressed = std::max<std::size_t>(1, buttons.size() * recipe.pressed / 100);
    Board presses = rules.darkBoard();
    for (const Cell button : std::span(buttons).first(pressed))
        presses.set(button, 1 + random.below(rules.states - 1));
    puzzle.initial = rules.afterPresses(puzzle.goal.board(), rules.darkBoard() - presses);

    const Reasoner reasoner(puzzle);
    const std::span unpressed = std::span(buttons).subspan(pressed);
    std::set<Cell> locks(unpressed.begin(), unpressed.end());
    std::optional<int> pairs = pairsNeeded(reasoner, locks, recipe.needsPairs);
    if (!pairs)
        return std::nullopt;
    for (const Cell button : unpressed.first(unpressed.size() * recipe.freed / 100)) {
        throwIfStopped(shouldStop);
        locks.erase(button);
        if (const std::optional<int> freed = pairsNeeded(reasoner, locks, recipe.needsPairs))
            pairs = freed;
        else
            locks.insert(button);
    }
    rules.locked.merge(locks);
    return LockedPuzzle{{puzzle, int(rules.pressCount(presses))}, *pairs};
}

} // namespace

std::optional<Error> noGuessRefusal(const Puzzle &kind)
{
    if (Reasoner::appliesTo(kind) && !kind.rules.hasLevers() && kind.rules.isPlayable())
        return std::nullopt;
    return Error{Errors::tr("A puzzle without guessing needs up to 400 lights that are buttons, "
                            "presses in any order, and one goal.")};
}

Result<GeneratedPuzzle> noGuessPuzzle(const Puzzle &kind, Grade grade, std::uint64_t seed,
                                      const StopCheck &shouldStop)
{
    constexpr int mostAttempts = 300;
    if (const std::optional<Error> refusal = noGuessRefusal(kind))
        return *refusal;
    const Recipe &recipe = recipes.at(std::size_t(grade));
    Random random(seed);
    std::optional<LockedPuzzle> best;
    for (int attempt = 0, found = 0; attempt < mostAttempts && found < recipe.candidates;
         ++attempt) {
        const std::optional<LockedPuzzle> next = lockedPuzzle(kind, recipe, random, shouldStop);
        if (!next || (recipe.needsPairs && next->pairs == 0))
            continue;
        ++found;
        if (!best || next->pairs > best->pairs)
            best = next;
    }
    if (!best)
        return Error{Errors::tr("No puzzle of this grade can be reasoned out on that board. Try "
                                "another grade, or another size.")};
    return best->made;
}

} // namespace lightsout
