#pragma once

#include "core/board/board.h"
#include "core/io/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <memory>
#include <optional>

namespace lightsout {

/// Parses a JSON object. A syntax error comes with its line and column.
Result<QJsonObject> parseJsonObject(const QByteArray &utf8);

/// A board as JSON holds it: a list of strings, one a row.
QJsonArray boardToJson(const Board &board);

/// Reads the fields of a JSON object strictly, where QJsonValue would give a default in silence.
///
/// The first missing or wrong field is remembered and a harmless value is returned, so a caller
/// reads several fields and then checks error() once. Nested objects share that error.
class JsonFields
{
public:
    explicit JsonFields(QJsonObject object);

    qint64 integer(const QString &key, qint64 lowest, qint64 highest);
    bool boolean(const QString &key);
    QString string(const QString &key);
    QJsonArray array(const QString &key);
    JsonFields object(const QString &key);
    /// A two-state board of exactly this size.
    Board board(const QString &key, Size size);

    const std::optional<Error> &error() const { return *m_error; }
    /// Records an error, unless there is an earlier one.
    void fail(const Error &error);

private:
    QJsonValue value(const QString &key, QJsonValue::Type type);
    void reject(const QString &key, Error::Kind kind = Error::Kind::BadField);

    QJsonObject m_object;
    /// Where this object is in the file, such as "rules.".
    QString m_prefix;
    std::shared_ptr<std::optional<Error>> m_error;
};

} // namespace lightsout
