#include "core/formats/json_board.h"

#include "core/base/byte_io.h"
#include "core/formats/board_text.h"
#include "core/formats/json_fields.h"
#include "core/parse/description_reader.h"
#include "core/parse/refusal.h"
#include "core/parse/settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lightsout {

namespace {

/// The first of these keys whose value is a list, or a string if that is allowed.
QString keyAmong(const QJsonObject &object, const QStringList &keys, bool allowsString = false)
{
    const auto found = std::ranges::find_if(keys, [&](const QString &key) {
        return object[key].isArray() || (allowsString && object[key].isString());
    });
    return found == keys.end() ? QString() : *found;
}

QString boardKey(const QJsonObject &object)
{
    return keyAmong(object, {"board", "grid", "start", "initial"});
}

/// Empty if no field holds a goal. A date, as in "end": "2024-01-01", is none.
QString goalKey(const QJsonObject &object)
{
    static const QRegularExpression date(R"(^\d{4}-\d\d-\d\d)");
    const QString key = keyAmong(object, {"goal", "target", "end", "final"}, true);
    return object[key].toString().contains(date) ? QString() : key;
}

QByteArray compactJson(const QJsonArray &array)
{
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

/// Whether the field gives a goal or a rule other than the usual one.
bool changesPuzzle(const QString &key, const QJsonValue &value)
{
    // Each key counts only with the kind of value that a rule would have.
    static const QRegularExpression rule(
        R"(^(?:(?:(?:target|goal|end|final)(?:_?(?:board|grid|state))?|rules|wiring|buttons|levers|)"
        R"(switches|toggles|holes|edges|locked):[[{]|(?:(?:num_?)?states|mod|modulus):(?!"?2"?$)|)"
        R"((?:wrap|torus|pattern):|shape:"(?:hex|cube|ring|tor)|(?:target|goal)\w*:"))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression usual(R"(^(?:[][{}",0./]|false|null|off|plus|classic)*+$)");
    const QString written = QString::fromUtf8(compactJson({value})).mid(1).chopped(1);
    return (key + u':' + written).contains(rule) && !written.contains(usual);
}

Reading<BareBoard> readBoardIn(const QJsonObject &object, ReadOptions &options)
{
    QStringList unread = object.keys();
    unread.removeOne(boardKey(object));
    unread.removeOne(goalKey(object));
    if (RuleChoice stated;
        parse::chooseStates(stated, object["states"].isDouble()
                                        ? QStringList(QString::number(object["states"].toInt()))
                                        : object["states"].toVariant().toStringList())) {
        if (options.rules.chosenStates().value_or(*stated.states) != stated.states)
            return hasOwnRules();
        options.rules.states = stated.states;
        if (!stated.stateNames.isEmpty())
            options.rules.stateNames = stated.stateNames;
        unread.removeOne("states");
    }
    if (const Size size{object["width"].toInt(), object["height"].toInt()};
        size.width > 0 && size.height > 0 && size.cellCount() <= maxFileBytes
        && options.size.value_or(size) == size) {
        options.size = size;
        unread.removeOne("width");
        unread.removeOne("height");
    }
    for (const QString &key : std::as_const(unread)) {
        if (changesPuzzle(key, object[key])) {
            return Error{
                Errors::tr(
                    "The field “%1” seems to give a rule that cannot be read from JSON. Take it "
                    "away, and write the puzzle as a description or choose its rules afterwards.")
                    .arg(key)};
        }
    }

    const QString rows = QString::fromUtf8(compactJson(object[boardKey(object)].toArray()));
    Reading<BareBoard> read = readBoardText(parse::textOf(rows), options);
    if (!read) {
        // The line and the column are those of the copy, not of the input.
        const Error cause{read.error().message, read.error().kind};
        Question question = read.question().value_or(Question());
        question.cause = cause;
        return read.question() ? Reading<BareBoard>(question) : cause;
    }
    BareBoard board = read.take();
    for (const QString &key : std::as_const(unread))
        board.passedOver.push_back({.text = key, .isField = true});
    return board;
}

Reading<LoadedGame> withGoalIn(const QJsonObject &object, LoadedGame loaded,
                               const ReadOptions &options)
{
    const QString key = goalKey(object);
    if (key.isEmpty())
        return loaded;
    Puzzle puzzle = loaded.game.puzzle();
    try {
        parse::readGoal(
            {object[key].toString(QString::fromUtf8(compactJson(object[key].toArray())))}, puzzle,
            options);
    } catch (const parse::Refusal &refusal) {
        return Error{Errors::tr("In the field “%1”: %2").arg(key, refusal.error.message)};
    }
    loaded.game = Game(puzzle);
    return loaded;
}

} // namespace

Attempt readJsonBoard(parse::Text text, const ReadOptions &options)
{
    const QStringView view(text);
    // A saved game has an "initial" too, and may be long.
    const auto has = [&](const QString &key) { return view.contains(u'"' + key + u'"'); };
    if (!startsJsonObject(view))
        return std::nullopt;
    const bool hasStart = !has("format") && (has("start") || has("initial"));
    if (!hasStart && !has("board") && !has("grid"))
        return std::nullopt;
    const Result<QJsonObject> root = parseJsonObject(view.toUtf8());
    if (!root)
        return root.error();
    if (root->contains("format") || boardKey(*root).isEmpty())
        return std::nullopt;
    // Its rows are copied several times on their way to the reader for text.
    if (constexpr qint64 limit = maxFileBytes / 4; view.size() > limit)
        return fileTooLarge(limit);
    ReadOptions stated = options;
    Reading<BareBoard> board = readBoardIn(*root, stated);
    Reading<LoadedGame> loaded = withChosenRules(std::move(board), stated);
    return loaded ? withGoalIn(*root, loaded.take(), stated) : loaded;
}

QByteArray writeJsonBoard(const Game &game)
{
    return "[\"" + shapedText(game.lights(), game.rules()).chopped(1).replace("\n", "\",\"")
           + "\"]\n";
}

} // namespace lightsout
