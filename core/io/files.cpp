#include "core/io/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace lightsout {
namespace {

constexpr qint64 megabyte = qint64{1024} * 1024;

Error writeError(const QFileDevice &device)
{
    return {.kind = Error::Kind::CannotWrite, .text = device.errorString()};
}

std::optional<Error> openAndWrite(QFileDevice &file,
                                  const std::function<void(const ByteSink &)> &produce)
{
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return writeError(file);
    std::optional<Error> error;
    produce([&](QByteArrayView piece) {
        if (!error)
            error = writeAll(file, piece);
        return !error;
    });
    return error;
}

} // namespace

Result<QByteArray> readAll(QFileDevice &device)
{
    // A pipe tells no size, so the limit is checked again as the bytes come in.
    QByteArray bytes;
    if (!device.isSequential() && device.size() <= maxFileBytes)
        bytes.reserve(device.size());
    while (device.size() <= maxFileBytes && bytes.size() <= maxFileBytes) {
        const QByteArray chunk = device.read(megabyte);
        if (device.error() != QFileDevice::NoError)
            return Error{.kind = Error::Kind::CannotRead, .text = device.errorString()};
        if (chunk.isEmpty()) {
            bytes.squeeze();
            return bytes;
        }
        bytes += chunk;
    }
    return Error{.kind = Error::Kind::FileTooLarge, .expected = maxFileBytes / megabyte};
}

std::optional<Error> openToRead(QFile &file, const QString &path)
{
    if (QFileInfo(path).isDir())
        return Error{Error::Kind::IsFolder};
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{.kind = Error::Kind::CannotRead, .text = file.errorString()};
    return std::nullopt;
}

Result<QByteArray> readFile(const QString &path)
{
    QFile file;
    const std::optional<Error> error = openToRead(file, path);
    return error ? *error : readAll(file);
}

std::optional<Error> writeAll(QFileDevice &device, QByteArrayView bytes)
{
    // A disk that fills up first takes part of a write in silence. The next write gives the
    // reason, provided that the device is unbuffered.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = device.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            return writeError(device);
        done += written;
    }
    if (!device.flush())
        return writeError(device);
    return std::nullopt;
}

std::optional<Error> writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFile(path, [&](const ByteSink &write) { write(bytes); });
}

std::optional<Error> writeFile(const QString &path,
                               const std::function<void(const ByteSink &)> &produce)
{
    const QFileInfo target(path);
    if (target.isDir())
        return Error{Error::Kind::IsFolder};
    if (target.exists() && !target.isFile()) {
        // A pipe or a device is written to, never replaced.
        QFile device(path);
        return openAndWrite(device, produce);
    }

    // commit() alone is not enough: in Qt 6.4 it can report success after a failed flush, and
    // put a cut file in place of a good one.
    QSaveFile file(path);
    if (auto error = openAndWrite(file, produce))
        return error;
    if (!file.commit())
        return writeError(file);
    return std::nullopt;
}

} // namespace lightsout
