#include "ui/shell/shell_actions.h"

#include "core/text/language.h"
#include "ui/shell/help.h"

#include <QWidget>

namespace lightsout {

ShellActions::ShellActions(Session &session, const QList<Place::Page> &pages, QWidget *window)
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
    const auto refresh = [stop, &adviser] { stop->setEnabled(adviser.searchDone().has_value()); };
    connect(&adviser, &Adviser::changed, this, refresh);
    refresh();

    beginGroup(Menu::View, 1);
    for (int number = 1; const Place::Page &page : pages) {
        add("show_" + page.key, page.menuText, {QKeySequence("Ctrl+" + QString::number(number++))},
            [this, key = page.key] { emit pageRequested(key); });
    }
    Preferences &preferences = session.preferences;
    beginGroup(Menu::View, 3);
    addToggle("sidePanel", tr("Side &Panel"), {Qt::CTRL | Qt::Key_B}, preferences,
              setting::sidePanel);
    addToggle("timer", tr("&Timer"), {}, preferences, setting::timer);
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
