#include "core/base/byte_io.h"

#include <QFile>
#include <QFileInfo>

namespace lightsout {
namespace {

constexpr qint64 megabyte = qint64{1024} * 1024;

/// Windows ends its messages with a full stop, and other systems do not.
QString causeOf(const QFileDevice &device)
{
    const QString cause = device.errorString();
    return cause.endsWith(u'.') ? cause.chopped(1) : cause;
}

} // namespace

Error isFolder()
{
    return {Errors::tr("It is a folder, not a file."), Error::Kind::IsFolder};
}

Error readError(const QFileDevice &device)
{
    return {Errors::tr("It cannot be read: %1.").arg(causeOf(device)), Error::Kind::CannotRead};
}

Error writeError(const QFileDevice &device)
{
    return {Errors::tr("It cannot be written: %1.").arg(causeOf(device)),
            device.error() == QFileDevice::RenameError ? Error::Kind::CannotReplace
                                                       : Error::Kind::CannotWrite};
}

Error fileTooLarge(qint64 limitInBytes)
{
    return {Errors::tr("It is larger than the limit of %L1 MB.").arg(limitInBytes / megabyte),
            Error::Kind::FileTooLarge};
}

Result<QByteArray> readAll(QFileDevice &device)
{
    // A pipe tells no size, so the limit is checked again as the bytes come in.
    QByteArray bytes;
    const qint64 size = device.isSequential() ? 0 : device.size();
    if (size > maxFileBytes)
        return fileTooLarge(maxFileBytes);
    bytes.reserve(size);
    while (bytes.size() <= maxFileBytes) {
        const QByteArray chunk = device.read(megabyte);
        if (device.error() != QFileDevice::NoError)
            return readError(device);
        if (chunk.isEmpty()) {
            bytes.squeeze();
            return bytes;
        }
        bytes += chunk;
    }
    return fileTooLarge(maxFileBytes);
}

std::optional<Error> openToRead(QFile &file, const QString &path)
{
    if (QFileInfo(path).isDir())
        return isFolder();
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly))
        return readError(file);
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

} // namespace lightsout
