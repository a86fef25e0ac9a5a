#include "ui/files/pack_dialog.h"

#include "core/formats/many_boards.h"
#include "core/formats/pack_file.h"
#include "core/formats/share_code.h"
#include "core/levels/pack_check.h"
#include "core/storage/safe_write.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

namespace lightsout {

namespace {

QLineEdit *titleField(const QString &name)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setMaxLength(longestPackTitle);
    return field;
}

QString rowText(const Level &level, int row)
{
    QStringList parts{boardName(level.puzzle), PackDialog::tr("par %L1").arg(level.par)};
    if (!level.title.isEmpty())
        parts.prepend(level.title);
    return QLocale().toString(row + 1) + ".  " + parts.join(" · ");
}

/// A share code with a typo is named and left out, since the others do not depend on it.
Result<GatheredPuzzles> puzzlesIn(const QByteArray &bytes)
{
    GatheredPuzzles gathered;
    QString text = parse::decoded(bytes);
    const QString asPasted = text;
    for (int number = 1; const parse::Text code : findShareCodes(parse::textOf(asPasted))) {
        if (const Result<Puzzle> puzzle = readShareCode(code, 0); !puzzle) {
            gathered.notes << PackDialog::tr("Code %L1 was left out. %2")
                                  .arg(number)
                                  .arg(describe(puzzle.error()));
            text.replace(code.data() - parse::textOf(asPasted).data(), std::ssize(code),
                         QString(std::ssize(code), u' '));
        }
        ++number;
    }
    const auto read = readEachGame(gathered.notes.isEmpty() ? bytes : text.toUtf8(), {},
                                   [&gathered](const LoadedGame &loaded) {
                                       gathered.puzzles.push_back(loaded.game.puzzle());
                                       return std::ssize(gathered.puzzles) <= mostLevelsInPack;
                                   });
    return read || (gathered.puzzles.empty() && !gathered.notes.isEmpty()) ? Result(gathered)
                                                                           : read.error();
}

} // namespace

PackDialog::PackDialog(PackLibrary &packs, const Document &document, QString folder,
                       CommandWindow *parent)
    : QDialog(parent)
    , m_packs(packs)
    , m_document(document)
    , m_folder(std::move(folder))
    , m_pack(packs.draft())
    , m_stored(m_pack)
    , m_title(titleField("packTitle"))
    , m_list(new QListWidget)
    , m_preview(new BoardView("packPreview", BoardLook::Medium))
    , m_levelTitle(titleField("levelTitle"))
    , m_note(paragraph({}, "secondary", "packNote"))
    , m_addOnScreen(makeButton("addOnScreen", tr("&Add the puzzle on screen"),
                               [this] { addPuzzleOnScreen(); }))
    , m_addPasted(
          makeButton("addPasted", tr("&Paste share codes"),
                     [this] { addPuzzlesIn(QGuiApplication::clipboard()->text().toUtf8()); }))
    , m_newPack(makeButton("newPack", tr("Start a ne&w pack"), [this] { startAnew(); }))
    , m_save(makeButton("savePack", tr("&Save as a file…"), [this] { save(); }))
    , m_up(makeButton("levelUp", tr("&Up"), [this] { moveLevel(-1); }))
    , m_down(makeButton("levelDown", tr("&Down"), [this] { moveLevel(1); }))
    , m_remove(makeButton("removeLevel", tr("&Remove"), [this] { removeLevel(); }))
{
    m_title->setPlaceholderText(tr("My pack"));
    m_title->setText(m_pack.chapters.front().title);
    m_list->setObjectName("packLevels");
    m_list->setAccessibleName(tr("Levels"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *form = new QFormLayout;
    addField(form, tr("&Title"), m_title);
    auto *panes = new QHBoxLayout;
    panes->addWidget(m_list, 3);
    panes->addLayout(makeLevelPane(), 2);

    QVBoxLayout *column = layOutDialog(this, tr("Make a Pack"));
    column->addLayout(form);
    column->addLayout(panes, 1);
    column->addLayout(new FlowLayout({m_addOnScreen, m_addPasted, m_newPack}));
    column->addWidget(m_note);
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Close);
    // Enter in a name must not close the dialog.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    buttons->addButton(m_save, QDialogButtonBox::ActionRole);
    setRole(m_save, "primary");
    reserveLines(m_note, 2);
    m_note->setText(tr("Close this to play or set up the next puzzle: your pack waits here. %1 "
                       "adds the puzzle on screen.")
                        .arg(keyText(*parent->action(Command::AddToPack))));

    connect(m_title, &QLineEdit::textEdited, this, [this] { commit(m_list->currentRow()); });
    connect(m_list, &QListWidget::currentRowChanged, this, &PackDialog::showChosen);
    connect(m_levelTitle, &QLineEdit::textEdited, this, [this](const QString &title) {
        m_pack.levels[m_list->currentRow()].title = title.simplified();
        commit(m_list->currentRow());
    });
    resize((QSize(46, 30) * fontMetrics().height()).boundedTo(parent->size() - QSize(20, 20)));
    commit(0);
}

QLayout *PackDialog::makeLevelPane()
{
    m_preview->setAccessibleName(tr("The chosen level"));
    m_levelTitle->setAccessibleName(tr("Name of the level"));
    m_levelTitle->setPlaceholderText(m_levelTitle->accessibleName());
    auto *pane = new QVBoxLayout;
    pane->addWidget(m_preview, 1);
    pane->addWidget(m_levelTitle);
    pane->addWidget(sharedRow({m_up, m_down, m_remove}));
    return pane;
}

QPushButton *PackDialog::makeButton(const QString &name, const QString &text,
                                    const std::function<void()> &perform)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, perform);
    return button;
}

