#include "ui/levels/levels_place.h"

#include "core/levels/daily.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/levels/levels_panel.h"
#include "ui/levels/statistics_dialog.h"
#include "ui/widgets/messages.h"

#include <QMenu>

namespace lightsout {

LevelsPlace::LevelsPlace(Session &session, QWidget *window) : Place(window), m_session(session)
{
    beginGroup(Menu::Game, 2);
    add("continueLevels", tr("Continue the &Levels"), {Qt::CTRL | Qt::Key_L}, [&, this] {
        emit pageRequested("levels");
        if (const Level *level = session.scores.suggestedLevel())
            session.autosaver.play(level->newGame());
    });
    add("daily", tr("&Daily Puzzle"), {Qt::CTRL | Qt::Key_D},
        [&] { session.autosaver.play(dailyGame(session.today())); });
    QMenu *menu = beginSubmenu(tr("&Unfinished Games"), "unfinishedMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillUnfinishedMenu(menu); });
    endSubmenu();
    add("statistics", tr("S&tatistics"), {}, [&, window] {
        showDialog(new StatisticsDialog(session.scores.progress(),
                                        std::ssize(session.catalogue->levels()), session.today(),
                                        window));
    });
    page = {"levels", tr("Levels"), tr("L&evels"),
            new LevelsPanel(session.document, session.scores, session.autosaver, session.today,
                            action("daily"))};
}

void LevelsPlace::fillUnfinishedMenu(QMenu *menu)
{
    menu->clear();
    for (const SavedGameStore::Entry &entry : m_session.autosaver.unfinished()) {
        const Game &game = entry.game;
        const QStringList parts{gameTitle(game.origin()), sizeText(game.rules().size),
                                movesText(game.cursor()),
                                QLocale().toString(entry.lastPlayed, QLocale::ShortFormat)};
        menu->addAction(parts.join(" · "), this, [this, game] { m_session.document.start(game); });
    }
    if (menu->isEmpty())
        menu->addAction(tr("Games that you leave unfinished wait here"))->setEnabled(false);
}

} // namespace lightsout
