#pragma once

#include "tests/support/boards.h"
#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace lightsout::test {

struct Outcome
{
    int code = -1;
    QByteArray out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    /// A board of the JSON, with slashes between its rows.
    QString rows(const QString &key) const
    {
        return json()[key].toVariant().toStringList().join(u'/');
    }
    Board board(const QString &key) const
    {
        return test::board(rows(key), json()["states"].toInt(2));
    }
};

/// Runs lightsout-cli.
inline Outcome run(const QStringList &arguments, const QByteArray &input = {},
                   const QString &locale = "C.UTF-8")
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale);
    environment.remove("LANGUAGE");
    process.setProcessEnvironment(environment);
    process.start(cliProgram, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace lightsout::test
