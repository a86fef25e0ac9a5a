#include "core/picture/picture_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QRegularExpression>

namespace lightsout {

namespace {

constexpr qint64 mostMegapixels = 100;
constexpr int shortestPictureSide = 8;

/// Qt's own detection would take a text that begins with "BM" or "P1" for a picture.
QByteArray pictureFormatOf(QByteArrayView bytes)
{
    static const QRegularExpression signatures(
        R"(\A(?:(?<png>\x89PNG)|(?<jpeg>\xFF\xD8\xFF)|(?<gif>GIF8[79]a)|(?<bmp>BM.{13}\x00{3})|(?<webp>RIFF.{4}WEBP)))",
        QRegularExpression::DotMatchesEverythingOption);
    const auto match = signatures.match(
        QString::fromLatin1(bytes.first(std::min<qsizetype>(bytes.size(), pictureSignatureBytes))));
    return signatures.namedCaptureGroups()
        .value(match.hasMatch() ? match.lastCapturedIndex() : 0)
        .toLatin1();
}

/// Qt fills in the missing part of a file that was cut short, without saying so. PNG and GIF have
/// an end mark. The decoders of JPEG and BMP show it by reading on into some padding.
QImage wholeImage(QImageReader &reader, const QByteArray &bytes)
{
    if (reader.format() == "png")
        return bytes.contains("IEND") ? reader.read() : QImage();
    if (reader.format() == "gif")
        return bytes.right(pictureSignatureBytes).contains(QByteArrayView("\0;", 2)) ? reader.read()
                                                                                     : QImage();
    QImage image = reader.read();
    return reader.format() == "webp" || reader.device()->pos() <= bytes.size() ? image : QImage();
}

std::optional<Error> checkPictureSize(QSize size)
{
    if (qint64{size.width()} * size.height() > mostMegapixels * 1'000'000) {
        return Error{Errors::tr("The picture has %L1 × %L2 pixels, which is more than the limit of "
                                "%L3 megapixels. Crop it to the board.")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(mostMegapixels)};
    }
    if (std::min(size.width(), size.height()) < shortestPictureSide) {
        return Error{
            Errors::tr("The picture has only %L1 × %L2 pixels, which is too small to show a board.")
                .arg(size.width())
                .arg(size.height())};
    }
    return std::nullopt;
}

Error cannotWritePicture(const QString &suffix)
{
    return {Errors::tr("A picture cannot be written as “%1”. Use .png.").arg(suffix)};
}

bool hasOneColour(const QImage &image)
{
    const QRgb first = image.pixel(0, 0);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) != first)
                return false;
        }
    }
    return true;
}

} // namespace

bool isPicture(QByteArrayView bytes)
{
    return !pictureFormatOf(bytes).isEmpty();
}

Result<QImage> decodePicture(const QByteArray &bytes)
{
    const QByteArray format = pictureFormatOf(bytes);
    const QString name = format == "webp" ? "WebP" : QString::fromLatin1(format).toUpper();
    if (!QImageReader::supportedImageFormats().contains(format))
        return Error{
            Errors::tr(
                "It is a %1 picture, and Qt's plugin for those is not installed. Save it as PNG.")
                .arg(name)};

    QBuffer buffer;
    buffer.setData(bytes + QByteArray(8, 0));
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer, format);
    reader.setAutoTransform(true);
    // Qt's limit is for the whole process, and so also guards the clipboard. It is raised to the
    // megabytes of the largest picture with 16 bits a channel.
    QImageReader::setAllocationLimit(8 * mostMegapixels);
    const QSize size = reader.size();
    if (const auto error = size.isValid() ? checkPictureSize(size) : std::nullopt)
        return *error;
    QImage image = size.isValid() ? wholeImage(reader, bytes) : QImage();
    if (image.isNull())
        return Error{
            Errors::tr("The %1 picture is cut short or damaged. Save or take it again.").arg(name)};
    return checkedPicture(std::move(image));
}

Result<QImage> checkedPicture(QImage image)
{
    if (image.isNull())
        return Error{Errors::tr("The picture cannot be decoded. It may be damaged, or larger than "
                                "the limit of %L1 megapixels. Take it again, or save it as PNG.")
                         .arg(mostMegapixels)};
    if (const auto error = checkPictureSize(image.size()))
        return *error;
    if (hasOneColour(image))
        return Error{Errors::tr("The picture is blank: all of it has one colour.")};
    // Corners are counted in pixels, whatever screen the picture came from.
    image.setDevicePixelRatio(1);
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    return image;
}

std::optional<Error> checkPictureSuffix(const QString &suffix)
{
    if (QImageWriter::supportedImageFormats().contains(suffix.toLower().toLatin1()))
        return std::nullopt;
    return cannotWritePicture(suffix);
}

Result<QByteArray> encodePicture(const QImage &image, const QString &suffix)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, suffix.toLower().toLatin1());
    if (!writer.write(image))
        return cannotWritePicture(suffix);
    return buffer.data();
}

} // namespace lightsout
