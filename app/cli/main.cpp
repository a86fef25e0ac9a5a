#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/text/language.h"

#include <QLoggingCategory>

#include <algorithm>

using namespace lightsout;
using namespace lightsout::cli;

namespace {

constexpr auto exampleDescription =
    R"(  states: north east south west     lights: inner outer     edges: A-B B-C C-A C-D
  start: west north south           states: 6               start: 1 0 0 1
  goal: same                        start: 4 3              locked: D
  A toggles A, B                    brass: inner+2          presses: lit
  B toggles B, C                    iron: inner outer-1)";

ExitCode printVersion()
{
    printLine(QCoreApplication::applicationName() + " " LIGHTSOUT_VERSION);
    return Done;
}

ExitCode printOverview(const QList<Command> &commands)
{
    printLine(Cli::tr("Usage: lightsout-cli COMMAND [FILE] [options]") + u'\n');
    for (const Command &command : commands)
        printLine("  " + command.name.leftJustified(10) + command.summary);
    printLine(
        u'\n'
        + Cli::tr(
            "FILE is a board or a screenshot in any format that the game opens; - or none is\n"
            "standard input. "
            "Every command has --help.\nExit codes: 0 done, 1 no solution, 2 bad input."));
    printLine(u'\n' + Cli::tr("A puzzle may also be written in words, such as:") + "\n"
              + exampleDescription);
    return Done;
}

ExitCode printHelp(const Command &command, const Arguments &arguments)
{
    printLine(Cli::tr("Usage: lightsout-cli %1 %2").arg(command.name, command.synopsis));
    printLine(command.summary + "\n\n" + arguments.optionHelp());
    return Done;
}

ExitCode dispatch(QStringList words)
{
    const QList commands{solveCommand(), annealCommand(), generateCommand(), infoCommand(),
                         convertCommand()};
    if (words.isEmpty())
        throw Failure{Cli::tr("No command was given. --help lists them.")};
    const QString name = words.takeFirst();
    if (name == "--help" || name == "-h")
        return printOverview(commands);
    if (name == "--version")
        return printVersion();

    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        throw Failure{Cli::tr("“%1” is not a command. --help lists them.").arg(name)};
    const Arguments arguments(command->options, words);
    if (arguments.has("help"))
        return printHelp(*command, arguments);
    if (arguments.has("version"))
        return printVersion();
    return command->run(arguments);
}

} // namespace

int main(int argc, char *argv[])
{
    useBinaryStreams();
    // Under a locale such as C, Qt switches to UTF-8 and warns of that at length.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("lightsout-cli");
    useLanguage();
    // What is wrong with a picture is said in one message.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    try {
        return dispatch(QCoreApplication::arguments().mid(1));
    } catch (const Failure &failure) {
        printMessage(failure.message);
        return BadInput;
    } catch (const std::bad_alloc &) {
        printMessage(Cli::tr("There is not enough memory for a board of this size."));
        return BadInput;
    }
}
