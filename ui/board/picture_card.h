#pragma once

#include "ui/board/board_painter.h"

#include <QAbstractButton>

namespace lightsout {

/// A button with a picture of a board above its title. It may also have a caption, stars, or a bar
/// that shows progress.
class PictureCard : public QAbstractButton
{
    Q_OBJECT

public:
    PictureCard(const QString &name, const QString &title, BoardScene picture);

    void setCaption(const QString &caption);
    std::optional<int> stars() const { return m_stars; }
    void setStars(int stars);
    /// From 0 to 1.
    void setProgress(qreal progress);
    /// The card that the player is at has a frame.
    void setCurrent(bool current);

    int heightForWidth(int width) const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Text that is measured once, and again only for a width at which it wraps.
    struct Words
    {
        Words() = default;
        Words(QString wanted, const QFont &inFont);

        int heightForWidth(int width) const;

        QString text;
        QFont font;
        QSize unwrapped{0, 0};
    };

    struct Parts
    {
        QRect picture, title, caption, bar;
    };

    Parts partsFor(int width) const;

    Words m_title;
    Words m_caption;
    BoardScene m_picture;
    BoardPainter m_painter{BoardLook::Medium};
    std::optional<int> m_stars;
    std::optional<qreal> m_progress;
    bool m_current = false;
};

} // namespace lightsout
