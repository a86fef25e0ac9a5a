#pragma once

#include "core/session/scorekeeper.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace lightsout {

class BoardView;
class Stars;

/// Today's puzzle and the streak. It turns to the next day at midnight.
class DailyCard : public QFrame
{
    Q_OBJECT

public:
    DailyCard(const Scorekeeper &scores, const std::function<QDate()> &today, QAction *play);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    const Scorekeeper &m_scores;
    const std::function<QDate()> &m_today;
    BoardView *m_picture;
    QLabel *m_title;
    QLabel *m_streak;
    Stars *m_stars;
    QTimer m_midnight;
};

} // namespace lightsout
