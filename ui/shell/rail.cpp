#include "ui/shell/rail.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"

#include <QAction>
#include <QPainter>
#include <QVBoxLayout>

namespace lightsout {

namespace {

/// An icon above a word.
class RailButton : public QuietButton
{
public:
    explicit RailButton(QAction *place)
        : QuietButton(place->objectName() + "Button", place->iconText())
    {
        setIcon(place->icon());
        setToolTip(place->toolTip());
        setAttribute(Qt::WA_Hover);
        setCheckable(true);
        setChecked(place->isChecked());
        connect(this, &QPushButton::clicked, place, &QAction::trigger);
        connect(place, &QAction::toggled, this, &QPushButton::setChecked);
    }

    QSize sizeHint() const override
    {
        const QFontMetrics metrics(scaledFont(1, QFont::DemiBold));
        return {std::max(66, metrics.horizontalAdvance(text()) + 12),
                iconSide + metrics.height() + 24};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme().text, 2) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() ? theme().raised
                                     : (underMouse() ? theme().control : theme().panel));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 11, 11);
        painter.setOpacity(isChecked() ? 1 : 0.75);
        icon().paint(&painter, {(width() - iconSide) / 2, 10, iconSide, iconSide}, Qt::AlignCenter,
                     QIcon::Normal, isChecked() ? QIcon::On : QIcon::Off);
        painter.setPen(theme().text);
        painter.setFont(scaledFont(1, isChecked() ? QFont::DemiBold : QFont::Normal));
        painter.drawText(rect().adjusted(0, iconSide + 15, 0, 0), Qt::AlignHCenter, text());
    }

private:
    static constexpr int iconSide = 24;
};

} // namespace

Rail::Rail(const QList<QAction *> &places, QAction *sound)
{
    setObjectName("rail");
    setAccessibleName(tr("Places"));
    setAttribute(Qt::WA_StyledBackground);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(7, 12, 7, 12);
    for (QAction *place : places)
        column->addWidget(new RailButton(place));
    column->addStretch();

    QPushButton *mute = iconButton("soundButton", "sound", plainText(*sound));
    mute->setFlat(true);
    mute->setToolTip(sound->toolTip());
    const auto follow = [=] {
        mute->setIcon(icon(sound->isChecked() ? "sound" : "muted"));
        renameAccessible(mute,
                         sound->isChecked() ? tr("Turn the sound off") : tr("Turn the sound on"));
    };
    connect(mute, &QPushButton::clicked, sound, &QAction::trigger);
    connect(sound, &QAction::toggled, mute, follow);
    follow();
    column->addWidget(mute);
}

} // namespace lightsout
