#pragma once

#include "core/session/session.h"
#include "ui/files/importer.h"
#include "ui/files/reading_views.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// Open, Save, Save As and the recent files. A failure is explained, and changes nothing.
class FileActions : public ActionSet
{
    Q_OBJECT

public:
    FileActions(Session &session, CommandWindow *window);

    void open(const QString &path);
    Importer &importer() { return m_importer; }
    /// For the shell to put below the board.
    QWidget *note() const { return m_note; }
    QString lastFolder() const;

private:
    void chooseFileToOpen();
    void chooseFileToSave();
    /// To the file that the game came from, if it has one.
    void saveAgain();
    void save(const QString &path);
    void remember(const QString &path);
    void fillRecentMenu(const QStringList &paths);

    Document &m_document;
    Preferences &m_preferences;
    Importer m_importer;
    ReadingNote *m_note;
    QMenu *m_recentMenu = nullptr;
};

} // namespace lightsout
