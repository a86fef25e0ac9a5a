#include "core/io/json_fields.h"

#include "core/io/board_text.h"

#include <QJsonDocument>

#include <algorithm>
#include <utility>

namespace lightsout {

Result<QJsonObject> parseJsonObject(const QByteArray &utf8)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &problem);
    if (problem.error == QJsonParseError::NoError)
        return document.object();

    const QByteArray before = utf8.left(problem.offset);
    return Error{.kind = Error::Kind::BadJson,
                 .line = int(before.count('\n')) + 1,
                 .column = int(before.size() - before.lastIndexOf('\n')),
                 .text = problem.errorString()};
}

QByteArray JsonFormat::write(QJsonObject fields) const
{
    fields.insert("format", name);
    fields.insert("version", version);
    return QJsonDocument(fields).toJson();
}

Result<QJsonObject> JsonFormat::read(const QByteArray &utf8, const Error &otherFormat) const
{
    auto root = parseJsonObject(utf8);
    if (!root)
        return root;
    if (root->value("format") != name)
        return otherFormat;
    JsonFields fields(*root);
    if (const qint64 found = fields.integer("version", 1, JsonFields::anyInt); found > version)
        fields.fail({.kind = Error::Kind::NewerVersion, .found = found, .expected = version});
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

Board JsonFields::board(const QString &key, Size size)
{
    Board result(size);
    const QJsonArray rows = array(key);
    if (rows.size() > size.height)
        reject(key);
    for (int row = 0; row < size.height; ++row) {
        const QString digits = rows.at(row).toString();
        if (digits.size() != size.width
            || !std::ranges::all_of(digits, [](QChar c) { return c == u'0' || c == u'1'; })) {
            fail({.kind = Error::Kind::BadRow,
                  .text = m_prefix + key,
                  .found = row + 1,
                  .expected = size.width});
            break;
        }
        for (int column = 0; column < size.width; ++column)
            result.set({row, column}, digits[column].digitValue());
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
        reject(key, found.isUndefined() ? Error::Kind::MissingField : Error::Kind::BadField);
    return found;
}

void JsonFields::reject(const QString &key, Error::Kind kind)
{
    fail({.kind = kind, .text = m_prefix + key});
}

} // namespace lightsout
