#pragma once

#include "core/io/reader.h"
#include "ui/context.h"

namespace lightsout {

/// Open, Save, Save As and the recent files. A failure is explained, and changes nothing.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    explicit FileCommands(Context &context);

    void open(const QString &path, const ReadOptions &options = {});

signals:
    /// For the status bar.
    void done(const QString &message);

private:
    void chooseFileToOpen();
    void chooseFileToSave();
    void save(const QString &path);
    void askForShape(const QString &path, const Error &ambiguity);
    void remember(const QString &path);
    void fillRecentMenu(const QStringList &paths);
    QString lastFolder() const;

    Context &m_context;
    QMenu *m_recentMenu;
};

} // namespace lightsout
