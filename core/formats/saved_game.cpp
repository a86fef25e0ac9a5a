#include "core/formats/saved_game.h"

#include "core/formats/evidence_json.h"
#include "core/formats/rules_json.h"
#include "core/levels/catalogue.h"
#include "core/levels/daily.h"

namespace lightsout {
namespace {

constexpr JsonFormat savedGameFormat{"lightsout", 5};

/// Older programs would pass over the fields that they do not know, and play another puzzle.
int oldestVersionFor(const Game &game)
{
    const Puzzle &puzzle = game.puzzle();
    const auto &[marked, never] = game.pencil();
    if (puzzle.needsDialFormat() || !never.isDark()
        || marked.total() > std::ssize(marked.litCells()))
        return 5;
    if (game.evidence())
        return 4;
    if (!puzzle.isPlainGrid() || !puzzle.goal.isOneBoard())
        return 3;
    return puzzle.rules.isClassic() ? 1 : 2;
}

/// A game counts as a level or a daily puzzle only if it really is that puzzle. Par and allowance
/// come from there, never from the file.
Game startGame(JsonFields &fields, const Puzzle &puzzle, const Catalogue *catalogue)
{
    if (fields.has("evidence"))
        return Game::inSolve(puzzle, readEvidence(fields.object("evidence"), puzzle.rules));
    std::optional<Game> scored;
    if (fields.has("level")) {
        if (const Level *level = catalogue ? catalogue->find(fields.string("level")) : nullptr)
            scored = level->newGame();
    } else if (fields.has("daily")) {
        if (const QDate date = dailyDate(fields.string("daily")); date.isValid())
            scored = dailyGame(date, dailyKind(fields.string("daily")));
    }
    if (scored && scored->puzzle() == puzzle)
        return *scored;
    return Game(puzzle, {.kind = fields.flag("edited") ? Origin::Kind::Edited : Origin::Kind::Free,
                         .withoutGuessing = fields.flag("noGuessing")});
}

void replayMoves(JsonFields &fields, Game &game)
{
    const QJsonArray moves = fields.array("moves");
    if (moves.size() > Game::maxMoves) {
        fields.fail(tooManyMoves());
        return;
    }
    const Rules &rules = game.rules();
    const bool isOrdered = rules.isOrdered();
    std::vector<Press> presses;
    for (const auto &move : moves) {
        const Press press = presses.emplace_back(pressNamed(move.toString()));
        if (!rules.canBeButton(press.button) || (press.direction < 0 && !rules.bothWays)
            || (isOrdered && !game.press(press))) {
            fields.fail(badMove(std::ssize(presses)));
            return;
        }
    }
    game.setMoves(std::move(presses), int(fields.integer("position", 0, moves.size())));
}

void readNotes(JsonFields &fields, Game &game)
{
    game.addTime(fields.duration("milliseconds"));
    if (fields.boolean("assisted"))
        game.markAssisted();
    if (fields.flag("revealed"))
        game.markRevealed();
    if (fields.flag("undone"))
        game.markUndone();
    if (fields.flag("counted"))
        game.markCounted();
    PencilMarks marks = game.pencil();
    const Size size = game.rules().size;
    if (fields.has("pencil"))
        marks.presses = fields.board("pencil", {.size = size, .states = game.rules().states});
    if (fields.has("never"))
        marks.never = fields.board("never", Rules::classic(size));
    if (!fields.error())
        game.setPencil(marks);
}

std::vector<PassedOver> unknownFieldsOf(const QJsonObject &root, const QByteArray &utf8)
{
    std::vector<PassedOver> fields;
    QString json;
    const auto addUnknown = [&](const QJsonObject &object, const QStringList &known) {
        for (const QString &key : object.keys()) {
            if (known.contains(key) || fields.size() >= mostUnknownFields)
                continue;
            if (json.isNull())
                json = QString::fromUtf8(utf8);
            fields.push_back(unknownField(key, json));
        }
    };
    addUnknown(root, {"format",    "version",      "rules",     "initial", "final", "moves",
                      "position",  "milliseconds", "assisted",  "level",   "daily", "edited",
                      "revealed",  "undone",       "counted",   "pencil",  "never", "allSame",
                      "darkFirst", "evidence",     "noGuessing"});
    addUnknown(root["rules"].toObject(),
               {"width", "height", "states", "wrap", "holes", "pattern", "wiring", "shape",
                "lampRows", "locked", "presses", "names", "stateNames", "arrows", "ways", "ends",
                "uncounted", "look"});
    return fields;
}

} // namespace

QByteArray writeSavedGame(const Game &game)
{
    QJsonArray moves;
    for (const Press press : game.moves())
        moves.append(pressName(press));
    QJsonObject root{{"rules", rulesToJson(game.design())},
                     {"initial", boardToJson(game.puzzle().initial, game.rules().holes)},
                     {"moves", moves},
                     {"position", game.cursor()},
                     {"milliseconds", qint64(game.timePlayed().count())},
                     {"assisted", game.isAssisted()}};

    const Origin &origin = game.origin();
    insertIf(root, origin.kind == Origin::Kind::Level, "level", origin.id);
    insertIf(root, origin.kind == Origin::Kind::Daily, "daily", origin.id);
    insertIf(root, origin.kind == Origin::Kind::Edited, "edited", true);
    insertIf(root, origin.withoutGuessing, "noGuessing", true);
    insertGoal(root, game.puzzle(), true);
    insertIf(root, game.puzzle().darkFirst, "darkFirst", true);
    insertIf(root, game.isRevealed(), "revealed", true);
    insertIf(root, game.hasUndone(), "undone", true);
    insertIf(root, game.isCounted(), "counted", true);
    const auto &[marked, never] = game.pencil();
    insertIf(root, !marked.isDark(), "pencil", boardToJson(marked));
    insertIf(root, !never.isDark(), "never", boardToJson(never));
    if (game.evidence())
        root["evidence"] = evidenceToJson(*game.evidence());
    return savedGameFormat.write(root, oldestVersionFor(game));
}

Attempt readSavedGameText(parse::Text text, const ReadOptions &options)
{
    const QStringView view(text);
    return startsJsonObject(view) ? Attempt(readSavedGame(view.toUtf8(), options)) : std::nullopt;
}

Reading<LoadedGame> readSavedGame(const QByteArray &utf8, const ReadOptions &options)
{
    const auto root = savedGameFormat.check(
        parseJsonObject(utf8),
        {Errors::tr("It is JSON, but not a saved game of Lights Out, and it has no “board”.")});
    if (!root)
        return root.error();

    JsonFields fields(*root);
    const Design design = readRules(fields.object("rules"), options.longestSide);
    if (fields.error())
        return *fields.error();

    Puzzle puzzle{design, fields.board("initial", design.rules),
                  readGoal(fields, design.rules, true)};
    puzzle.darkFirst = fields.flag("darkFirst");
    if (fields.error())
        return *fields.error();
    Game game = startGame(fields, puzzle, options.catalogue.get());
    replayMoves(fields, game);
    readNotes(fields, game);
    if (fields.error())
        return *fields.error();
    return LoadedGame{std::move(game), unknownFieldsOf(*root, utf8)};
}

} // namespace lightsout
