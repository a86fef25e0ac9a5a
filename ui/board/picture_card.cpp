#include "ui/board/picture_card.h"

#include "core/levels/progress.h"
#include "ui/theme/theme.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/stars.h"

#include <QPaintEvent>
#include <QPainter>

namespace lightsout {

namespace {

constexpr int cardMargin = 9;

} // namespace

PictureCard::Words::Words(QString wanted, const QFont &inFont)
    : text(std::move(wanted))
    , font(inFont)
{
    if (!text.isEmpty())
        unwrapped = QFontMetrics(font).size(0, text);
}

int PictureCard::Words::heightForWidth(int width) const
{
    if (unwrapped.width() < width)
        return unwrapped.height();
    return QFontMetrics(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
}

PictureCard::PictureCard(const QString &name, const QString &title, BoardScene picture)
    : m_title(title, scaledFont(1.1, QFont::DemiBold))
    , m_picture(std::move(picture))
{
    setObjectName(name);
    setAccessibleName(title);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void PictureCard::setCaption(const QString &caption)
{
    m_caption = {caption, font()};
    setAccessibleDescription(caption);
    updateGeometry();
    update();
}

void PictureCard::setStars(int stars)
{
    m_stars = stars;
    update();
}

void PictureCard::setProgress(qreal progress)
{
    m_progress = progress;
    updateGeometry();
    update();
}

void PictureCard::setCurrent(bool current)
{
    m_current = current;
    update();
}

int PictureCard::heightForWidth(int width) const
{
    return partsFor(width).bar.bottom() + cardMargin + 3;
}

PictureCard::Parts PictureCard::partsFor(int width) const
{
    const int inner = width - 2 * cardMargin;
    Parts parts{.picture = {cardMargin, cardMargin, inner, std::clamp(inner * 2 / 3, 84, 164)}};
    const auto below = [&](const QRect &above, int gap, const Words &words) {
        return QRect(cardMargin + 4, above.bottom() + gap, inner - 8,
                     words.heightForWidth(inner - 8));
    };
    parts.title = below(parts.picture, 10, m_title);
    parts.caption = below(parts.title, 3, m_caption);
    parts.bar = {parts.caption.left(), parts.caption.bottom() + (m_progress ? 7 : 0), inner - 8,
                 m_progress ? 6 : 0};
    return parts;
}

void PictureCard::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(event->key()))
        click();
    else if (arrowStep(event->key()))
        event->ignore(); // The grid moves the focus.
    else
        QAbstractButton::keyPressEvent(event);
}

void PictureCard::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(underMouse() ? theme().raised : theme().panel);
    painter.setPen(hasFocus() ? QPen(theme().text, 3)
                              : QPen(m_current ? theme().curve : theme().line, m_current ? 2 : 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 13, 13);

    Parts parts = partsFor(width());
    const bool isPlain = !m_stars && !m_progress && m_caption.text.isEmpty();
    painter.setPen(theme().text);
    painter.setFont(m_title.font);
    painter.drawText(parts.title, (isPlain ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::TextWordWrap,
                     m_title.text);
    painter.setPen(theme().secondaryText);
    painter.setFont(m_caption.font);
    painter.drawText(parts.caption, Qt::TextWordWrap, m_caption.text);
    if (m_stars)
        paintStars(
            painter,
            parts.title.adjusted(parts.title.width() - maxStars * parts.title.height(), 0, 0, 0),
            *m_stars);
    if (m_progress) {
        // The bars of a row of cards are level, however long the titles.
        parts.bar.moveBottom(height() - cardMargin - 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().line);
        painter.drawRoundedRect(parts.bar, 3, 3);
        painter.setBrush(theme().curve);
        parts.bar.setWidth(qRound(*m_progress * parts.bar.width()));
        painter.drawRoundedRect(parts.bar, 3, 3);
    }

    painter.translate(parts.picture.topLeft());
    m_painter.paint(painter, event->rect().translated(-parts.picture.topLeft()),
                    {{m_picture, {}}, parts.picture.size(), BoardLook::Medium}, m_picture);
}

} // namespace lightsout
