#pragma once

#include "core/levels/pack_check.h"
#include "ui/files/file_actions.h"

namespace lightsout {

class PackDialog;

/// The chapters of a file that have been checked, and what was wrong with them.
struct OpenedPacks
{
    std::vector<Pack> packs;
    QStringList notes;
};

/// Making, adding, removing and printing packs of levels.
class PackActions : public ActionSet
{
    Q_OBJECT

public:
    PackActions(Session &session, FileActions &files, CommandWindow *window);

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
    /// Adds all the packs at once, after asking about each title that is taken. Those before
    /// `first` have been settled.
    void addEach(OpenedPacks opened, std::size_t first);
    void askAboutReplacing(const Pack &other, const OpenedPacks &opened, std::size_t index);
    QString freeTitleLike(const QString &title, const std::vector<Pack> &others) const;

    Session &m_session;
    FileActions &m_files;
    TaskRunner m_checker;
};

} // namespace lightsout
