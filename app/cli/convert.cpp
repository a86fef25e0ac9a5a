#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/formats/formats.h"
#include "core/storage/pack_loader.h"
#include "core/text/wording.h"

namespace lightsout::cli {

namespace {

QStringList formatNames()
{
    QStringList keys;
    for (const Format &format : formats())
        keys << format.key;
    return keys;
}

ExitCode convert(const Arguments &arguments)
{
    const Format &format = formatNamed(arguments.choice("to", formatNames()));
    const QString output = arguments.text("output");
    const auto [loaded, picture] = inputGame(arguments, longestSideOnCommandLine, loadCatalogue());
    const auto &[game, passedOver, formatRead] = loaded;
    if (isSameFile(output, arguments.file())
        && (picture || !lossesText(lossesOf(format, game)).isEmpty()))
        throw inputReplaced(output);
    if (const auto refusal = refusalOf(format, game.design()))
        throw Failure{describe(*refusal)};
    if (&format == &formatNamed("pbm"))
        writePicture(game.lights(), output);
    else
        writeOutput(*writeGame(game, format), output);
    if (picture)
        printMessage(picture->summary());
    if (!passedOver.empty())
        printMessage(passedOverText(passedOver));
    if (const QString lost = lossesText(lossesOf(format, game)); !lost.isEmpty())
        printMessage(lost);
    return Done;
}

} // namespace

Command convertCommand()
{
    const QList<QCommandLineOption> options{
        {"to",
         Cli::tr("One of %1. Code is a share code, and lightsout a saved game.")
             .arg(formatNames().join(", ")),
         Cli::tr("FORMAT")},
        {"output", Cli::tr("Create or replace this file, instead of printing."), Cli::tr("FILE")}};
    return {"convert", Cli::tr("[FILE] --to FORMAT [options]"),
            Cli::tr("Write a puzzle in another format."), options + readingOptions(), convert};
}

} // namespace lightsout::cli
