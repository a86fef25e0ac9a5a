#include "core/formats/json_board.h"

#include "core/base/byte_io.h"
#include "core/board/sizes.h"
#include "core/formats/board_text.h"
#include "core/formats/description.h"
#include "core/formats/json_fields.h"
#include "core/parse/description_reader.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"
#include "core/parse/settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lightsout {

namespace {

/// The fields of a JSON object, whose names count in either case. Each is taken at most once.
class BoardFields
{
public:
    explicit BoardFields(QJsonObject object) : m_object(std::move(object)) {}

    struct Field
    {
        QString name;
        QJsonValue value;
    };

    /// Removes the first field that has one of these names and one of these types.
    std::optional<Field> take(const QStringList &names,
                              std::initializer_list<QJsonValue::Type> types)
    {
        for (const QString &name : names) {
            for (auto field = m_object.begin(); field != m_object.end(); ++field) {
                if (field.key().compare(name, Qt::CaseInsensitive) == 0
                    && std::ranges::count(types, field->type()) > 0) {
                    const QString key = field.key();
                    return Field{key, m_object.take(key)};
                }
            }
        }
        return std::nullopt;
    }

    std::vector<PassedOver> rest(QStringView json) const
    {
        std::vector<PassedOver> fields;
        for (const QString &key : m_object.keys().mid(0, mostUnknownFields))
            fields.push_back(unknownField(key, json));
        return fields;
    }

private:
    QJsonObject m_object;
};

using Field = BoardFields::Field;

QString valueText(const QJsonValue &value)
{
    return value.isString()
               ? value.toString()
               : QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact));
}

/// The lines and columns of an error in a field's value are not those of the input.
Reading<LoadedGame> failureIn(const Field &field, const Reading<LoadedGame> &read)
{
    const Error cause{Errors::tr("In the field “%1”: %2").arg(field.name, read.error().message),
                      read.error().kind};
    if (cause.kind == Error::Kind::Unread)
        return Error{cause.message};
    if (!read.question())
        return cause;
    Question question = *read.question();
    question.cause = cause;
    return question;
}

/// Moves the rules and the size from the fields to the options.
std::optional<Error> takeSettings(BoardFields &fields, ReadOptions &options)
{
    RuleChoice &choice = options.rules;
    if (const auto states =
            fields.take({"states"}, {QJsonValue::Double, QJsonValue::String, QJsonValue::Array})) {
        RuleChoice stated;
        const QVariant value = states->value.toVariant();
        if (!parse::chooseStates(stated, states->value.isArray() ? value.toStringList()
                                                                 : QStringList(value.toString())))
            return Error{Errors::tr("In the field “%1”: %2")
                             .arg(states->name, parse::wrongStates().message)};
        if (choice.chosenStates().value_or(*stated.states) != stated.states)
            return hasOwnRules();
        choice.states = stated.states;
        if (!stated.stateNames.isEmpty())
            choice.stateNames = stated.stateNames;
    }
    if (const auto wrap = fields.take({"wrap"}, {QJsonValue::Bool})) {
        if (choice.wraps() && !wrap->value.toBool())
            return hasOwnRules();
        choice.wrap = wrap->value.toBool();
    }
    for (const auto &[name, key] :
         {std::pair{"ways", parse::Key::Ways}, {"ends", parse::Key::Ends}}) {
        const auto field = fields.take({name}, {QJsonValue::String});
        if (!field)
            continue;
        const QString value = field->value.toString();
        try {
            parse::applySetting(
                {.key = key, .name = parse::textOf(field->name), .value = parse::textOf(value)},
                options);
        } catch (const parse::Refusal &refusal) {
            return refusal.error;
        }
    }
    // One side alone does not give a size, and stays unread.
    BoardFields others = fields;
    const auto width = others.take({"width", "cols", "columns"}, {QJsonValue::Double});
    const auto height = others.take({"height", "rows"}, {QJsonValue::Double});
    const Size size{width ? width->value.toInt() : 0, height ? height->value.toInt() : 0};
    if (size.width > 0 && size.height > 0 && size.cellCount() <= maxFileBytes) {
        if (options.size.value_or(size) != size)
            return wrongSize(size, *options.size);
        options.size = size;
        fields = others;
    }
    return std::nullopt;
}

