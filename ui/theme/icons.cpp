#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <utility>

namespace lightsout {
namespace {

class ThemedIconEngine : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name); }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const qreal scale = painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(rect.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor enabled = state == QIcon::On ? theme().curve : theme().text;
        const QString colour = (mode == QIcon::Disabled ? theme().disabledText : enabled).name();
        const QString key =
            m_name + colour + QString(":%1x%2").arg(size.width()).arg(size.height());

        QPixmap result;
        if (!size.isEmpty() && !QPixmapCache::find(key, &result)) {
            result = render(size, colour);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QPixmap render(QSize size, const QString &colour) const
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&result);
            QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            renderer.render(&painter);
        }
        return result;
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString &name)
{
    return QIcon(new ThemedIconEngine(name));
}

} // namespace lightsout
