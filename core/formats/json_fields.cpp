#include "core/formats/json_fields.h"

#include "core/board/sizes.h"
#include "core/formats/board_text.h"
#include "core/formats/formats.h"
#include "core/parse/refusal.h"
#include "core/parse/words.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace lightsout {

bool startsJsonObject(QStringView text)
{
    static const QString blanksAndComments = R"((?:\s|//.*|/\*[\s\S]*?\*/)*+)";
    static const QRegularExpression start(u'^' + blanksAndComments + R"(\{)" + blanksAndComments
                                          + R"(("[^"]*"\s*:|\}))");
    return text.left(1024).contains(start);
}

Result<QJsonObject> parseJsonObject(const QByteArray &utf8)
{
    // Limit the number of values: Qt needs tens of bytes for a value that takes two in the file.
    constexpr qint64 maxValues = 4'000'000;
    if (std::ranges::count_if(utf8, [](char c) { return c == ',' || c == '[' || c == '{'; })
        > maxValues)
        return Error{
            Errors::tr("The JSON holds more values than the limit of %L1.").arg(maxValues)};

    // Limit the length of strings too, since Qt copies each several times. None is longer than a
    // row.
    for (qsizetype quote = 0, next = 0; (next = utf8.indexOf('"', quote + 1)) >= 0; quote = next) {
        if (const QByteArrayView piece = QByteArrayView(utf8).sliced(quote, next - quote);
            piece.size() > 2 * maxValues && !piece.contains(','))
            return tooLarge(longestSideOnCommandLine);
    }

    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &problem);
    if (problem.error == QJsonParseError::NoError)
        return document.object();

    const QByteArrayView before =
        QByteArrayView(utf8).first(std::min<qsizetype>(problem.offset, utf8.size()));
    Error error{.message =
                    Errors::tr("The file is damaged or cut short (%1).").arg(problem.errorString()),
                .kind = Error::Kind::Incomplete,
                .line = int(before.count('\n')) + 1,
                .column = int(before.size() - before.lastIndexOf('\n'))};
    // The parser stops at the character that it cannot take, or just after it.
    const QByteArray around = utf8.mid(std::max(0, problem.offset - 1), 3);
    if (around.contains("//") || around.contains("/*"))
        error.message = Errors::tr("JSON cannot have comments. Remove this one.");
    return error;
}

PassedOver unknownField(const QString &name, QStringView json)
{
    constexpr qsizetype longestShown = 60;
    const qsizetype place = json.indexOf(u'"' + name + u'"');
    PassedOver field{
        name,
        place < 0 ? 0
                  : parse::lineOf(json.utf16() + place, {json.utf16(), std::size_t(json.size())}),
        true};
    const parse::Token word = parse::firstToken(parse::textOf(name));
    if (std::ssize(word.text) != name.size() || !parse::wordOf(word).has(parse::Harmless)) {
        static const QRegularExpression unprintable(R"(\p{C})");
        field.whyUnread =
            Errors::tr("The field “%1” is unknown here, and could change the puzzle. JSON takes "
                       "“board”, “goal”, “states” and “wrap”; other rules need a description, "
                       "with lines such as “pattern: square”.")
                .arg(name.left(longestShown).replace(unprintable, "?"));
    }
    return field;
}

Error badField(const QString &name)
{
    return {Errors::tr("The file is damaged: “%1” has a value that it cannot have.").arg(name)};
}

QByteArray JsonFormat::write(QJsonObject fields, std::optional<int> asVersion) const
{
    fields.insert("format", name);
    fields.insert("version", asVersion.value_or(version));
    return QJsonDocument(fields).toJson();
}

Result<QJsonObject> JsonFormat::check(Result<QJsonObject> root, const Error &otherFormat) const
{
    if (!root)
        return root;
    if (root->value("format") != name)
        return otherFormat;
    JsonFields fields(*root);
    if (const qint64 found = fields.integer("version", 1, JsonFields::anyInt); found > version)
        fields.fail(newerVersion(found, version));
    if (fields.error())
        return *fields.error();
    return root;
}

QJsonArray boardToJson(const Board &board, const std::set<Cell> &holes)
{
    return QJsonArray::fromStringList(boardRows(board, holes));
}

JsonFields::JsonFields(QJsonObject object)
    : m_object(std::move(object))
    , m_error(std::make_shared<std::optional<Error>>())
{
}

qint64 JsonFields::integer(const QString &key, qint64 lowest, qint64 highest)
{
    const qint64 number = value(key, QJsonValue::Double).toInteger(lowest - 1);
    if (number >= lowest && number <= highest)
        return number;
    reject(key);
    return lowest;
}

std::chrono::milliseconds JsonFields::duration(const QString &key)
{
    return std::chrono::milliseconds(integer(key, 0, anyCount));
}

bool JsonFields::boolean(const QString &key)
{
    return value(key, QJsonValue::Bool).toBool();
}

QString JsonFields::string(const QString &key)
{
    return value(key, QJsonValue::String).toString();
}

QJsonArray JsonFields::array(const QString &key)
{
    return value(key, QJsonValue::Array).toArray();
}

JsonFields JsonFields::object(const QString &key)
{
    return nested(key, value(key, QJsonValue::Object).toObject());
}

std::vector<JsonFields> JsonFields::objects(const QString &key)
{
    std::vector<JsonFields> list;
    const QJsonArray entries = array(key);
    for (const auto &entry : entries) {
        if (!entry.isObject())
            reject(key);
        list.push_back(nested(key, entry.toObject()));
    }
    return list;
}

Board JsonFields::board(const QString &key, const Rules &rules)
{
    const Size size = rules.size;
    const QJsonArray rows = array(key);
    const auto failAt = [&](int row) {
        fail(
            {Errors::tr(
                 "The file is damaged: row %L1 of “%2” should be %Ln digit(s) that suit the rules.",
                 nullptr, size.width)
                 .arg(row + 1)
                 .arg(m_prefix + key)});
        return Board();
    };
    if (rows.size() > size.height)
        reject(key);
    // Check that the rows are really there before allocating the size that the file claims.
    for (int row = 0; row < size.height; ++row) {
        if (rows.at(row).toString().size() != size.width)
            return failAt(row);
    }

    Board result = rules.darkBoard();
    for (int row = 0; row < size.height; ++row) {
        const QString digits = rows.at(row).toString();
        for (Cell cell{row, 0}; cell.column < size.width; ++cell.column) {
            const int value = valueOfDigit(digits[cell.column].unicode());
            if (rules.hasCell(cell) ? value < 0 || value >= (rules.isLever(cell) ? 1 : rules.states)
                                    : digits[cell.column] != u'#')
                return failAt(row);
            if (value > 0)
                result.set(cell, value);
        }
    }
    return result;
}

void JsonFields::fail(const Error &error)
{
    if (!*m_error)
        *m_error = error;
}

JsonFields JsonFields::nested(const QString &key, QJsonObject object) const
{
    JsonFields fields = *this;
    fields.m_object = std::move(object);
    fields.m_prefix += key + u'.';
    return fields;
}

QJsonValue JsonFields::value(const QString &key, QJsonValue::Type type)
{
    QJsonValue found = m_object.value(key);
    if (found.type() != type)
        reject(key);
    return found;
}

void JsonFields::reject(const QString &key)
{
    fail(has(key) ? badField(m_prefix + key)
                  : Error{Errors::tr("The file is damaged: “%1” is missing.").arg(m_prefix + key)});
}

} // namespace lightsout
