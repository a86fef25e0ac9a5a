#include "app/cli/rule_options.h"

#include "app/cli/console.h"
#include "core/board/limits.h"
#include "core/text/wording.h"

namespace lightsout::cli {

namespace {

QStringList keysOf(const auto &items)
{
    QStringList keys;
    for (const auto &item : items)
        keys << item.key;
    return keys;
}

} // namespace

QList<QCommandLineOption> ruleOptions()
{
    return {
        {"preset",
         Cli::tr("The rules and the goal of a known game: %1. The next three options adjust it.")
             .arg(keysOf(presets()).join(", ")),
         Cli::tr("NAME")},
        {"states", Cli::tr("How many states a light has, from 2 to 10."), "K"},
        {"wrap", Cli::tr("Opposite edges join.")},
        {"pattern",
         Cli::tr("What a press changes: %1, or a mask around the button such as 110/010/100.")
             .arg(keysOf(namedReaches()).join(", ")),
         "P"}};
}

RuleChoice chosenRules(const Arguments &arguments)
{
    RuleChoice choice{.wrap = arguments.has("wrap")};
    if (arguments.has("preset"))
        choice.preset =
            &presets()[keysOf(presets()).indexOf(arguments.choice("preset", keysOf(presets())))];
    if (arguments.has("states"))
        choice.states = int(arguments.wholeNumber("states", maxStates, 2));
    if (arguments.has("pattern")) {
        choice.reach = reachFromText(arguments.text("pattern").toStdString());
        if (!choice.reach) {
            arguments.reject("pattern", Cli::tr("one of %1, or a mask of 0 and 1 with odd sides "
                                                "and at least one 1, such as 110/010/100")
                                            .arg(keysOf(namedReaches()).join(", ")));
        }
    }
    return choice;
}

Rules rulesOfSize(const Arguments &arguments, const QString &sizeOption, int longestSide)
{
    const RuleChoice choice = chosenRules(arguments);
    const Size size = choice.preset && !arguments.has(sizeOption) ? choice.preset->rules.size
                                                                  : arguments.size(sizeOption);
    if (const auto error = checkLimits(size, choice.isClassic(), longestSide))
        throw Failure{Cli::tr("%1: %2").arg("--" + sizeOption, describe(*error))};
    if (choice.fixedSize().value_or(size) != size)
        throw Failure{
            Cli::tr("This preset is wired for %1 only.").arg(sizeText(*choice.fixedSize()))};
    return choice.appliedTo({.size = size});
}

} // namespace lightsout::cli
