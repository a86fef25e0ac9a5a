#include "ui/levels/levels_panel.h"

#include "core/levels/daily.h"
#include "core/text/names.h"
#include "ui/levels/level_tile.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/page_scroller.h"
#include "ui/widgets/stars.h"

#include <QGridLayout>

#include <algorithm>

namespace lightsout {
namespace {

constexpr int tilesInARow = 4;

} // namespace

LevelsPanel::LevelsPanel(const Document &document, const Scorekeeper &scores, Autosaver &autosaver,
                         const std::function<QDate()> &today, QAction *playDaily)
    : m_document(document)
    , m_scores(scores)
    , m_autosaver(autosaver)
    , m_today(today)
    , m_dailyTitle(heading({}))
    , m_streak(paragraph({}, "secondary", "dailyStreak"))
    , m_dailyStars(new Stars(fontMetrics().height() + 4))
    , m_scroller(new PageScroller)
{
    m_scroller->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto *daily = new QHBoxLayout;
    daily->setContentsMargins(22, 14, 22, 4);
    daily->addWidget(makeDailyCard(playDaily));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(daily);
    layout->addWidget(m_scroller, 1);

    m_midnight.setSingleShot(true);
    m_midnight.setTimerType(Qt::PreciseTimer);
    connect(&m_midnight, &QTimer::timeout, this, &LevelsPanel::refreshDaily);
    connect(&scores, &Scorekeeper::changed, this, &LevelsPanel::refresh);
    connect(&document, &Document::changed, this, [this](Document::Change change) {
        if (change == Document::Change::Game && isVisible()) {
            refresh();
            markCurrentLevel();
        }
    });
}

void LevelsPanel::showEvent(QShowEvent *)
{
    if (!m_scroller->widget())
        m_scroller->setPage(makeChapters());
    refresh();
    // Later, when the tiles have their places.
    QTimer::singleShot(0, this, &LevelsPanel::markCurrentLevel);
}

QWidget *LevelsPanel::makeDailyCard(QAction *playDaily)
{
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_dailyTitle);
    words->addWidget(m_streak);

    auto *daily = new QFrame;
    setRole(daily, "card");
    auto *layout = new QHBoxLayout(daily);
    layout->setContentsMargins(14, 10, 12, 10);
    layout->setSpacing(12);
    layout->addLayout(words, 1);
    layout->addWidget(m_dailyStars);
    layout->addWidget(actionButton(playDaily, tr("Play")));
    return daily;
}

QWidget *LevelsPanel::makeChapters()
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(22, 6, 10, 16);
    layout->setSpacing(18);
    std::span<const Level> rest = m_scores.catalogue().levels();
    for (const Chapter &chapter : m_scores.catalogue().chapters()) {
        const auto length = std::ranges::count(rest, chapter.id, &Level::chapterId);
        layout->addLayout(makeChapter(chapter, rest.first(length)));
        rest = rest.subspan(length);
    }
    return page;
}

QLayout *LevelsPanel::makeChapter(const Chapter &chapter, std::span<const Level> levels)
{

    QLabel *stars = plainLabel({}, "secondary");
    m_chapters.push_back({levels, stars});
    auto *titleRow = new QHBoxLayout;
    titleRow->addWidget(heading(packText(chapter.title)), 1);
    titleRow->addWidget(stars);
    QLabel *advice = paragraph(
        tr("%1 %2.").arg(packText(chapter.advice), allowanceName(levels.front().allowance)),
        "secondary");

    auto *grid = new QGridLayout;
    grid->setSpacing(6);
    for (const Level &level : levels) {
        auto *tile = new LevelTile(level);
        connect(tile, &LevelTile::clicked, this,
                [this, &level] { m_autosaver.play(level.newGame()); });
        grid->addWidget(tile, grid->count() / tilesInARow, grid->count() % tilesInARow);
        connect(tile, &LevelTile::focused, this, [this, tile] { makeTabStop(tile); });
        connect(tile, &LevelTile::stepRequested, this, [this, &level](int rows, int columns) {
            const int index = level.number - 1 + rows * tilesInARow + columns;
            if (index >= 0 && index < std::ssize(m_tiles))
                m_tiles[index]->setFocus(Qt::OtherFocusReason);
        });
        m_tiles.push_back(tile);
    }

    auto *layout = new QVBoxLayout;
    layout->setSpacing(2);
    layout->addLayout(titleRow);
    layout->addWidget(advice);
    layout->addSpacing(6);
    layout->addLayout(grid);
    return layout;
}

void LevelsPanel::refresh()
{
    if (!isVisible())
        return;
    const QSet<QString> begun = m_autosaver.begunLevels();
    const auto recordOf = [this](const Level &level) {
        return m_scores.progress().recordOf(level.origin());
    };
    for (LevelTile *tile : m_tiles)
        tile->setRecord(recordOf(tile->level()), begun.contains(tile->level().id));
    for (const auto &[levels, label] : m_chapters) {
        int stars = 0;
        for (const Level &level : levels)
            stars += recordOf(level).stars;
        label->setText(tr("%L1 of %Ln star(s)", nullptr, maxStars * int(levels.size())).arg(stars));
    }
    refreshDaily();
}

void LevelsPanel::refreshDaily()
{
    const Progress &progress = m_scores.progress();
    const QDate today = m_today();
    const Origin origin{Origin::Kind::Daily, dailyId(today)};
    const int stars = progress.recordOf(origin).stars;
    const int streak = progress.streak(today);

    m_dailyTitle->setText(gameTitle(origin));
    m_dailyStars->setEarned(stars);
    if (stars > 0)
        m_streak->setText(tr("Solved. Your streak is %Ln day(s).", nullptr, streak));
    else if (streak > 0)
        m_streak->setText(tr("Keep up your streak of %Ln day(s).", nullptr, streak));
    else
        m_streak->setText(tr("The same for everyone. Start a streak."));

    const QDateTime now = QDateTime::currentDateTime();
    m_midnight.start(int(now.msecsTo(now.date().addDays(1).startOfDay())) + 1);
}

void LevelsPanel::markCurrentLevel()
{
    const Level *current = m_scores.catalogue().find(m_document.game().origin().id);
    for (LevelTile *tile : m_tiles)
        tile->setCurrent(&tile->level() == current);
    const Level *inSight = current ? current : m_scores.suggestedLevel();
    if (!m_tiles.empty())
        makeTabStop(m_tiles[inSight ? inSight->number - 1 : 0]);
}

/// Tab stops at one tile only, which is kept in sight. The arrow keys go on from there.
void LevelsPanel::makeTabStop(LevelTile *stop)
{
    for (LevelTile *tile : m_tiles)
        tile->setFocusPolicy(tile == stop ? Qt::TabFocus : Qt::NoFocus);
    m_scroller->ensureWidgetVisible(stop, 0, 0);
}

} // namespace lightsout
