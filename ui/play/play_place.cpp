#include "ui/play/play_place.h"

#include "core/levels/catalogue.h"
#include "core/levels/daily.h"
#include "core/text/game_names.h"
#include "core/text/wording.h"
#include "ui/levels/statistics_dialog.h"
#include "ui/play/new_game_dialog.h"
#include "ui/widgets/messages.h"

namespace lightsout {

GameCommands::GameCommands(Context &context) : m_context(context)
{
    const Actions &actions = context.actions;
    const auto on = [this](QAction *action, auto perform) {
        connect(action, &QAction::triggered, this, perform);
    };

    on(actions.newGame, [&] {
        showDialog(new NewGameDialog(context.document.game().puzzle(), context.dealer,
                                     context.preferences, context.window));
    });
    on(actions.nextPuzzle, [this] { playNext(); });
    on(actions.continueLevels, [this] {
        m_context.actions.showLevels->trigger();
        if (const Level *level = m_context.scores.suggestedLevel())
            m_context.autosaver.play(level->newGame());
    });
    on(actions.daily, [&] { context.autosaver.play(dailyGame(context.today())); });
    for (const auto &entry : actions.fractals) {
        on(entry.second, [&context, side = entry.first] {
            context.document.start(Game(Puzzle::classic(Rules::classic({side, side}).litBoard())));
            context.adviser.setOverlayShown(true);
        });
    }
    on(actions.statistics, [&] {
        showDialog(
            new StatisticsDialog(context.scores.progress(), context.today(), context.window));
    });
    connect(actions.unfinishedMenu, &QMenu::aboutToShow, this, &GameCommands::fillUnfinishedMenu);
    connect(&context.dealer, &Dealer::failed, this, [&](const Error &error) {
        if (!context.window->findChild<NewGameDialog *>())
            showProblem(context.window, tr("No new puzzle could be dealt."), describe(error));
    });

    bindChoice(actions.allowances, context.preferences, setting::allowance);
    context.preferences.follow(setting::allowance, this, [&](int repeats) {
        context.document.setFreeAllowance(repeats < 0 ? std::nullopt : std::optional(repeats));
    });
}

void GameCommands::playNext()
{
    const Game &game = m_context.document.game();
    const Level *next = game.isScored() ? m_context.scores.suggestedLevel() : nullptr;
    if (game.origin().kind == Origin::Kind::Level) {
        const std::size_t number = findLevel(game.origin().id)->number;
        if (number < allLevels().size())
            next = &allLevels()[number];
    }
    if (next) {
        m_context.autosaver.play(next->newGame());
    } else {
        const Size size = m_context.dealer.size();
        m_context.dealer.deal(
            size, rememberedDifficulty(m_context.preferences, game.rules().resized(size)));
    }
}

void GameCommands::fillUnfinishedMenu()
{
    QMenu *menu = m_context.actions.unfinishedMenu;
    menu->clear();
    for (const SavedGameStore::Entry &entry : m_context.autosaver.unfinished()) {
        const Game &game = entry.game;
        const QStringList parts{gameTitle(game.origin()), sizeText(game.rules().size),
                                movesText(game.cursor()),
                                QLocale().toString(entry.lastPlayed, QLocale::ShortFormat)};
        menu->addAction(parts.join(" · "), this, [this, game] { m_context.document.start(game); });
    }
    if (menu->isEmpty())
        menu->addAction(tr("Games that you leave unfinished wait here"))->setEnabled(false);
}

} // namespace lightsout
