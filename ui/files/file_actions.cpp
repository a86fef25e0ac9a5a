#include "ui/files/file_actions.h"

#include "core/base/byte_io.h"
#include "core/formats/saved_game.h"
#include "core/text/wording.h"
#include "ui/files/save_dialog.h"
#include "ui/widgets/messages.h"

#include <QFileDialog>

namespace lightsout {
namespace {

constexpr int maxRecentFiles = 8;
constexpr int widestRecentEntry = 480;

QString nameOf(const QString &path)
{
    return QFileInfo(path).fileName();
}

} // namespace

FileCommands::FileCommands(Context &context)
    : m_context(context)
    , m_importer(context)
    , m_recentMenu(context.actions.recentMenu)
{
    const Actions &actions = context.actions;
    connect(actions.open, &QAction::triggered, this, &FileCommands::chooseFileToOpen);
    connect(actions.saveAs, &QAction::triggered, this, &FileCommands::chooseFileToSave);
    connect(actions.save, &QAction::triggered, this, &FileCommands::saveAgain);
    connect(actions.clearRecent, &QAction::triggered, this,
            [this] { m_context.preferences.set(setting::recentFiles, {}); });

    connect(&m_importer, &Importer::loaded, this, [this](const QString &path) {
        if (!path.isEmpty())
            remember(path);
    });
    context.preferences.follow(setting::recentFiles, this,
                               [this](const QStringList &paths) { fillRecentMenu(paths); });
}

void FileCommands::open(const QString &path)
{
    m_importer.load(readFile(path), QFileInfo(path).absoluteFilePath());
}

void FileCommands::chooseFileToOpen()
{
    auto *dialog = new QFileDialog(m_context.window, tr("Open a Puzzle"), lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {tr("Puzzles (*.lightsout *.txt *.csv *.tsv *.json *.md *.tex *.pbm *.sav)"),
         tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) { open(path); });
    showDialog(dialog);
}

void FileCommands::chooseFileToSave()
{
    QString path = m_context.document.path();
    if (path.isEmpty())
        path = QDir(lastFolder()).filePath(tr("puzzle", "file name") + ".lightsout");
    askWhereToSave(m_context.window,
                   {tr("Save the Game"), path, tr("Saved games (*.lightsout)"), "lightsout"},
                   std::bind_front(&FileCommands::save, this));
}

void FileCommands::saveAgain()
{
    const QString path = m_context.document.path();
    if (path.isEmpty()) {
        chooseFileToSave();
        return;
    }
    const Result<QByteArray> bytes = readFile(path);
    const auto stored =
        readGame(bytes ? *bytes : QByteArray(), {.longestSide = longestSideInWindow});
    if (!bytes || (stored && stored->game.hasSamePlay(m_context.document.lastSaved()))) {
        save(path);
        return;
    }
    ask(m_context.window,
        tr("“%1” has been changed by another window or program.").arg(nameOf(path)),
        tr("If you replace it, what it holds now is lost."),
        {{tr("Choose &another name…"), [this] { chooseFileToSave(); }},
         {tr("&Replace"), [=, this] { save(path); }}});
}

void FileCommands::save(const QString &path)
{
    if (const auto error = writeFile(path, writeSavedGame(m_context.document.game()))) {
        showProblem(m_context.window, tr("“%1” could not be saved.").arg(nameOf(path)),
                    tr("%1\n\nNothing on disk was changed, and the game is still here. Save As can "
                       "put it somewhere else.")
                        .arg(describe(*error)));
        return;
    }
    m_context.document.markSaved(path);
    remember(path);
    emit done(tr("Saved “%1”").arg(nameOf(path)));
}

void FileCommands::remember(const QString &path)
{
    QStringList paths = m_context.preferences.get(setting::recentFiles);
    paths.removeAll(path);
    paths.prepend(path);
    m_context.preferences.set(setting::recentFiles, paths.mid(0, maxRecentFiles));
}

void FileCommands::fillRecentMenu(const QStringList &paths)
{
    m_recentMenu->clear();
    for (const QString &path : paths) {
        // In a menu, "&" would underline a letter and a tab would start the key column.
        QString text = m_recentMenu->fontMetrics().elidedText(QDir::toNativeSeparators(path),
                                                              Qt::ElideLeft, widestRecentEntry);
        text.replace("&", "&&").replace(u'\t', u' ');
        // Queued, because opening rebuilds this menu and so deletes the action.
        connect(
            m_recentMenu->addAction(text), &QAction::triggered, this, [this, path] { open(path); },
            Qt::QueuedConnection);
    }
    m_recentMenu->addSeparator();
    m_recentMenu->addAction(m_context.actions.clearRecent);
    m_recentMenu->setEnabled(!paths.isEmpty());
}

QString FileCommands::lastFolder() const
{
    const QStringList paths = m_context.preferences.get(setting::recentFiles);
    return paths.isEmpty() ? QDir::homePath() : QFileInfo(paths.front()).path();
}

} // namespace lightsout
