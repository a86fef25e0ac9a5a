#include "ui/levels/daily_card.h"

#include "core/text/names.h"
#include "ui/board/board_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/stars.h"

#include <QHBoxLayout>

namespace lightsout {

DailyCard::DailyCard(DailyKind kind, const Scorekeeper &scores, const std::function<QDate()> &today,
                     QAction *play)
    : m_kind(kind)
    , m_scores(scores)
    , m_today(today)
    , m_picture(new BoardView(play->objectName() + "Board", BoardLook::Small))
    , m_title(heading({}))
    , m_streak(paragraph({}, "secondary", play->objectName() + "Streak"))
    , m_stars(new Stars(fontMetrics().height() + 4))
    , m_share(quietButton(play->objectName() + "Share", tr("Copy the result")))
{
    setRole(this, "card");
    m_picture->setFixedSize(96, 96);
    m_picture->setAccessibleName(tr("Today's puzzle"));
    auto *words = new QVBoxLayout;
    words->setSpacing(3);
    words->addStretch();
    words->addWidget(m_title);
    words->addWidget(m_streak);
    words->addSpacing(3);
    words->addLayout(new FlowLayout({actionButton(play, tr("Play it")), m_share, m_stars}));
    words->addStretch();

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 10, 18, 10);
    row->setSpacing(16);
    row->addWidget(m_picture);
    row->addLayout(words, 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumWidth(19 * fontMetrics().height());

    connect(m_share, &QPushButton::clicked, this,
            [this] { emit resultWanted(dailyGame(m_today(), m_kind)); });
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
    const Game game = dailyGame(today, m_kind);
    const int stars = m_scores.progress().recordOf(game.origin()).stars;
    const int streak = m_scores.progress().streak(today);

    m_picture->setLights(game.design(), game.lights());
    m_title->setText(gameTitle(game.origin()));
    m_stars->setEarned(stars);
    m_share->setVisible(stars > 0);
    if (stars > 0)
        m_streak->setText(tr("Solved. Your streak is %Ln day(s).", nullptr, streak));
    else if (m_kind == DailyKind::Shaped)
        m_streak->setText(tr("Another shape each day of the week."));
    else if (m_kind == DailyKind::Reasoned)
        m_streak->setText(tr("Every press can be worked out."));
    else if (m_scores.progress().hasSolvedDaily(today))
        m_streak->setText(tr("The same for everyone."));
    else if (streak > 0)
        m_streak->setText(tr("Keep up your streak of %Ln day(s).", nullptr, streak));
    else
        m_streak->setText(tr("The same for everyone. Start a streak."));

    const QDateTime now = QDateTime::currentDateTime();
    m_midnight.start(int(now.msecsTo(now.date().addDays(1).startOfDay())) + 1);
}

} // namespace lightsout
