#include "ui/files/file_actions.h"

#include "core/formats/saved_game.h"
#include "core/storage/safe_write.h"
#include "core/text/wording.h"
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

FileActions::FileActions(Session &session, CommandWindow *window)
    : ActionSet(window)
    , m_document(session.document)
    , m_preferences(session.preferences)
    , m_importer(session, window, this)
    , m_note(new ReadingNote(session.document))
{
    beginGroup(Menu::Game, 4);
    add(Command::Open, tr("&Open…"), standard(QKeySequence::Open, Qt::CTRL | Qt::Key_O),
        [this] { chooseFileToOpen(); });
    m_recentMenu = beginSubmenu(tr("Open R&ecent"), "recentMenu");
    add(Command::ClearRecent, tr("&Clear the List"), {},
        [this] { m_preferences.set(setting::recentFiles, {}); });
    endSubmenu();
    add(Command::Save, tr("&Save"), standard(QKeySequence::Save, Qt::CTRL | Qt::Key_S),
        [this] { saveAgain(); });
    add(Command::SaveAs, tr("Save &As…"),
        standard(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
        [this] { chooseFileToSave(); });

    needPuzzle({Command::Save, Command::SaveAs});

    connect(&m_importer, &Importer::loaded, this,
            [this](const QString &path, const QString &summary, const QString &notes) {
                if (!path.isEmpty())
                    remember(path);
                if (notes.isEmpty())
                    emit notified(summary);
                else
                    m_note->showText(summary + u' ' + notes);
            });
    connect(&m_importer, &Importer::progressed, this, &FileActions::notified);
    m_preferences.follow(setting::recentFiles, this,
                         [this](const QStringList &paths) { fillRecentMenu(paths); });
}

void FileActions::open(const QString &path)
{
    m_importer.load(readFile(path), QFileInfo(path).absoluteFilePath());
}

void FileActions::chooseFileToOpen()
{
    auto *dialog = new QFileDialog(window(), tr("Open a Puzzle"), lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {tr("Puzzles and pictures (%1)")
             .arg("*.lightsout *.lightsoutpack *.txt *.csv *.tsv *.json *.md *.tex *.pbm *.sav "
                  "*.dot *.gv *.png *.jpg *.jpeg *.gif *.bmp *.webp"),
         tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) { open(path); });
    showDialog(dialog);
}

void FileActions::chooseFileToSave()
{
    QString path = m_document.path();
    if (path.isEmpty())
        path = QDir(lastFolder()).filePath(tr("puzzle", "file name") + ".lightsout");
    askWhereToSave(window(),
                   {tr("Save the Game"), path, tr("Saved games (*.lightsout)"), "lightsout"},
                   std::bind_front(&FileActions::save, this));
}

void FileActions::saveAgain()
{
    const QString path = m_document.path();
    if (path.isEmpty()) {
        chooseFileToSave();
        return;
    }
    const Result<QByteArray> bytes = readFile(path);
    const auto stored =
        readGame(bytes ? *bytes : QByteArray(), {.longestSide = longestSideInWindow});
    if (!bytes || (stored && stored->game.hasSamePlay(m_document.lastSaved()))) {
        save(path);
        return;
    }
    ask(window(), tr("“%1” has been changed by another window or program.").arg(nameOf(path)),
        tr("If you replace it, what it holds now is lost."),
        {{tr("Choose &another name…"), [this] { chooseFileToSave(); }},
         {.text = tr("&Replace"), .perform = [=, this] { save(path); }, .destroysWork = true}});
}

void FileActions::save(const QString &path)
{
    if (const auto error = writeFile(path, writeSavedGame(m_document.game()))) {
        showProblem(window(), tr("“%1” could not be saved.").arg(nameOf(path)),
                    tr("%1\n\nNothing on disk was changed, and the game is still here. Save As can "
                       "put it somewhere else.")
                        .arg(describe(*error)));
        return;
    }
    m_document.markSaved(path);
    remember(path);
    emit notified(tr("Saved “%1”").arg(nameOf(path)));
}

void FileActions::remember(const QString &path)
{
    QStringList paths = m_preferences.get(setting::recentFiles);
    paths.removeAll(path);
    paths.prepend(path);
    m_preferences.set(setting::recentFiles, paths.mid(0, maxRecentFiles));
}

void FileActions::fillRecentMenu(const QStringList &paths)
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
    m_recentMenu->addAction(action(Command::ClearRecent));
    m_recentMenu->setEnabled(!paths.isEmpty());
}

QString FileActions::lastFolder() const
{
    const QStringList paths = m_preferences.get(setting::recentFiles);
    return paths.isEmpty() ? QDir::homePath() : QFileInfo(paths.front()).path();
}

} // namespace lightsout
