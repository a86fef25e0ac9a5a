#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/parse/settings.h"
#include "core/text/wording.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace lightsout::cli {

namespace {

QStringList keysOf(const auto &items)
{
    QStringList keys;
    for (const auto &item : items)
        keys << item.key;
    return keys;
}

/// The others need a description for their wiring.
QStringList keysOfTiledShapes()
{
    QStringList keys;
    for (const ShapeInfo &info : shapes()) {
        if (!info.isWired())
            keys << info.key;
    }
    return keys;
}

Size sizeFor(const RuleChoice &choice, const Arguments &arguments, const QString &option,
             int longestSide)
{
    const Shape shape = choice.chosenShape();
    Size dimensions;
    if (choice.preset && !arguments.has(option) && choice.preset->rules.shape == shape)
        dimensions = dimensionsOf(choice.preset->rules);
    else if (infoOf(shape).hasSide())
        dimensions = {int(arguments.wholeNumber(option, infoOf(shape).longest, shortestSide)), 1};
    else
        dimensions = arguments.size(option);
    if (const auto error = checkDimensions(shape, dimensions, choice.isClassic() ? longestSide : 0))
        throw Failure{Cli::tr("%1: %2").arg("--" + option, describe(*error))};
    if (choice.fixedSize().value_or(dimensions) != dimensions)
        throw Failure{
            Cli::tr("This preset is wired for %1 only.").arg(sizeText(*choice.fixedSize()))};
    return dimensions;
}

} // namespace

Arguments::Arguments(const QList<QCommandLineOption> &options, const QStringList &words)
{
    m_parser.addOptions(options);
    for (const QCommandLineOption &option : options)
        m_offered << option.names();
    m_parser.addOption({{"h", "help"}, Cli::tr("Show this help.")});
    m_parser.addOption({"version", Cli::tr("Show the version.")});
    if (!m_parser.parse(QStringList{QCoreApplication::applicationName()} + words))
        throw Failure{m_parser.errorText()};
}

QString Arguments::optionHelp() const
{
    // Qt's first line is a usage line that knows nothing of commands.
    return m_parser.helpText().section(u'\n', 1).trimmed();
}

QString Arguments::file() const
{
    const QStringList files = m_parser.positionalArguments();
    if (files.size() > 1)
        throw Failure{Cli::tr("Only one file can be read, and “%1” is a second.").arg(files[1])};
    return files.value(0, "-");
}

void Arguments::refuseFiles() const
{
    if (const QStringList files = m_parser.positionalArguments(); !files.isEmpty())
        throw Failure{
            Cli::tr("This command reads no file, but “%1” was given.").arg(files.front())};
}

QString Arguments::text(const QString &option) const
{
    QString value = m_parser.value(option);
    if (has(option) && value.isEmpty())
        throw Failure{Cli::tr("--%1 cannot be empty.").arg(option)};
    return value;
}

QStringList Arguments::list(const QString &option) const
{
    QStringList words = text(option).split(u',');
    for (QString &word : words)
        word = word.trimmed();
    return words;
}

QString Arguments::choice(const QString &option, const QStringList &choices) const
{
    if (!choices.contains(text(option)))
        reject(option, Cli::tr("one of %1").arg(choices.join(", ")));
    return text(option);
}

quint64 Arguments::wholeNumber(const QString &option, quint64 highest, quint64 lowest) const
{
    bool valid = false;
    const quint64 number = text(option).toULongLong(&valid);
    if (!valid || number > highest || number < lowest)
        reject(option, Cli::tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return number;
}

double Arguments::number(const QString &option, double highest, const QString &expected) const
{
    bool valid = false;
    const double value = text(option).toDouble(&valid);
    if (!valid || !std::isfinite(value) || value < 0 || value > highest)
        reject(option, expected);
    return value;
}

double Arguments::seconds(const QString &option) const
{
    return number(option, qInf(), Cli::tr("a number of seconds, such as 2.5"));
}

Size Arguments::size(const QString &option) const
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern(R"((\d+)[xX×](\d+))"));
    const QRegularExpressionMatch match = form.match(text(option));
    // A length that is too great for an int is left to the limits to refuse.
    const auto length = [&](int group) {
        return int(std::min(match.captured(group).toDouble(), 1e9));
    };
    const Size result{length(1), length(2)};
    if (result.cellCount() == 0)
        reject(option, Cli::tr("a width and a height, such as 5x5"));
    return result;
}

