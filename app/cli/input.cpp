#include "app/cli/input.h"

#include "app/cli/console.h"
#include "core/io/files.h"
#include "core/io/reader.h"
#include "core/text/wording.h"

#include <QFile>

#include <cstdio>

namespace lightsout::cli {
namespace {

Result<QByteArray> readStandardInput()
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return Error{.kind = Error::Kind::CannotRead, .text = input.errorString()};
    return readAll(input);
}

/// The error, and the option that settles it if there is one.
QString explain(const Error &error)
{
    if (error.kind == Error::Kind::StripOrSquare) {
        return Cli::tr("%1 Choose with --size %2x1 or --size %3x%3.")
            .arg(describe(error))
            .arg(error.size.cellCount())
            .arg(error.size.width);
    }
    if (error.kind == Error::Kind::SeveralBoards)
        return Cli::tr("%1 If it is one board, give its size with --size.").arg(describe(error));
    return describe(error);
}

Game load(const QString &path, std::optional<Size> size)
{
    const bool piped = path == "-";
    const auto bytes = piped ? readStandardInput() : readFile(path);
    const auto loaded = bytes ? readGame(*bytes, {size}) : bytes.error();
    if (!loaded) {
        throw Failure{Cli::tr("%1: %2").arg(piped ? Cli::tr("standard input") : path,
                                            explain(loaded.error()))};
    }
    return loaded->game;
}

} // namespace

QCommandLineOption readingSizeOption()
{
    return {"size", Cli::tr("The board's size, width first, where the input leaves it open."),
            "WxH"};
}

QCommandLineOption targetOption()
{
    return {"target",
            Cli::tr("The goal: off, on, or a file with a board. By default it is a saved game's "
                    "own goal, or else off."),
            Cli::tr("GOAL")};
}

Game inputGame(const Arguments &arguments)
{
    return load(arguments.file(), arguments.size("size"));
}

Puzzle inputPuzzle(const Arguments &arguments)
{
    const QString target = arguments.text("target");
    if (target == "-" && arguments.file() == "-")
        throw Failure{Cli::tr("The board and --target cannot both come from standard input.")};

    Puzzle puzzle = inputGame(arguments).remainingPuzzle();
    if (target == "off")
        puzzle.final = puzzle.rules.darkBoard();
    else if (target == "on")
        puzzle.final = puzzle.rules.litBoard();
    else if (!target.isEmpty())
        puzzle.final = load(target, puzzle.rules.size).lights();
    return puzzle;
}

} // namespace lightsout::cli
