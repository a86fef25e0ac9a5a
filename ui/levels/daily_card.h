#pragma once

#include "core/levels/daily.h"
#include "core/session/scorekeeper.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace lightsout {

class BoardView;
class Stars;

/// One of today's puzzles, and the streak. It turns to the next day at midnight.
class DailyCard : public QFrame
{
    Q_OBJECT

public:
    DailyCard(DailyKind kind, const Scorekeeper &scores, const std::function<QDate()> &today,
              QAction *play);

signals:
    void resultWanted(const lightsout::Game &daily);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    DailyKind m_kind;
    const Scorekeeper &m_scores;
    const std::function<QDate()> &m_today;
    BoardView *m_picture;
    QLabel *m_title;
    QLabel *m_streak;
    Stars *m_stars;
    QPushButton *m_share;
    QTimer m_midnight;
};

} // namespace lightsout
