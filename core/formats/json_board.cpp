#include "core/formats/json_board.h"

#include "core/base/byte_io.h"
#include "core/formats/board_text.h"
#include "core/formats/json_fields.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lightsout {

namespace {

QString boardKey(const QJsonObject &object)
{
    return object.contains("board") ? "board" : "grid";
}

QByteArray compactJson(const QJsonArray &array)
{
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

/// Whether the field gives a goal or a rule other than the usual one.
bool changesPuzzle(const QString &key, const QJsonValue &value)
{
    static const QRegularExpression ruleKey(
        "^(target|goal|end|final)(_?(board|grid|state))?$|^(num_?)?states$|^(mod|modulus|wrap|"
        "torus|pattern|rules|wiring|buttons|levers|switches|toggles|holes|edges|locked|shape)$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression usual(R"(^(?:[][{}",0./]|false|null|off|plus|classic)*+$)");
    return key.contains(ruleKey) && !QString::fromUtf8(compactJson({value})).contains(usual);
}

Reading<BareBoard> readBoardIn(const QJsonObject &object, ReadOptions options)
{
    QStringList unread = object.keys();
    unread.removeOne(boardKey(object));
    if (const int states = object["states"].toInt(); states >= 2 && states <= maxStates) {
        if (options.rules.chosenStates().value_or(states) != states)
            return hasOwnRules();
        options.rules.states = states;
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
            return Error{Errors::tr("The field “%1” seems to give rules or a goal, which cannot be "
                                    "read from it. Take it away, and choose them with the Rules "
                                    "dialog or the options of the command line.")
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

} // namespace

Attempt readJsonBoard(parse::Text text, const ReadOptions &options)
{
    const QStringView view(text);
    if (!startsJsonObject(view) || (!view.contains(u"\"board\"") && !view.contains(u"\"grid\"")))
        return std::nullopt;
    const Result<QJsonObject> root = parseJsonObject(view.toUtf8());
    if (!root)
        return root.error();
    if (root->contains("format") || !root->value(boardKey(*root)).isArray())
        return std::nullopt;
    // Its rows are copied several times on their way to the reader for text.
    if (constexpr qint64 limit = maxFileBytes / 4; view.size() > limit)
        return fileTooLarge(limit);
    return withChosenRules(readBoardIn(*root, options), options);
}

QByteArray writeJsonBoard(const Game &game)
{
    return "[\"" + boardText(game.lights(), game.rules().holes).chopped(1).replace("\n", "\",\"")
           + "\"]\n";
}

} // namespace lightsout
