#include "core/io/saved_game.h"

#include "core/game/daily.h"
#include "core/io/json_fields.h"
#include "core/io/level_list.h"

#include <QRegularExpression>

namespace lightsout {
namespace {

constexpr JsonFormat savedGameFormat{"lightsout", 1};

QString moveText(Cell button)
{
    return QString("r%1c%2").arg(button.row + 1).arg(button.column + 1);
}

/// A cell outside every board if the text is not a move.
Cell moveFromText(const QString &text)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern(R"(r(\d+)c(\d+))"));
    const QRegularExpressionMatch match = form.match(text);
    return {match.capturedView(1).toInt() - 1, match.capturedView(2).toInt() - 1};
}

QJsonObject rulesToJson(const Rules &rules)
{
    Q_ASSERT(rules.isClassic());
    return {{"width", rules.size.width},
            {"height", rules.size.height},
            {"states", rules.states},
            {"wrap", rules.wrap},
            {"pattern", "plus"}};
}

Rules readRules(JsonFields fields)
{
    const Size size{int(fields.integer("width", 1, JsonFields::anyInt)),
                    int(fields.integer("height", 1, JsonFields::anyInt))};
    if (size.cellCount() > maxCells)
        fields.fail({Error::Kind::TooManyCells});
    if (fields.integer("states", 2, 10) != 2 || fields.boolean("wrap")
        || fields.string("pattern") != "plus")
        fields.fail({Error::Kind::UnsupportedRules});
    return Rules::classic(size);
}

/// A game counts as a level or a daily puzzle only if it really is that puzzle. Par and allowance
/// come from there, never from the file.
Game startGame(JsonFields &fields, const Puzzle &puzzle)
{
    std::optional<Game> scored;
    if (fields.has("level")) {
        if (const Level *level = findLevel(fields.string("level")))
            scored = level->newGame();
    } else if (fields.has("daily")) {
        if (const QDate date = dailyDate(fields.string("daily")); date.isValid())
            scored = dailyGame(date);
    }
    if (scored && scored->puzzle() == puzzle)
        return *scored;
    return Game(puzzle, {fields.flag("edited") ? Origin::Kind::Edited : Origin::Kind::Free});
}

void replayMoves(JsonFields &fields, Game &game)
{
    const QJsonArray moves = fields.array("moves");
    for (const auto &move : moves) {
        const Cell button = moveFromText(move.toString());
        if (!game.rules().isButton(button)) {
            fields.fail({.kind = Error::Kind::BadMove, .found = game.cursor() + 1});
            return;
        }
        game.press(button);
    }
    game.moveTo(int(fields.integer("position", 0, moves.size())));
}

void readNotes(JsonFields &fields, Game &game)
{
    game.addTime(fields.duration("milliseconds"));
    if (fields.boolean("assisted"))
        game.markAssisted();
    if (fields.flag("undone"))
        game.markUndone();
    if (fields.flag("counted"))
        game.markCounted();
    if (fields.has("pencil"))
        game.setPencilMarks(fields.board("pencil", game.rules().size));
}

} // namespace

QByteArray writeSavedGame(const Game &game)
{
    QJsonArray moves;
    for (const Cell button : game.moves())
        moves.append(moveText(button));
    QJsonObject root{{"rules", rulesToJson(game.rules())},
                     {"initial", boardToJson(game.puzzle().initial)},
                     {"final", boardToJson(game.puzzle().final)},
                     {"moves", moves},
                     {"position", game.cursor()},
                     {"milliseconds", qint64(game.timePlayed().count())},
                     {"assisted", game.isAssisted()}};

    const auto addIf = [&root](bool wanted, const char *key, const QJsonValue &value) {
        if (wanted)
            root.insert(key, value);
    };
    const Origin &origin = game.origin();
    addIf(origin.kind == Origin::Kind::Level, "level", origin.id);
    addIf(origin.kind == Origin::Kind::Daily, "daily", origin.id);
    addIf(origin.kind == Origin::Kind::Edited, "edited", true);
    addIf(game.hasUndone(), "undone", true);
    addIf(game.isCounted(), "counted", true);
    addIf(!game.pencilMarks().isDark(), "pencil", boardToJson(game.pencilMarks()));
    return savedGameFormat.write(root);
}

Result<Game> readSavedGame(const QByteArray &utf8)
{
    const auto root = savedGameFormat.read(utf8, {Error::Kind::NotSavedGame});
    if (!root)
        return root.error();

    JsonFields fields(*root);
    const Rules rules = readRules(fields.object("rules"));
    if (fields.error())
        return *fields.error();

    Game game = startGame(
        fields, {rules, fields.board("initial", rules.size), fields.board("final", rules.size)});
    replayMoves(fields, game);
    readNotes(fields, game);
    if (fields.error())
        return *fields.error();
    return game;
}

} // namespace lightsout
