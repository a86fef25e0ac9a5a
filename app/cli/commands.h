#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace lightsout::cli {

struct Command
{
    QString name;
    /// What follows the name in the usage line.
    QString synopsis;
    QString summary;
    QList<QCommandLineOption> options;
    ExitCode (*run)(const Arguments &arguments) = nullptr;
};

Command solveCommand();
Command annealCommand();
Command generateCommand();
Command infoCommand();
Command convertCommand();

} // namespace lightsout::cli
