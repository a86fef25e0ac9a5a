#include "core/levels/pack_check.h"

#include "core/solve/plan.h"

#include <QLocale>

namespace lightsout {

namespace {

struct PackCheck
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::PackCheck)
};

constexpr std::chrono::seconds timeForAPar{5};

QString levelLabel(const Level &level, std::size_t index)
{
    const QString number = QLocale().toString(int(index) + 1);
    return level.title.isEmpty() ? PackCheck::tr("Level %1").arg(number)
                                 : PackCheck::tr("Level %1, “%2”,").arg(number, level.title);
}

/// The par, or a sentence that says why there is none and has a place for the level's label.
Result<int> provenPar(const Puzzle &puzzle, const StopCheck &shouldStop)
{
    if (puzzle.rules.size.cellCount() > maxCells)
        return Error{PackCheck::tr("%1 is too large for a level, and was left out.")};
    if (puzzle.isGoal(puzzle.initial))
        return Error{PackCheck::tr("%1 is solved from the start, and was left out.")};
    const Answer answer = solvePuzzle(ExactSolver(puzzle.rules, shouldStop), puzzle,
                                      stopAfter(timeForAPar, shouldStop));
    throwIfStopped(shouldStop);
    if (answer.isImpossible())
        return Error{PackCheck::tr("%1 is impossible, and was left out.")};
    if (!answer.solvable || !answer.minimal)
        return Error{
            PackCheck::tr("%1 has no par that could be proven in time, and was left out.")};
    return int(answer.length());
}

} // namespace

CheckedLevels checkLevels(const std::vector<Level> &levels, const StopCheck &shouldStop,
                          std::optional<std::size_t> checkedBefore)
{
    const std::size_t start = checkedBefore.value_or(0);
    CheckedLevels checked{{levels.begin(), levels.begin() + std::ptrdiff_t(start)}, {}};
    for (std::size_t index = start; index < levels.size(); ++index) {
        const Level &level = levels[index];
        QString label = levelLabel(level, index);
        if (checkedBefore)
            label = levels.size() == start + 1
                        ? PackCheck::tr("The puzzle")
                        : PackCheck::tr("Pasted puzzle %L1").arg(index - start + 1);
        if (const auto same = std::ranges::find(checked.levels, level.puzzle, &Level::puzzle);
            same != checked.levels.end()) {
            const auto first =
                checkedBefore
                    ? same - checked.levels.begin()
                    : std::ranges::find(levels, level.puzzle, &Level::puzzle) - levels.begin();
            checked.notes << PackCheck::tr("%1 repeats level %2, and was left out.")
                                 .arg(label, QLocale().toString(int(first) + 1));
            continue;
        }
        const Result<int> par = provenPar(level.puzzle, shouldStop);
        if (!par) {
            checked.notes << par.error().message.arg(label);
            continue;
        }
        if (level.par != 0 && level.par != *par)
            checked.notes << PackCheck::tr("%1 has par %2, and not %3 as the file says.")
                                 .arg(label, QLocale().toString(*par),
                                      QLocale().toString(level.par));
        checked.levels.push_back(level);
        checked.levels.back().par = *par;
    }
    return checked;
}

} // namespace lightsout
