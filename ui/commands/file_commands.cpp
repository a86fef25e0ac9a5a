#include "ui/commands/file_commands.h"

#include "core/io/files.h"
#include "core/io/saved_game.h"
#include "core/text/wording.h"
#include "ui/dialogs/messages.h"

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
    , m_recentMenu(context.actions.recentMenu)
{
    const Actions &actions = context.actions;
    connect(actions.open, &QAction::triggered, this, &FileCommands::chooseFileToOpen);
    connect(actions.saveAs, &QAction::triggered, this, &FileCommands::chooseFileToSave);
    connect(actions.save, &QAction::triggered, this, [this] {
        const QString path = m_context.document.path();
        path.isEmpty() ? chooseFileToSave() : save(path);
    });
    connect(actions.clearRecent, &QAction::triggered, this,
            [this] { m_context.preferences.set(setting::recentFiles, {}); });

    context.preferences.follow(setting::recentFiles, this,
                               [this](const QStringList &paths) { fillRecentMenu(paths); });
}

void FileCommands::open(const QString &path, const ReadOptions &options)
{
    const auto bytes = readFile(path);
    const auto loaded = bytes ? readGame(*bytes, options) : bytes.error();
    if (!loaded) {
        if (loaded.error().kind == Error::Kind::StripOrSquare) {
            askForShape(path, loaded.error());
        } else {
            showProblem(m_context.window, tr("“%1” could not be opened.").arg(nameOf(path)),
                        describe(loaded.error()));
        }
        return;
    }
    // Only a saved game becomes the file that Save writes to.
    const QString fullPath = QFileInfo(path).absoluteFilePath();
    m_context.document.start(loaded->game, loaded->format == Format::SavedGame ? fullPath : "");
    remember(fullPath);
    emit done(tr("Opened “%1”").arg(nameOf(path)));
}

void FileCommands::chooseFileToOpen()
{
    auto *dialog = new QFileDialog(m_context.window, tr("Open a Puzzle"), lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Puzzles (*.lightsout *.txt)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) { open(path); });
    showDialog(dialog);
}

void FileCommands::chooseFileToSave()
{
    auto *dialog = new QFileDialog(m_context.window, tr("Save the Game"), lastFolder(),
                                   tr("Saved games (*.lightsout)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("lightsout");
    const QString path = m_context.document.path();
    dialog->selectFile(path.isEmpty() ? tr("puzzle", "file name") + ".lightsout" : path);
    connect(dialog, &QFileDialog::fileSelected, this, &FileCommands::save);
    showDialog(dialog);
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

void FileCommands::askForShape(const QString &path, const Error &ambiguity)
{
    const Size square = ambiguity.size;
    const Size strip{int(square.cellCount()), 1};
    ask(m_context.window, tr("What shape is the board in “%1”?").arg(nameOf(path)),
        describe(ambiguity),
        {{tr("%1 square").arg(sizeText(square)), [=, this] { open(path, {square}); }},
         {tr("%1 strip").arg(sizeText(strip)), [=, this] { open(path, {strip}); }}});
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
