#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#include <utility>

namespace lightsout {
namespace {

class ThemedIconEngine : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const qreal scale = painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(rect.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor enabled = state == QIcon::On ? theme().curve : theme().text;
        const QColor colour = mode == QIcon::Disabled ? theme().disabledText : enabled;
        const QString key =
            m_name + colour.name() + QString(":%1x%2").arg(size.width()).arg(size.height());

        QPixmap result;
        if (!size.isEmpty() && !QPixmapCache::find(key, &result)) {
            result = render(size, colour);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QPixmap render(QSize size, const QColor &colour) const
    {
        QImage image = QImage(":/icons/" + m_name + ".png")
                           .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), colour);
        painter.end();
        return QPixmap::fromImage(image);
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString &name)
{
    return QIcon(new ThemedIconEngine(name));
}

QIcon applicationIcon()
{
    return QIcon(":/icons/lightsout.png");
}

} // namespace lightsout
