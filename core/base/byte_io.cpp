#include "core/base/byte_io.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace lightsout {
namespace {

constexpr qint64 megabyte = qint64{1024} * 1024;
constexpr QIODevice::OpenMode writeMode = QIODevice::WriteOnly | QIODevice::Unbuffered;

/// The number of the descriptor that a path such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamedBy(const QString &path)
{
    constexpr int mostLinks = 40;
    const QString descriptors = QDir("/dev/fd").canonicalPath();
    QFileInfo file(path);
    for (int links = 0; links < mostLinks && !descriptors.isEmpty(); ++links) {
        bool isNumber = false;
        const int descriptor = file.fileName().toInt(&isNumber);
        if (isNumber && file.dir().canonicalPath() == descriptors)
            return descriptor;
        if (!file.isSymLink())
            break;
        file.setFile(file.symLinkTarget());
    }
    return std::nullopt;
}

Error isFolder()
{
    return {Errors::tr("It is a folder, not a file."), Error::Kind::IsFolder};
}

std::optional<Error> openAndWrite(QFileDevice &file,
                                  const std::function<void(const ByteSink &)> &produce)
{
    if (!file.isOpen() && !file.open(writeMode))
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

Error readError(const QFileDevice &device)
{
    return {Errors::tr("It cannot be read: %1.").arg(device.errorString()),
            Error::Kind::CannotRead};
}

Error writeError(const QFileDevice &device)
{
    return {Errors::tr("It cannot be written: %1.").arg(device.errorString()),
            Error::Kind::CannotWrite};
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
    if (!device.isSequential() && device.size() <= maxFileBytes)
        bytes.reserve(device.size());
    while (device.size() <= maxFileBytes && bytes.size() <= maxFileBytes) {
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

std::optional<Error> writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFile(path, [&](const ByteSink &write) { write(bytes); });
}

std::optional<Error> writeFile(const QString &path,
                               const std::function<void(const ByteSink &)> &produce)
{
    const QFileInfo target(path);
    if (target.isDir())
        return isFolder();
    if (const std::optional<int> descriptor = descriptorNamedBy(path)) {
        // Opening the path would start the file behind it afresh, even one opened with ">>".
        QFile stream;
        return stream.open(*descriptor, writeMode) ? openAndWrite(stream, produce)
                                                   : writeError(stream);
    }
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
