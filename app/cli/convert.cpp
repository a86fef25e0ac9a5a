#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/io/board_text.h"
#include "core/io/saved_game.h"

namespace lightsout::cli {
namespace {

void reportLostInText(const Game &game)
{
    QStringList lost;
    if (!game.puzzle().final.isDark())
        lost << Cli::tr("the Final board");
    if (!game.moves().empty())
        lost << Cli::tr("the moves");
    if (!lost.isEmpty()) {
        printMessage(Cli::tr("Text holds only the current board. Left out: %1.")
                         .arg(QLocale().createSeparatedList(lost)));
    }
}

ExitCode convert(const Arguments &arguments)
{
    const QString format = arguments.choice("to", {"text", "lightsout"});
    const QString output = arguments.text("output");
    const Game game = inputGame(arguments);
    if (format == "text") {
        writeOutput(boardText(game.lights()).toUtf8(), output);
        reportLostInText(game);
    } else {
        writeOutput(writeSavedGame(game), output);
    }
    return Done;
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        Cli::tr("[FILE] --to FORMAT [options]"),
        Cli::tr("Write a puzzle in another format."),
        {{"to", Cli::tr("text for rows of 0 and 1, or lightsout for a saved game."),
          Cli::tr("FORMAT")},
         {"output", Cli::tr("Create or replace this file, instead of printing."), Cli::tr("FILE")},
         readingSizeOption()},
        convert};
}

} // namespace lightsout::cli