quint64 Arguments::seed() const
{
    return has("seed") ? wholeNumber("seed", std::numeric_limits<quint64>::max())
                       : QRandomGenerator::global()->generate();
}

void Arguments::reject(const QString &option, const QString &expected) const
{
    if (!has(option))
        throw Failure{Cli::tr("--%1 is needed. It takes %2.").arg(option, expected)};
    throw Failure{Cli::tr("--%1 takes %2, not “%3”.").arg(option, expected, text(option))};
}

QCommandLineOption jsonOption()
{
    return {"json", Cli::tr("Print one JSON object a line, the same in every locale.")};
}

QCommandLineOption seedOption()
{
    return {"seed", Cli::tr("The same seed gives the same result. Random by default."), "N"};
}

QCommandLineOption boardSizeOption()
{
    return {"size", Cli::tr("The board's size, width first. A preset has one of its own."), "WxH"};
}

QList<QCommandLineOption> ruleOptions()
{
    return {
        {"preset",
         Cli::tr("The rules and the goal of a known game: %1. The options below adjust it.")
             .arg(keysOf(presets()).join(", ")),
         Cli::tr("NAME")},
        {"states",
         Cli::tr("How many states a light has, from 2 to 36, or their names in the order of a "
                 "press, such as up,right,down,left or 1,2,3,4."),
         "K"},
        {"wrap", Cli::tr("Opposite edges join.")},
        {"pattern",
         Cli::tr("What a press changes: %1, or a mask around the button such as 110/010/100.")
             .arg(keysOf(namedReaches()).join(", ")),
         "P"},
        {"shape", Cli::tr("hexagon or cube, in place of a grid. --size N gives its side."),
         Cli::tr("SHAPE")},
        {"presses",
         Cli::tr("any, lit (only a light that is on can be pressed) or alternate (a lit one, "
                 "then a dark one)."),
         Cli::tr("RULE")},
        {"ways", Cli::tr("one, or both: each button can also be turned back."), Cli::tr("RULE")},
        {"ends", Cli::tr("wrap, or stop: no press may take a light past its first or last state."),
         Cli::tr("RULE")},
        {"locked", Cli::tr("Lights that cannot be pressed, such as r1c1,r2c3."),
         Cli::tr("LIGHTS")}};
}

RuleChoice chosenRules(const Arguments &arguments)
{
    RuleChoice choice{.wrap = arguments.has("wrap")};
    if (arguments.has("preset"))
        choice.preset =
            &presets()[keysOf(presets()).indexOf(arguments.choice("preset", keysOf(presets())))];
    if (arguments.has("states") && !parse::chooseStates(choice, arguments.list("states")))
        arguments.reject(
            "states",
            Cli::tr("a whole number from 2 to %1, or as many different names between commas")
                .arg(maxStates));
    if (arguments.has("shape"))
        choice.shape = Shape(shapeKeys().indexOf(arguments.choice("shape", keysOfTiledShapes())));
    if (const QStringList orders(orderKeys.begin(), orderKeys.end()); arguments.has("presses"))
        choice.order = PressOrder(orders.indexOf(arguments.choice("presses", orders)));
    if (arguments.has("ways"))
        choice.bothWays =
            arguments.choice("ways", {waysKeys.begin(), waysKeys.end()}) == waysKeys.back();
    if (arguments.has("ends"))
        choice.endsStop =
            arguments.choice("ends", {endsKeys.begin(), endsKeys.end()}) == endsKeys.back();
    if (arguments.has("locked"))
        choice.locked = arguments.list("locked");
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

Design designOfSize(const Arguments &arguments, const QString &sizeOption, int longestSide)
{
    const RuleChoice choice = chosenRules(arguments);
    const Size dimensions = sizeFor(choice, arguments, sizeOption, longestSide);
    const Result<Design> design =
        choice.appliedTo(Design(rulesOfShape(choice.chosenShape(), dimensions)));
    if (!design)
        throw Failure{describe(design.error())};
    return *design;
}

Size sizeToRead(const Arguments &arguments, int longestSide)
{
    const RuleChoice choice = chosenRules(arguments);
    return rulesOfShape(choice.chosenShape(), sizeFor(choice, arguments, "size", longestSide)).size;
}

} // namespace lightsout::cli
