#include "ui/commands/importer.h"

#include "core/text/wording.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/reading_dialog.h"
#include "ui/rule_names.h"

#include <QFileInfo>

namespace lightsout {

namespace {

/// What these options make of the input, with any further question answered in some way.
std::optional<Puzzle> previewOf(const QByteArray &bytes, const ReadOptions &options,
                                int questions = 3)
{
    const Result<LoadedGame> read = readGame(bytes, options);
    if (read)
        return read->game.remainingPuzzle();
    const std::vector<ReadOptions> ways = waysToSettle(read.error(), options);
    return questions > 0 && !ways.empty() ? previewOf(bytes, ways.front(), questions - 1)
                                          : std::nullopt;
}

QString nameOfReading(const Error &question, const ReadOptions &answer)
{
    switch (question.kind) {
    case Error::Kind::WhichIsOn:
        return answer.on == "1" ? Importer::tr("“%1” is off").arg(question.text)
                                : Importer::tr("“%1” is on").arg(answer.on);
    case Error::Kind::HowManyStates:
        return answer.rules.states == 2
                   ? Importer::tr("They are labels")
                   : Importer::tr("%Ln state(s)", nullptr, *answer.rules.states);
    case Error::Kind::StripOrSquare:
        return (answer.size->height == 1 ? Importer::tr("%1 strip") : Importer::tr("%1 square"))
            .arg(sizeText(*answer.size));
    default:
        return answer.board
                   ? Importer::tr("Board %L1 of %L2").arg(*answer.board + 1).arg(question.found)
                   : Importer::tr("All one board");
    }
}

} // namespace

void Importer::load(const Result<QByteArray> &bytes, const QString &path)
{
    if (bytes)
        read({*bytes, path}, {.longestSide = longestSideInWindow});
    else
        fail(path, bytes.error());
}

void Importer::read(const Source &source, const ReadOptions &options)
{
    const Result<LoadedGame> plain = readGame(source.bytes, options);
    if (!plain) {
        if (!askToSettle(source, options, plain.error()))
            fail(source.path, plain.error());
        return;
    }
    const std::optional<Game> adapted =
        plain->hasOwnRules() ? std::nullopt : underRulesOnScreen(source, options);
    if (!adapted || adapted->rules() == plain->game.rules()) {
        start(source, *plain);
        return;
    }

    std::vector<Reading> readings;
    for (const LoadedGame &way : {LoadedGame{*adapted, plain->format}, *plain})
        readings.push_back(
            {rulesText(way.game.rules()), way.game.puzzle(), [=, this] { start(source, way); }});
    askForReading(
        m_context.window, tr("Which rules is this board for?"),
        tr("It brings no rules of its own, and those on screen are not the classic ones."),
        readings);
}

bool Importer::askToSettle(const Source &source, const ReadOptions &options, const Error &error)
{
    std::vector<Reading> readings;
    for (const ReadOptions &way : waysToSettle(error, options)) {
        if (const std::optional<Puzzle> preview = previewOf(source.bytes, way))
            readings.push_back(
                {nameOfReading(error, way), *preview, [=, this] { read(source, way); }});
    }
    if (!readings.empty())
        askForReading(m_context.window, tr("How is this board to be read?"), describe(error),
                      readings);
    return !readings.empty();
}

/// Empty if those are classic, belong to a level, or do not suit the board.
std::optional<Game> Importer::underRulesOnScreen(const Source &source, ReadOptions options) const
{
    const Game &current = m_context.document.game();
    const Rules &rules = current.rules();
    if (rules.isClassic() || current.isScored())
        return std::nullopt;
    options.rules.states = options.rules.states.value_or(rules.states);
    const Result<LoadedGame> read = readGame(source.bytes, options);
    if (!read)
        return std::nullopt;

    const Rules &written = read->game.rules();
    const bool sameSize = written.size == rules.size;
    if ((std::holds_alternative<Wiring>(rules.reach) && !sameSize)
        || written.size.cellCount() > maxCells)
        return std::nullopt;
    Rules adapted{written.size, written.states, rules.wrap,
                  sameSize && written.holes.empty() ? rules.holes : written.holes, rules.reach};
    if (adapted.adopted(read->game.lights()) != read->game.lights())
        return std::nullopt;
    return Game({adapted, read->game.lights(), current.puzzle().goalUnder(adapted)});
}

void Importer::start(const Source &source, const LoadedGame &read)
{
    // Only a saved game becomes the file that Save writes to.
    m_context.document.start(read.game, read.format == Format::SavedGame ? source.path : "");
    emit loaded(source.path);
}

void Importer::fail(const QString &path, const Error &error)
{
    showProblem(m_context.window,
                path.isEmpty() ? tr("The text could not be read as a board.")
                               : tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()),
                describe(error));
}

} // namespace lightsout
