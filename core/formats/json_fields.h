#pragma once

#include "core/base/error.h"
#include "core/board/rules.h"
#include "core/parse/reading.h"

#include <QJsonArray>
#include <QJsonObject>

#include <chrono>
#include <limits>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace lightsout {

/// Mathematica's lists start with a brace too, but have no keys.
bool startsJsonObject(QStringView text);
/// Parses a JSON object. A syntax error comes with its line and column.
Result<QJsonObject> parseJsonObject(const QByteArray &utf8);

/// Listing more would take long, and help nobody.
constexpr std::size_t mostUnknownFields = 100;
/// A field that nothing has read. Only a few, such as "title" and "id", are harmless.
PassedOver unknownField(const QString &name, QStringView json);

Error badField(const QString &name);

/// A JSON file that names its format and version.
struct JsonFormat
{
    const char *name;
    /// The version written, and the newest that can be read.
    int version;

    /// A file that needs nothing new can be written as an older version, for older programs.
    QByteArray write(QJsonObject fields, std::optional<int> asVersion = {}) const;
    /// `otherFormat` is the error for JSON that is something else.
    Result<QJsonObject> check(Result<QJsonObject> root, const Error &otherFormat) const;
};

inline void insertIf(QJsonObject &object, bool wanted, const char *key, const QJsonValue &value)
{
    if (wanted)
        object.insert(key, value);
}

/// A board as JSON holds it: a list of strings, one a row.
QJsonArray boardToJson(const Board &board, const std::set<Cell> &holes = {});

/// Reads the fields of a JSON object strictly, where QJsonValue would give a default in silence.
///
/// The first missing or wrong field is remembered and a harmless value is returned, so a caller
/// reads several fields and then checks error() once. Nested objects share that error.
class JsonFields
{
public:
    static constexpr int anyInt = std::numeric_limits<int>::max();
    /// The largest whole number that every JSON reader keeps exact.
    static constexpr qint64 anyCount = qint64{1} << 53;

    explicit JsonFields(QJsonObject object);

    bool has(const QString &key) const { return m_object.contains(key); }

    qint64 integer(const QString &key, qint64 lowest, qint64 highest);
    std::chrono::milliseconds duration(const QString &key);
    bool boolean(const QString &key);
    /// A boolean that is false if it is left out.
    bool flag(const QString &key) { return has(key) && boolean(key); }
    QString string(const QString &key);
    QJsonArray array(const QString &key);
    JsonFields object(const QString &key);
    /// A list of objects.
    std::vector<JsonFields> objects(const QString &key);
    /// A board of exactly the size, states and holes of these rules.
    Board board(const QString &key, const Rules &rules);

    const std::optional<Error> &error() const { return *m_error; }
    /// Records an error, unless there is an earlier one.
    void fail(const Error &error);
    void reject(const QString &key);

private:
    JsonFields nested(const QString &key, QJsonObject object) const;
    QJsonValue value(const QString &key, QJsonValue::Type type);

    QJsonObject m_object;
    /// Where this object is in the file, such as "rules.".
    QString m_prefix;
    std::shared_ptr<std::optional<Error>> m_error;
};

} // namespace lightsout
