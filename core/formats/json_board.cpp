#include "core/formats/json_board.h"

#include "core/base/byte_io.h"
#include "core/formats/format_errors.h"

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

} // namespace

bool holdsBoard(const QJsonObject &object)
{
    return !object.contains("format") && object[boardKey(object)].isArray();
}

Reading<BareBoard> readJsonBoard(const QJsonObject &object, ReadOptions options)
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
            return Error{
                Errors::tr("The field “%1” seems to give rules or a goal, which cannot be read "
                           "from it. Set them apart from the board, and take the field away.")
                    .arg(key)};
        }
    }

    const QByteArray rows = compactJson(object[boardKey(object)].toArray());
    Reading<BareBoard> read = readBoardText({rows.constData(), std::size_t(rows.size())}, options);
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

} // namespace lightsout
