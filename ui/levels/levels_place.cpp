#include "ui/levels/levels_place.h"

#include "core/levels/daily.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/levels/levels_page.h"
#include "ui/levels/statistics_dialog.h"
#include "ui/widgets/messages.h"

#include <QMenu>

namespace lightsout {

LevelsPlace::LevelsPlace(Session &session, QWidget *window)
    : Place({"levels", tr("Levels"), tr("L&evels")}, window)
    , m_session(session)
{
    beginGroup(Menu::Game, 2);
    add("continueLevels", tr("Continue the &Levels"), {Qt::CTRL | Qt::Key_L}, [&, this] {
        if (const Level *level = session.scores.suggestedLevel())
            play(level->newGame());
        else
            emit placeRequested("levels");
    });
    add("daily", tr("&Daily Puzzle"), {Qt::CTRL | Qt::Key_D},
        [&, this] { play(dailyGame(session.today())); });
    QMenu *menu = beginSubmenu(tr("&Unfinished Games"), "unfinishedMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillUnfinishedMenu(menu); });
    endSubmenu();
    add("statistics", tr("S&tatistics"), {}, [&, window] {
        showDialog(new StatisticsDialog(session.scores.progress(),
                                        std::ssize(session.catalogue->levels()), session.today(),
                                        window));
    });
}

QWidget *LevelsPlace::makePage()
{
    auto *page = new LevelsPage(m_session, *this);
    connect(page, &LevelsPage::levelPicked, this,
            [this](const Level &level) { play(level.newGame()); });
    return page;
}

void LevelsPlace::play(const Game &game)
{
    m_session.autosaver.play(game);
    emit gameRequested();
}

void LevelsPlace::fillUnfinishedMenu(QMenu *menu)
{
    menu->clear();
    for (const SavedGameStore::Entry &entry : m_session.autosaver.unfinished()) {
        const Game &game = entry.game;
        const QStringList parts{gameTitle(game.origin()), sizeText(game.rules().size),
                                movesText(game.cursor()),
                                QLocale().toString(entry.lastPlayed, QLocale::ShortFormat)};
        menu->addAction(parts.join(" · "), this, [this, game] {
            m_session.document.start(game);
            emit gameRequested();
        });
    }
    if (menu->isEmpty())
        menu->addAction(tr("Games that you leave unfinished wait here"))->setEnabled(false);
}

} // namespace lightsout
