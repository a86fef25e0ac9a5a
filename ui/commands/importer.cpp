#include "ui/commands/importer.h"

#include "core/text/wording.h"
#include "ui/dialogs/reading_dialog.h"
#include "ui/rule_names.h"
#include "ui/widgets/messages.h"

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

QString nameOfRules(const Puzzle &puzzle)
{
    const QString rules = rulesText(puzzle.rules);
    if (puzzle.final.isDark())
        return Importer::tr("All off, %1").arg(rules);
    return (puzzle.final == puzzle.rules.litBoard() ? Importer::tr("All on, %1")
                                                    : Importer::tr("The same goal, %1"))
        .arg(rules);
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
    case Error::Kind::EmptyHead:
        return answer.size == question.size ? Importer::tr("A dark row")
                                            : Importer::tr("An empty head");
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
    const std::optional<Game> adapted =
        plain && plain->hasOwnRules() ? std::nullopt : asOnScreen(source, options);
    // Whoever has just set up rules and a goal in Edit mode is pasting the board for them.
    const bool settingUp = m_context.document.isEditing() && source.path.isEmpty();
    if (adapted && (settingUp || !plain)) {
        start(source, {*adapted, Format::Text});
    } else if (!plain) {
        if (!askToSettle(source, options, plain.error()))
            fail(source.path, plain.error());
    } else if (!adapted || adapted->puzzle() == plain->game.puzzle()) {
        start(source, *plain);
    } else {
        std::vector<Reading> readings;
        for (const LoadedGame &way : {LoadedGame{*adapted, plain->format}, *plain})
            readings.push_back({nameOfRules(way.game.puzzle()), way.game.puzzle(),
                                [=, this] { start(source, way); }});
        askForReading(
            m_context.window, tr("Which rules is this board for?"),
            tr("It brings no rules and no goal of its own. The first choice has those on screen."),
            readings);
    }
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

/// With the rules and the goal on screen. Empty if those are the usual ones, belong to a level, or
/// do not suit the board.
std::optional<Game> Importer::asOnScreen(const Source &source, ReadOptions options) const
{
    const Game &current = m_context.document.game();
    const Rules &rules = current.rules();
    const bool ownGoal = !current.puzzle().final.isDark()
                         && (current.origin().kind == Origin::Kind::Edited
                             || current.puzzle().final == rules.litBoard());
    if ((rules.isClassic() && !ownGoal) || current.isScored())
        return std::nullopt;
    options.rules.states = options.rules.states.value_or(rules.states);
    const Result<LoadedGame> read = readGame(source.bytes, options);
    if (!read)
        return std::nullopt;

    const Rules &written = read->game.rules();
    const bool sameSize = written.size == rules.size;
    if ((std::holds_alternative<Wiring>(rules.reach) && !sameSize)
        || (!rules.isClassic() && written.size.cellCount() > maxCells))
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
