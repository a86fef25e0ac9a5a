#pragma once

#include "ui/shell/context.h"

namespace lightsout {

/// Changing the game on screen: undo, restart, the size and the rules, and the commands of Edit
/// mode.
class EditCommands : public QObject
{
    Q_OBJECT

public:
    explicit EditCommands(Context &context);

signals:
    /// For the status bar.
    void done(const QString &message);

private:
    void undo();
    void chooseRules();
    void connectSizes();
    void connectEdits();
    void resize(Size size);
    void refresh();

    Context &m_context;
    Document &m_document;
};

} // namespace lightsout
