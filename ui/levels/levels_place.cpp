#include "ui/levels/levels_place.h"

#include "core/levels/daily.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/levels/levels_page.h"
#include "ui/levels/statistics_dialog.h"
#include "ui/widgets/messages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lightsout {

namespace {

constexpr int gamesInMenu = 20;

} // namespace

LevelsPlace::LevelsPlace(Session &session, PackActions &packActions, CommandWindow *window)
    : Place({PlaceId::Levels, tr("Levels"), tr("L&evels")}, window)
    , m_session(session)
    , m_packActions(packActions)
{
    beginGroup(Menu::Game, 2);
    add(Command::ContinueLevels, tr("Continue the &Levels"), {Qt::CTRL | Qt::Key_L}, [&, this] {
        if (const Level *level = session.scores.suggestedLevel())
            play(level->newGame());
        else
            emit placeRequested(PlaceId::Levels);
    });
    beginSubmenu(tr("&Daily Puzzles"));
    add(Command::Daily, tr("&Classic"), {Qt::CTRL | Qt::Key_D},
        [&, this] { play(dailyGame(session.today())); });
    add(Command::DailyShape, tr("&Shape"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
        [&, this] { play(dailyGame(session.today(), DailyKind::Shaped)); });
    add(Command::DailyLogic, tr("&Logic"), {},
        [&, this] { play(dailyGame(session.today(), DailyKind::Reasoned)); });
    QMenu *menu = beginSubmenu(tr("&Unfinished Games"), "unfinishedMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillUnfinishedMenu(menu); });
    beginGroup(Menu::None, 1);
    add(Command::Statistics, tr("Statistics"), {}, [&, window] {
        showDialog(new StatisticsDialog(session.scores.progress(),
                                        session.packs.catalogue()->levels(), session.today(),
                                        window));
    });

    beginGroup(Menu::Edit, 2);
    QAction *copy = add(Command::CopyDailyResult, tr("Copy the &Daily Result"), {},
                        [this] { copyResultOf(m_session.document.game()); });
    needPuzzle({Command::CopyDailyResult});
    const auto refresh = [&session, copy] {
        const Origin &origin = session.document.game().origin();
        copy->setEnabled(origin.kind == Origin::Kind::Daily
                         && session.scores.progress().recordOf(origin).stars > 0);
    };
    connect(&session.adviser, &Adviser::changed, this, refresh);
    refresh();
}

QWidget *LevelsPlace::makePage()
{
    auto *page = new LevelsPage(m_session, *this, m_packActions);
    connect(page, &LevelsPage::levelPicked, this,
            [this](const Level &level) { play(level.newGame()); });
    connect(page, &LevelsPage::resultWanted, this, &LevelsPlace::copyResultOf);
    return page;
}

void LevelsPlace::copyResultOf(const Game &daily)
{
    QGuiApplication::clipboard()->setText(dailyResultText(daily, m_session.scores.progress()));
    emit notified(tr("Copied your result. It gives nothing away."));
}

void LevelsPlace::play(const Game &game)
{
    m_session.autosaver.play(game);
    emit gameRequested();
}

void LevelsPlace::fillUnfinishedMenu(QMenu *menu)
{
    qDeleteAll(menu->findChildren<QMenu *>());
    listUnfinished(menu, 0);
    const int count = m_session.autosaver.unfinishedCount();
    for (int skipped = gamesInMenu; skipped < count; skipped += gamesInMenu) {
        QMenu *older = menu->addMenu(
            tr("Older: %L1 to %L2").arg(skipped + 1).arg(std::min(skipped + gamesInMenu, count)));
        connect(older, &QMenu::aboutToShow, this, [=, this] { listUnfinished(older, skipped); });
    }
    if (menu->isEmpty())
        menu->addAction(tr("Games that you leave unfinished wait here"))->setEnabled(false);
}

void LevelsPlace::listUnfinished(QMenu *menu, int skipped)
{
    menu->clear();
    for (const SavedGameStore::Entry &entry :
         m_session.autosaver.unfinished(gamesInMenu, skipped)) {
        const Game &game = entry.game;
        const QStringList parts{
            gameTitle(game.origin()), boardName(game.design()), movesText(game.cursor()),
            QLocale().toString(entry.lastPlayed.toLocalTime(), QLocale::ShortFormat)};
        menu->addAction(parts.join(" · ").replace("&", "&&"), this, [this, game] {
            // A wiring whose lights are at the goal has nothing to play yet.
            if (game.evidence()
                || (game.origin().kind == Origin::Kind::Edited && game.isAtGoal())) {
                m_session.document.setUp(game);
                emit placeRequested(PlaceId::Solve);
            } else {
                m_session.document.start(game);
                emit gameRequested();
            }
        });
    }
}

} // namespace lightsout
