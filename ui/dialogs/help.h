#pragma once

class QWidget;

namespace lightsout {

void showHowToPlay(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace lightsout