void PackDialog::addPuzzleOnScreen()
{
    addLevels([puzzle = m_document.game().puzzle()] { return GatheredPuzzles{{puzzle}, {}}; });
}

void PackDialog::addPuzzlesIn(const QByteArray &bytes)
{
    addLevels([bytes] { return puzzlesIn(bytes); });
}

void PackDialog::addLevels(const std::function<Result<GatheredPuzzles>()> &gather)
{
    const auto check =
        [gather, known = m_pack.levels](const StopCheck &shouldStop) -> Result<CheckedLevels> {
        const Result<GatheredPuzzles> gathered = gather();
        if (!gathered)
            return gathered.error();
        if (std::ssize(known) + std::ssize(gathered->puzzles) > mostLevelsInPack)
            return Error{Errors::tr("A pack may have up to %L1 levels.").arg(mostLevelsInPack)};
        std::vector<Level> levels = known;
        for (const Puzzle &puzzle : gathered->puzzles)
            levels.push_back({.puzzle = puzzle});
        CheckedLevels checked = checkLevels(levels, shouldStop, known.size());
        checked.levels.erase(checked.levels.begin(), checked.levels.begin() + std::ssize(known));
        checked.notes = gathered->notes + checked.notes;
        return checked;
    };
    m_checker.start(check, [this](const Result<CheckedLevels> &added) {
        const int count = added ? int(added->levels.size()) : 0;
        QStringList notes =
            added ? added->notes : QStringList{describe(added.error()), tr("Nothing was added.")};
        setRole(m_note, count > 0 && notes.isEmpty() ? "secondary" : "warning");
        if (count > 0) {
            for (Level level : added->levels) {
                level.chapterId = m_pack.chapters.front().id;
                m_pack.levels.push_back(level);
            }
            notes.prepend(tr("Added %Ln level(s).", nullptr, count));
        }
        setAnnouncedText(m_note, shortList(notes));
        commit(count > 0 ? int(m_pack.levels.size()) - 1 : m_list->currentRow());
        if (count == 1)
            m_levelTitle->setFocus();
    });
    m_note->setText(tr("Proving the par…"));
    showChosen();
}

void PackDialog::moveLevel(int step)
{
    const int row = m_list->currentRow();
    std::swap(m_pack.levels[row], m_pack.levels[row + step]);
    m_note->clear();
    commit(row + step);
}

void PackDialog::removeLevel()
{
    const int row = m_list->currentRow();
    m_pack.levels.erase(m_pack.levels.begin() + row);
    m_note->clear();
    commit(row);
}

void PackDialog::startAnew()
{
    ask(this, tr("Start a new pack?"), tr("This one is gone unless you have saved it as a file."),
        {{.text = tr("Start a ne&w pack"),
          .perform =
              [this] {
                  m_pack = {{Chapter()}, {}};
                  m_title->clear();
                  commit(0);
              },
          .destroysWork = true}});
}

void PackDialog::save()
{
    // The title is text, and must not choose a folder.
    static const QRegularExpression unsafe(R"([^\p{L}\p{N} -]+)");
    const QString name =
        QString(m_pack.chapters.front().title).replace(unsafe, "_").left(50) + u'.' + packSuffix;
    askWhereToSave(this,
                   {tr("Save the Pack"), QDir(m_folder).filePath(name),
                    tr("Packs of levels (%1)").arg(QString("*.") + packSuffix), packSuffix},
                   [this](const QString &path) {
                       if (const auto error = writeFile(path, writePack(m_pack))) {
                           showProblem(
                               this, tr("“%1” could not be saved.").arg(QFileInfo(path).fileName()),
                               describe(*error));
                           return;
                       }
                       emit saved(m_pack, path);
                       accept();
                   });
}

void PackDialog::commit(int chosenRow)
{
    const QString title = m_title->text().simplified();
    m_pack.chapters.front().title = title.isEmpty() ? m_title->placeholderText() : title;
    const QString typed = m_pack.chapters.front().title;
    m_stored = m_pack = m_packs.editDraft(m_stored, m_pack);
    // Another copy of the program may have renamed it.
    if (m_pack.chapters.front().title != typed)
        m_title->setText(m_pack.chapters.front().title);
    {
        const QSignalBlocker quiet(m_list);
        const int count = int(m_pack.levels.size());
        while (m_list->count() != count) {
            if (m_list->count() < count)
                m_list->addItem(QString());
            else
                delete m_list->takeItem(count);
        }
        for (int row = 0; row < count; ++row)
            m_list->item(row)->setText(rowText(m_pack.levels[row], row));
        m_list->setCurrentRow(std::min(std::max(chosenRow, 0), count - 1));
    }
    showChosen();
}

void PackDialog::showChosen()
{
    const int row = m_list->currentRow();
    const Level none{.puzzle = Puzzle::classic(Board({5, 5}))};
    const Level &level = row < 0 ? none : m_pack.levels[row];
    m_preview->setLights(level.puzzle, level.puzzle.initial);
    m_preview->setMarks({.goal = goalMarks(level.puzzle)});
    if (m_levelTitle->text().simplified() != level.title)
        m_levelTitle->setText(level.title);
    for (const auto &[control, isPossible] : std::initializer_list<std::pair<QWidget *, bool>>{
             {m_levelTitle, row >= 0},
             {m_up, row > 0},
             {m_down, row >= 0 && row + 1 < m_list->count()},
             {m_remove, row >= 0},
             {m_save, row >= 0},
             {m_newPack, row >= 0},
             {m_addOnScreen, !m_document.isBlank()},
             {m_addPasted, true}}) {
        // Qt would pass the keyboard on to the next button, which may be Remove.
        if (control->hasFocus() && (!isPossible || isBusy()))
            m_list->setFocus();
        control->setEnabled(isPossible && !isBusy());
    }
}

} // namespace lightsout
