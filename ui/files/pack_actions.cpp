#include "ui/files/pack_actions.h"

#include "core/formats/pack_file.h"
#include "core/text/wording.h"
#include "ui/files/pack_dialog.h"
#include "ui/files/print_dialog.h"
#include "ui/widgets/messages.h"

#include <QFileInfo>

namespace lightsout {

namespace {

struct OpenedPacks
{
    std::vector<Pack> packs;
    QStringList notes;
};

Result<OpenedPacks> checkedPacksIn(const QByteArray &bytes, const StopCheck &shouldStop)
{
    std::vector<PassedOver> passedOver;
    const Result<Pack> file = readPack(bytes, &passedOver);
    if (!file)
        return file.error();
    OpenedPacks opened;
    for (Pack &pack : asAddedPacks(*file)) {
        const CheckedLevels checked = checkLevels(pack.levels, shouldStop);
        for (const QString &note : checked.notes)
            opened.notes << (file->chapters.size() > 1 ? pack.chapters.front().title + ": " + note
                                                       : note);
        if (!checked.levels.empty())
            opened.packs.push_back({pack.chapters, checked.levels});
    }
    if (!passedOver.empty())
        opened.notes << passedOverText(passedOver);
    if (opened.packs.empty())
        return Error{PackActions::tr("None of its levels can be played.") + u'\n'
                     + shortList(opened.notes)};
    return opened;
}

bool haveSameLevels(const Pack &a, const Pack &b)
{
    return writePack(a) == writePack(b);
}

} // namespace

PackActions::PackActions(Session &session, FileActions &files, QWidget *window)
    : ActionSet(window)
    , m_session(session)
    , m_files(files)
{
    beginGroup(Menu::Game, 4);
    beginSubmenu(tr("Pac&ks"));
    add("makePack", tr("&Make a Pack…"), {}, [this] { showEditor(); });
    add("addToPack", tr("Add the Puzzle to My Pac&k…"), {Qt::CTRL | Qt::Key_K},
        [this] { showEditor()->addPuzzleOnScreen(); });
    endSubmenu();
    add("print", tr("Print or Sa&ve as PDF…"), standard(QKeySequence::Print, Qt::CTRL | Qt::Key_P),
        [this] { print({}); });
    const auto refresh = [this] { action("addToPack")->setEnabled(!m_session.document.isBlank()); };
    connect(&session.document, &Document::changed, this, refresh);
    refresh();

    connect(&files.importer(), &Importer::packOpened, this, &PackActions::open);
    connect(&files.importer(), &Importer::packWanted, this,
            [this](const QByteArray &bytes) { showEditor()->addPuzzlesIn(bytes); });
}

void PackActions::edit(const Chapter &chapter)
{
    const auto begin = [this, pack = *m_session.packs.find(chapter.title)] {
        m_session.packs.setDraft(pack);
        showEditor();
    };
    const Pack draft = m_session.packs.draft();
    const std::optional<Pack> saved = m_session.packs.find(draft.chapters.front().title);
    if (draft.levels.empty() || (saved && haveSameLevels(*saved, draft)))
        begin();
    else
        ask(window(),
            tr("The pack that you are making, “%1”, is not saved.")
                .arg(draft.chapters.front().title),
            tr("Only one pack can be edited at a time."),
            {{tr("&Go on with it"), [this] { showEditor(); }}, {tr("&Discard it"), begin}});
}

void PackActions::remove(const Chapter &chapter)
{
    ask(window(), tr("Remove “%1” from your levels?").arg(chapter.title),
        tr("Its stars are kept, and come back if you open its file again."),
        {{tr("&Remove"), [this, chapter] {
              if (const auto error = m_session.packs.remove(chapter))
                  showProblem(window(), tr("“%1” could not be removed.").arg(chapter.title),
                              describe(*error));
          }}});
}

void PackActions::print(const QString &chapterId)
{
    auto *dialog = new PrintDialog(m_session, chapterId, m_files.lastFolder(), window());
    connect(dialog, &PrintDialog::printed, this, &PackActions::notified);
    showDialog(dialog);
}

PackDialog *PackActions::showEditor()
{
    auto *dialog =
        new PackDialog(m_session.packs, m_session.document, m_files.lastFolder(), window());
    connect(
        dialog, &PackDialog::saved, this,
        [this](const Pack &pack, const QString &path) {
            emit notified(tr("Saved “%1”. A friend can open or drop that file.")
                              .arg(QFileInfo(path).fileName()));
            addEach({pack}, {});
        },
        Qt::QueuedConnection);
    showDialog(dialog);
    return dialog;
}

void PackActions::open(const QByteArray &bytes, const QString &path)
{
    emit notified(tr("Checking the pack…"));
    m_checker.start(
        std::bind_front(checkedPacksIn, bytes), [=, this](const Result<OpenedPacks> &opened) {
            emit notified({});
            if (opened)
                addEach(opened->packs, opened->notes);
            else
                showProblem(window(),
                            path.isEmpty()
                                ? tr("The pack could not be added.")
                                : tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()),
                            describe(opened.error()));
        });
}

void PackActions::addEach(std::vector<Pack> packs, const QStringList &notes)
{
    if (packs.empty()) {
        if (!notes.isEmpty())
            showProblem(window(), tr("The pack was added, but not all of it was right."),
                        shortList(notes));
        return;
    }
    const Pack pack = packs.front();
    packs.erase(packs.begin());
    const QString title = pack.chapters.front().title;
    const auto addAs = [=, this](const QString &newTitle) {
        Pack renamed = pack;
        renamed.chapters.front().title = newTitle;
        if (store(renamed))
            addEach(packs, notes);
    };
    const auto addBeside = [=, this] {
        QString free;
        for (int number = 2; free.isEmpty() || m_session.packs.find(free); ++number)
            free = title.left(longestPackTitle - 8) + QString(" (%1)").arg(number);
        addAs(free);
    };
    if (const std::optional<Pack> other = m_session.packs.find(title);
        other && !haveSameLevels(*other, pack))
        ask(window(), tr("Your levels have another pack called “%1”.").arg(title),
            tr("If you replace it, the puzzles that are in both keep their stars."),
            {{tr("&Replace"), [=] { addAs(title); }}, {tr("&Keep both"), addBeside}});
    else
        addAs(title);
}

bool PackActions::store(const Pack &pack)
{
    const QString &title = pack.chapters.front().title;
    if (const auto error = m_session.packs.add(pack)) {
        showProblem(window(), tr("“%1” could not be added to your levels.").arg(title),
                    describe(*error));
        return false;
    }
    emit placeRequested("levels");
    emit added(asAddedPacks(pack).front().chapters.front().id);
    return true;
}

} // namespace lightsout
