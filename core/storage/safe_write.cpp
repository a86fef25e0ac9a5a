#include "core/storage/safe_write.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QThread>

namespace lightsout {

namespace {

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

std::optional<Error> writeFile(const QString &path, const QByteArray &bytes)
{
    // Windows does not replace a file that is open, as it is for a moment while another copy or a
    // virus scanner reads it.
    const QDeadlineTimer patience(std::chrono::seconds(1));
    for (;; QThread::msleep(10)) {
        std::optional<Error> error = writeFile(path, [&](const ByteSink &write) { write(bytes); });
        if (!error || error->kind != Error::Kind::CannotReplace || patience.hasExpired())
            return error;
    }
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
