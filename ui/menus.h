#pragma once

class QMenu;
class QMenuBar;
class QToolBar;

namespace lightsout {

class Document;
struct Actions;

void fillMenuBar(QMenuBar &bar, const Actions &actions, QMenu *recentFiles);
void fillToolBar(QToolBar &bar, const Actions &actions, const Document &document);

} // namespace lightsout
