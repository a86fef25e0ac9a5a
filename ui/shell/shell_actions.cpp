#include "ui/shell/shell_actions.h"

#include "ui/shell/help.h"

namespace lightsout {

ViewCommands::ViewCommands(Context &context)
{
    const Actions &actions = context.actions;
    Preferences &preferences = context.preferences;
    bindChoice(actions.themes, preferences, setting::theme);
    bindChoice(actions.languages, preferences, setting::language);
    bindToggle(actions.sidePanel, preferences, setting::sidePanel);
    bindToggle(actions.timer, preferences, setting::timer);
    bindToggle(actions.animation, preferences, setting::animation);

    QWidget *window = context.window;
    connect(actions.help, &QAction::triggered, this,
            [window] { showHelp(window, HelpPage::HowToPlay); });
    connect(actions.keys, &QAction::triggered, this,
            [window] { showHelp(window, HelpPage::Keys); });
    connect(actions.about, &QAction::triggered, this, [window] { showAbout(window); });
    connect(actions.quit, &QAction::triggered, window, &QWidget::close);
}

} // namespace lightsout
