#include "ui/levels/daily_card.h"

#include "core/levels/daily.h"
#include "core/text/names.h"
#include "ui/board/board_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/stars.h"

#include <QHBoxLayout>

namespace lightsout {

DailyCard::DailyCard(const Scorekeeper &scores, const std::function<QDate()> &today, QAction *play)
    : m_scores(scores)
    , m_today(today)
    , m_picture(new BoardView("dailyBoard", BoardLook::Small))
    , m_title(heading({}))
    , m_streak(paragraph({}, "secondary", "dailyStreak"))
    , m_stars(new Stars(fontMetrics().height() + 4))
{
    setRole(this, "card");
    m_picture->setFixedSize(80, 80);
    m_picture->setAccessibleName(tr("Today's puzzle"));
    auto *words = new QVBoxLayout;
    words->setSpacing(3);
    words->addStretch();
    words->addWidget(m_title);
    words->addWidget(m_streak);
    words->addStretch();

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 10, 18, 10);
    row->setSpacing(16);
    row->addWidget(m_picture);
    row->addLayout(words, 1);
    row->addWidget(m_stars);
    row->addWidget(actionButton(play, tr("Play it")));

    m_midnight.setSingleShot(true);
    m_midnight.setTimerType(Qt::PreciseTimer);
    connect(&m_midnight, &QTimer::timeout, this, &DailyCard::refresh);
    connect(&scores, &Scorekeeper::changed, this, &DailyCard::refresh);
}

void DailyCard::showEvent(QShowEvent *)
{
    refresh();
}

void DailyCard::refresh()
{
    if (!isVisible())
        return;
    const QDate today = m_today();
    const Game game = dailyGame(today);
    const int stars = m_scores.progress().recordOf(game.origin()).stars;
    const int streak = m_scores.progress().streak(today);

    m_picture->setLights(game.rules(), game.lights());
    m_title->setText(gameTitle(game.origin()));
    m_stars->setEarned(stars);
    if (stars > 0)
        m_streak->setText(tr("Solved. Your streak is %Ln day(s).", nullptr, streak));
    else if (streak > 0)
        m_streak->setText(tr("Keep up your streak of %Ln day(s).", nullptr, streak));
    else
        m_streak->setText(tr("The same for everyone. Start a streak."));

    const QDateTime now = QDateTime::currentDateTime();
    m_midnight.start(int(now.msecsTo(now.date().addDays(1).startOfDay())) + 1);
}

} // namespace lightsout
