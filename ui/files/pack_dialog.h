#pragma once

#include "core/game/document.h"
#include "core/run/task_runner.h"
#include "core/session/pack_library.h"
#include "ui/widgets/commands.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace lightsout {

class BoardView;

/// New puzzles for a pack, and a sentence for each that could not be read.
struct GatheredPuzzles
{
    std::vector<Puzzle> puzzles;
    QStringList notes;
};

/// Edits the library's draft, so closing it loses nothing.
class PackDialog : public QDialog
{
    Q_OBJECT

public:
    PackDialog(PackLibrary &packs, const Document &document, QString folder, CommandWindow *parent);

    void addPuzzleOnScreen();
    /// Share codes, or any other list of boards.
    void addPuzzlesIn(const QByteArray &bytes);
    /// New levels are being solved.
    bool isBusy() const { return m_checker.isBusy(); }

signals:
    void saved(const lightsout::Pack &pack, const QString &path);

private:
    QLayout *makeLevelPane();
    QPushButton *makeButton(const QString &name, const QString &text,
                            const std::function<void()> &perform);
    /// `gather` is called off the GUI thread.
    void addLevels(const std::function<Result<GatheredPuzzles>()> &gather);
    void moveLevel(int step);
    void removeLevel();
    void startAnew();
    void save();
    /// Stores the draft, and shows it with this level chosen.
    void commit(int chosenRow);
    void showChosen();

    PackLibrary &m_packs;
    const Document &m_document;
    QString m_folder;
    Pack m_pack;
    /// The draft before the present edit.
    Pack m_stored;
    TaskRunner m_checker;
    QLineEdit *m_title;
    QListWidget *m_list;
    BoardView *m_preview;
    QLineEdit *m_levelTitle;
    QLabel *m_note;
    QPushButton *m_addOnScreen;
    QPushButton *m_addPasted;
    QPushButton *m_newPack;
    QPushButton *m_save;
    QPushButton *m_up;
    QPushButton *m_down;
    QPushButton *m_remove;
};

} // namespace lightsout
