#pragma once

#include "ui/files/importer.h"
#include "ui/shell/context.h"

namespace lightsout {

/// Open, Save, Save As and the recent files. A failure is explained, and changes nothing.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    explicit FileCommands(Context &context);

    void open(const QString &path);
    Importer &importer() { return m_importer; }
    QString lastFolder() const;

signals:
    /// For the status bar.
    void done(const QString &message);

private:
    void chooseFileToOpen();
    void chooseFileToSave();
    /// To the file that the game came from, if it has one.
    void saveAgain();
    void save(const QString &path);

    void remember(const QString &path);
    void fillRecentMenu(const QStringList &paths);

    Context &m_context;
    Importer m_importer;
    QMenu *m_recentMenu;
};

} // namespace lightsout
