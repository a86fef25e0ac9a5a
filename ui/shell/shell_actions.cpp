#include "ui/shell/shell_actions.h"

#include "core/text/language.h"
#include "ui/board/board_scroller.h"
#include "ui/shell/help.h"
#include "ui/theme/icons.h"

#include <QWidget>

namespace lightsout {

ShellActions::ShellActions(Session &session, const QList<Place *> &places, CommandWindow *window)
    : ActionSet(window)
{
    beginGroup(Menu::Game, 5);
    add("quit", tr("&Quit"), standard(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), [window] {
        window->close();
    })->setMenuRole(QAction::QuitRole);

    // The status line shows the search, and names this key.
    Adviser &adviser = session.adviser;
    beginGroup(Menu::Solver, 1);
    QAction *stop = add("stopSearch", tr("S&top Searching for the Shortest"), {Qt::Key_Escape},
                        [&] { adviser.stopSearch(); });
    const auto refresh = [stop, &adviser] {
        stop->setEnabled(adviser.searchDone() || adviser.isSearchingForOrder());
    };
    connect(&adviser, &Adviser::changed, this, refresh);
    refresh();

    beginGroup(Menu::View, 1);
    for (int number = 1; const Place *place : places) {
        const Place::Names &names = place->names;
        QAction *show = addCheckable("show_" + keyOf(names.id), names.menuText,
                                     {QKeySequence("Ctrl+" + QString::number(number++))},
                                     [this, &names](bool) { emit placeRequested(names.id); });
        show->setActionGroup(exclusiveGroup("places"));
        show->setIcon(icon(keyOf(names.id)));
        show->setIconText(names.title);
        show->setIconVisibleInMenu(false);
        m_placeActions[names.id] = show;
    }
    beginGroup(Menu::View, 2);
    const auto zoom = [window](int steps) {
        return [=] {
            BoardScroller *board = boardInSight(window);
            if (board && steps == 0)
                board->fit();
            else if (board)
                board->zoom(steps);
        };
    };
    add(Command::ZoomIn, tr("Zoom &In"),
        standard(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Plus)
            << QKeySequence(Qt::CTRL | Qt::Key_Equal),
        zoom(1));
    add(Command::ZoomOut, tr("Zoom O&ut"),
        standard(QKeySequence::ZoomOut, Qt::CTRL | Qt::Key_Minus), zoom(-1));
    add(Command::ZoomToFit, tr("&Fit the Board"), {Qt::CTRL | Qt::Key_0}, zoom(0));
    Preferences &preferences = session.preferences;
    beginGroup(Menu::View, 3);

    addToggle("timer", tr("&Timer"), {}, preferences, setting::timer);
    addToggle(Command::Sound, tr("Sou&nd"), {Qt::CTRL | Qt::Key_M}, preferences, setting::sound);
    addToggle("animation", tr("&Animation"), {}, preferences, setting::animation);
    beginGroup(Menu::View, 4);
    addChoice("darkTheme", tr("&Dark Theme"), preferences, setting::theme, "dark");
    addChoice("lightTheme", tr("&Light Theme"), preferences, setting::theme, "light");
    addChoice("systemTheme", tr("&System Theme"), preferences, setting::theme, "system");
    beginGroup(Menu::View, 5);
    beginSubmenu(tr("Lan&guage"));
    addChoice("systemLanguage", tr("&System Language"), preferences, setting::language, {});
    QList<Language> byKey = languages();
    std::ranges::sort(byKey, {}, &Language::key);
    for (const auto &[key, name] : std::as_const(byKey))
        addChoice("language_" + key, name, preferences, setting::language, key);

    beginGroup(Menu::Help, 1);
    add("help", tr("&How to Play"), standard(QKeySequence::HelpContents, Qt::Key_F1),
        [window] { showHelp(window, HelpPage::HowToPlay); });
    add("keys", tr("&Keys"), {Qt::SHIFT | Qt::Key_F1},
        [window] { showHelp(window, HelpPage::Keys); });
    add("about", tr("&About Lights Out"), {}, [window] {
        showAbout(window);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace lightsout
