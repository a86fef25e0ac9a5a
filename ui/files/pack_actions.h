#pragma once

#include "core/levels/pack_check.h"
#include "ui/files/file_actions.h"

namespace lightsout {

class PackDialog;

/// Making, adding, removing and printing packs of levels.
class PackActions : public ActionSet
{
    Q_OBJECT

public:
    PackActions(Session &session, FileActions &files, QWidget *window);

    bool isBusy() const { return m_checker.isBusy(); }

    /// Each takes a chapter of the catalogue. The first two are for added packs.
    void edit(const Chapter &chapter);
    void remove(const Chapter &chapter);
    void print(const QString &chapterId);

signals:
    void added(const QString &chapterId);

private:
    PackDialog *showEditor();
    void open(const QByteArray &bytes, const QString &path);
    /// Adds the first pack, after asking if its title is taken, and goes on with the others.
    void addEach(std::vector<Pack> packs, const QStringList &notes);
    bool store(const Pack &pack);

    Session &m_session;
    FileActions &m_files;
    TaskRunner m_checker;
};

} // namespace lightsout
