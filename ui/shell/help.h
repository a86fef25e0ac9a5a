#pragma once

class QWidget;

namespace lightsout {

enum class HelpPage { HowToPlay, Keys };

/// The keys are those that the window's menus have.
void showHelp(QWidget *window, HelpPage page);
void showAbout(QWidget *parent);

} // namespace lightsout
