#include "ui/levels/level_tile.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/stars.h"

#include <QLocale>
#include <QPaintEvent>
#include <QPainter>

namespace lightsout {
namespace {

constexpr int tileMargin = 6;
constexpr int thumbnailHeight = 76;

/// Of a picture goal, the picture says more than the start does.
const Board &thumbnailOf(const Puzzle &puzzle)
{
    return puzzle.final.isDark() || !puzzle.rules.isClassic() ? puzzle.initial : puzzle.final;
}

} // namespace

LevelTile::LevelTile(const Level &level) : m_level(level)
{
    setObjectName(level.id);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void LevelTile::setRecord(const Record &record, bool begun)
{
    m_record = record;
    m_begun = begun;
    QStringList parts{gameTitle(m_level.origin()), boardName(m_level.puzzle.rules),
                      tr("par %L1").arg(m_level.par)};
    if (record.stars > 0)
        parts << tr("%n star(s)", nullptr, record.stars);
    if (record.moves && record.time)
        parts << tr("fewest: %1").arg(movesText(*record.moves))
              << tr("fastest: %1").arg(timeText(*record.time));
    setToolTip(parts.join(" · "));
    renameAccessible(this, toolTip());
    update();
}

void LevelTile::setCurrent(bool current)
{
    m_current = current;
    update();
}

QSize LevelTile::sizeHint() const
{
    const int line = fontMetrics().height();
    return {line * 27 / 5 + 2 * tileMargin, thumbnailHeight + 2 * line + 3 * tileMargin};
}

void LevelTile::keyPressEvent(QKeyEvent *event)
{
    if (const std::optional<Cell> step = arrowStep(event->key()))
        emit stepRequested(step->row, step->column);
    else if (isEnter(event->key()))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void LevelTile::focusInEvent(QFocusEvent *event)
{
    QAbstractButton::focusInEvent(event);
    emit focused();
}

void LevelTile::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(underMouse() ? theme().raised : theme().control);
    painter.setPen(m_current ? QPen(theme().curve, 2) : QPen(Qt::NoPen));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 11, 11);
    if (hasFocus()) {
        painter.setPen(QPen(theme().text, 4));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 10, 10);
    }

    const int line = fontMetrics().height();
    const QRect caption(tileMargin + 1, thumbnailHeight + 2 * tileMargin - 2,
                        width() - 2 * tileMargin - 1, line);
    painter.setPen(theme().text);
    painter.setFont(scaledFont(1, QFont::DemiBold));
    painter.drawText(caption, Qt::AlignLeft, QLocale().toString(m_level.number));
    paintStars(painter,
               QRectF(caption.right() - maxStars * line, caption.top(), maxStars * line + 2, line),
               m_record.stars);
    painter.setPen(theme().secondaryText);
    painter.setFont(scaledFont(0.9));
    painter.drawText(
        caption.translated(0, line + 1), Qt::AlignLeft,
        painter.fontMetrics().elidedText(resultText(), Qt::ElideRight, caption.width()));

    const Puzzle &puzzle = m_level.puzzle;
    const BoardGeometry geometry({puzzle.rules, {}}, {width() - 2 * tileMargin, thumbnailHeight},
                                 BoardLook::Small);
    painter.translate(tileMargin, tileMargin);
    BoardPainter(BoardLook::Small)
        .paint(painter, event->rect().translated(-tileMargin, -tileMargin), geometry,
               {puzzle.rules, thumbnailOf(puzzle)});
}

QString LevelTile::resultText() const
{
    if (m_begun)
        return tr("par %L1 · begun").arg(m_level.par);
    if (m_record.moves > m_level.par)
        return tr("par %L1 · best %L2").arg(m_level.par).arg(*m_record.moves);
    if (m_record.time)
        return tr("par %L1 · %2").arg(m_level.par).arg(timeText(*m_record.time));
    return tr("par %L1").arg(m_level.par);
}

} // namespace lightsout
