#include "ui/learn/system_view.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace lightsout {

namespace {

// In entries.
constexpr qreal nameWidth = 2.6;
constexpr qreal signWidth = 1;
constexpr qreal headHeight = 2.2;
/// In pixels.
constexpr qreal lowestLine = 11;

/// Names such as "torch 1" and "torch 2" differ at the end.
QString shortened(const QString &name, int length)
{
    return name.size() > length && name.back().isDigit() ? name.left(length - 1) + name.back()
                                                         : name.left(length);
}

} // namespace

SystemView::SystemView()
{
    setObjectName("system");
    setAccessibleName(tr("The system of equations"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SystemView::setStep(const Design &design, const std::vector<Cell> &buttons,
                         const EliminationStep &step)
{
    m_names = design.appearance.names;
    m_buttons = buttons;
    m_step = step;
    setMinimumHeight(qCeil((headHeight + lineCount()) * lowestLine));
    update();
}

void SystemView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintEmphasis(painter);

    QFont digits = font();
    digits.setPixelSize(std::max(7, int(std::min(0.72 * pitch(), 0.86 * lineHeight()))));
    const auto write = [&](const QRectF &rect, const QString &text, const QColor &colour,
                           bool bold = false) {
        digits.setBold(bold);
        painter.setFont(digits);
        painter.setPen(colour);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    };

    const int count = int(m_buttons.size());
    for (int i = 0; i < count; ++i) {
        const QColor headColour = i == m_step.column ? theme().accent : theme().secondaryText;
        if (m_names.empty())
            write(entryRect(-2, i), QString::number(m_buttons[i].row + 1), headColour);
        write(entryRect(-1, i),
              m_names.empty() ? QString::number(m_buttons[i].column + 1)
                              : shortened(m_names[m_buttons[i]], 2),
              headColour);
    }
    for (int i = 0; i < lineCount(); ++i) {

        const auto &[light, terms] = m_step.equations[i];
        const bool solved = m_step.kind == EliminationStep::Kind::Solved;
        const bool pressed = solved && terms.at(count) != 0;
        if (!solved || terms.firstNonZero() < count)
            write(nameRect(i),
                  m_names.empty() ? QString("%1,%2").arg(light.row + 1).arg(light.column + 1)
                                  : shortened(m_names[light], 5),
                  pressed ? theme().accent : theme().secondaryText, pressed);
        write(entryRect(i, count).translated(-signWidth * pitch(), 0), "=", theme().secondaryText);
        for (int column = 0; column <= count; ++column) {
            const int value = terms.at(column);
            write(entryRect(i, column), QString::number(value),
                  value != 0 ? theme().text : theme().secondaryText, value != 0);
        }
    }
    if (!m_names.empty())
        return;
    write(nameRect(-2), tr("row"), theme().secondaryText);
    write(nameRect(-1), tr("col", "column"), theme().secondaryText);
}

void SystemView::paintEmphasis(QPainter &painter) const
{
    const int count = int(m_buttons.size());
    if (const auto column = m_step.column)
        painter.fillRect(entryRect(-2, *column) | entryRect(lineCount() - 1, *column),
                         theme().raised);
    const auto frame = [&](int row, const QPen &pen) {
        painter.setPen(pen);
        painter.drawRoundedRect((nameRect(row) | entryRect(row, count)).adjusted(1, 0, -1, 0), 3,
                                3);
    };
    if (m_step.row)
        frame(*m_step.row, QPen(theme().accent, 1.5, Qt::DashLine));
    for (const int row : m_step.clearedRows)
        frame(row, QPen(theme().accent, 1, Qt::DashLine));
    if (m_step.pivotRow) {
        frame(*m_step.pivotRow, QPen(theme().accent, 1.5));
        painter.drawEllipse(entryRect(*m_step.pivotRow, *m_step.column));
    }
}

qreal SystemView::pitch() const
{
    return std::min(width() / (nameWidth + qreal(m_buttons.size()) + signWidth + 1.2),
                    4.0 * fontMetrics().height());
}

qreal SystemView::lineHeight() const
{
    return std::min(1.2 * pitch(), (height() - 2) / (headHeight + lineCount()));
}

QRectF SystemView::entryRect(int row, int column) const
{
    const qreal x = nameWidth + column + (column == std::ssize(m_buttons) ? signWidth : 0);
    return {x * pitch(), (row + (row < 0 ? 2 : headHeight)) * lineHeight(), pitch(), lineHeight()};
}

QRectF SystemView::nameRect(int row) const
{
    return {0, entryRect(row, 0).top(), nameWidth * pitch(), lineHeight()};
}

} // namespace lightsout
