#include "core/io/saved_game.h"

#include "core/io/json_fields.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <limits>

namespace lightsout {
namespace {

using Kind = Error::Kind;

constexpr QLatin1String formatName("lightsout");
constexpr int formatVersion = 1;
constexpr int anyInt = std::numeric_limits<int>::max();
/// The largest whole number that every JSON reader keeps exact.
constexpr qint64 maxMilliseconds = qint64{1} << 53;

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
    const Size size{int(fields.integer("width", 1, anyInt)),
                    int(fields.integer("height", 1, anyInt))};
    if (size.cellCount() > maxCells)
        fields.fail({Kind::TooManyCells});
    if (fields.integer("states", 2, 10) != 2 || fields.boolean("wrap")
        || fields.string("pattern") != "plus")
        fields.fail({Kind::UnsupportedRules});
    return Rules::classic(size);
}

void replayMoves(JsonFields &fields, Game &game)
{
    const QJsonArray moves = fields.array("moves");
    for (const auto &move : moves) {
        const Cell button = moveFromText(move.toString());
        if (!game.rules().isButton(button)) {
            fields.fail({.kind = Kind::BadMove, .found = game.cursor() + 1});
            return;
        }
        game.press(button);
    }
    game.moveTo(int(fields.integer("position", 0, moves.size())));
}

} // namespace

QByteArray writeSavedGame(const Game &game)
{
    QJsonArray moves;
    for (const Cell button : game.moves())
        moves.append(moveText(button));
    return QJsonDocument(QJsonObject{{"format", formatName},
                                     {"version", formatVersion},
                                     {"rules", rulesToJson(game.rules())},
                                     {"initial", boardToJson(game.puzzle().initial)},
                                     {"final", boardToJson(game.puzzle().final)},
                                     {"moves", moves},
                                     {"position", game.cursor()},
                                     {"milliseconds", qint64(game.timePlayed().count())},
                                     {"assisted", game.isAssisted()}})
        .toJson();
}

Result<Game> readSavedGame(const QByteArray &utf8)
{
    const auto root = parseJsonObject(utf8);
    if (!root)
        return root.error();
    if (root->value("format") != formatName)
        return Error{Kind::NotSavedGame};

    JsonFields fields(*root);
    if (const qint64 version = fields.integer("version", 1, anyInt); version > formatVersion)
        return Error{.kind = Kind::NewerVersion, .found = version, .expected = formatVersion};
    const Rules rules = readRules(fields.object("rules"));
    if (fields.error())
        return *fields.error();

    Game game({rules, fields.board("initial", rules.size), fields.board("final", rules.size)});
    replayMoves(fields, game);
    game.addTime(std::chrono::milliseconds(fields.integer("milliseconds", 0, maxMilliseconds)));
    if (fields.boolean("assisted"))
        game.markAssisted();
    if (fields.error())
        return *fields.error();
    return game;
}

} // namespace lightsout
