#pragma once

#include "core/base/error.h"

#include <QImage>

#include <optional>

namespace lightsout {

/// How many of a file's first bytes isPicture() needs.
constexpr int pictureSignatureBytes = 18;

/// Whether the bytes begin as a PNG, JPEG, GIF, BMP or WebP file does.
bool isPicture(QByteArrayView bytes);
/// Turns the picture upright by its rotation tag. Of an animation it takes the first frame.
Result<QImage> decodePicture(const QByteArray &bytes);
/// Refuses a picture that is null or too large, or too small or too plain to show a board.
Result<QImage> checkedPicture(QImage image);
/// Why no picture can be written to a file with this suffix.
std::optional<Error> checkPictureSuffix(const QString &suffix);
/// In the format that a file name's suffix stands for.
Result<QByteArray> encodePicture(const QImage &image, const QString &suffix);

} // namespace lightsout