/// What the command line prints beside a board says nothing more of the puzzle.
void dropAnswer(BoardFields &fields)
{
    if (!fields.take({"solvable"}, {QJsonValue::Bool, QJsonValue::Null}))
        return;
    for (const char *name :
         {"nullity", "solutions", "presses", "count", "sequence", "steps", "minimal", "witness",
          "repair", "repair_minimal", "picture", "other_colour"})
        fields.take({name}, {QJsonValue::Bool, QJsonValue::Double, QJsonValue::String,
                             QJsonValue::Array, QJsonValue::Object});
}

Reading<LoadedGame> withGoal(const Field &goal, Puzzle puzzle, const ReadOptions &options)
{
    const QString written = valueText(goal.value);
    const QString text = (written.contains(u'\n') ? "goal:\n" : "goal: ") + written;
    try {
        const parse::Statements found =
            parse::readStatements(parse::textOf(text), parse::stateWords(options.rules));
        if (!found.skipped.empty() || !found.settings.empty() || !found.buttons.empty()
            || !found.start.rows.list.empty())
            return failureIn(
                goal,
                {Error{Errors::tr("The goal can be off, on, same, or values as for the board.")}});
        parse::readGoal(found.goal, puzzle, options);
    } catch (const parse::Refusal &refusal) {
        return failureIn(goal, refusal.error);
    }
    return LoadedGame{Game(puzzle)};
}

} // namespace

Attempt readJsonBoard(parse::Text text, const ReadOptions &options)
{
    const QStringView json(text);
    // A saved game has an "initial" too, and may be long.
    static const QRegularExpression savedGame(R"("format"\s*:\s*"lightsout")");
    if (!startsJsonObject(json) || json.contains(savedGame))
        return std::nullopt;
    // The rows are copied several times on their way to the reader for text.
    if (constexpr qint64 limit = maxFileBytes / 4; json.size() > limit)
        return fileTooLarge(limit);
    const Result<QJsonObject> root = parseJsonObject(json.toUtf8());
    if (!root)
        return root.error();
    BoardFields fields(*root);
    const auto board =
        fields.take({"board", "grid", "start", "initial"}, {QJsonValue::Array, QJsonValue::String});
    if (!board)
        return std::nullopt;
    const auto goal =
        fields.take({"goal", "target", "end", "final"}, {QJsonValue::Array, QJsonValue::String});
    ReadOptions stated = options;
    if (const auto error = takeSettings(fields, stated))
        return *error;
    dropAnswer(fields);
    std::vector<PassedOver> passedOver = fields.rest(json);
    if (const auto question = questions::aboutUnread(passedOver, options))
        return *question;

    Reading<LoadedGame> read = readWrittenPuzzle(parse::textOf(valueText(board->value)), stated);
    if (!read)
        return failureIn(*board, read);
    if (goal) {
        Reading<LoadedGame> complete = withGoal(*goal, read->game.puzzle(), stated);
        if (complete)
            return LoadedGame{complete.take().game, passedOver};
        if (!goal->value.isString())
            return complete;
        // A string that is no goal may be something else, such as the date in "end".
        passedOver.push_back(unknownField(goal->name, json));
        passedOver.back().whyUnread = complete.error().message;
        if (const auto question = questions::aboutUnread(passedOver, options))
            return *question;
    }
    return LoadedGame{read.take().game, passedOver};
}

QByteArray writeJsonBoard(const Game &game)
{
    return "[\"" + shapedText(game.lights(), game.design()).chopped(1).replace("\n", "\",\"")
           + "\"]\n";
}

} // namespace lightsout
