#include "ui/files/pack_actions.h"

#include "core/formats/pack_file.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/files/pack_dialog.h"
#include "ui/files/print_dialog.h"
#include "ui/widgets/messages.h"

#include <QFileInfo>

namespace lightsout {

namespace {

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

QString numberedTitle(const QString &title, int number)
{
    return title.left(longestPackTitle - 8) + QString(" (%1)").arg(number);
}

bool haveSameLevels(const Pack &a, const Pack &b)
{
    return writePack(a) == writePack(b);
}

} // namespace

PackActions::PackActions(Session &session, FileActions &files, CommandWindow *window)
    : ActionSet(window)
    , m_session(session)
    , m_files(files)
{
    beginGroup(Menu::Export, 2);
    add(Command::MakePack, tr("&Make a Pack…"), {}, [this] { showEditor(); });
    add(Command::AddToPack, tr("Add the Puzzle to My Pac&k…"), {Qt::CTRL | Qt::Key_K},
        [this] { showEditor()->addPuzzleOnScreen(); });
    beginGroup(Menu::Export, 3);
    add("print", tr("Print or Sa&ve as PDF…"), standard(QKeySequence::Print, Qt::CTRL | Qt::Key_P),
        [this] { print({}); });
    needPuzzle({Command::AddToPack});

    connect(&files.importer(), &Importer::packOpened, this, &PackActions::open);
    connect(&files.importer(), &Importer::packWanted, this,
            [this](const QByteArray &bytes) { showEditor()->addPuzzlesIn(bytes); });
}

void PackActions::edit(const Chapter &chapter)
{
    const auto begin = [this, pack = *m_session.packs.find(chapter.title)] {
        m_session.packs.editDraft(m_session.packs.draft(), pack);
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
            {{tr("&Go on with it"), [this] { showEditor(); }},
             {.text = tr("&Discard it"), .perform = begin, .destroysWork = true}});
}

void PackActions::remove(const Chapter &chapter)
{
    ask(window(), tr("Remove “%1” from your levels?").arg(chapter.title),
        tr("Its levels are gone unless you have its file. Its stars are kept, and come back if you "
           "open that again."),
        {{.text = tr("&Remove"),
          .perform = [this, chapter] { m_session.packs.remove(chapter); },
          .destroysWork = true}});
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
            addEach({.packs = {pack}}, 0);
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
                addEach(*opened, 0);
            else
                showProblem(window(),
                            path.isEmpty()
                                ? tr("The pack could not be added.")
                                : tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()),
                            describe(opened.error()));
        });
}

void PackActions::addEach(OpenedPacks opened, std::size_t first)
{
    QSet<QString> titles;
    for (std::size_t index = 0; index < opened.packs.size(); ++index) {
        QString &title = opened.packs[index].chapters.front().title;
        // Two chapters of one file may have the same title.
        const QString written = title;
        for (int number = 2; titles.contains(title); ++number)
            title = numberedTitle(written, number);
        titles << title;
        const std::optional<Pack> other =
            index < first ? std::nullopt : m_session.packs.find(title);
        if (other && !haveSameLevels(*other, opened.packs[index])) {
            askAboutReplacing(*other, opened, index);
            return;
        }
    }
    m_session.packs.add(opened.packs);
    emit placeRequested(PlaceId::Levels);
    emit added(asAddedPacks(opened.packs.front()).front().chapters.front().id);
    if (!opened.notes.isEmpty())
        showProblem(window(), tr("The pack was added, but not all of it was right."),
                    shortList(opened.notes));
}

void PackActions::askAboutReplacing(const Pack &other, const OpenedPacks &opened, std::size_t index)
{
    const QString title = other.chapters.front().title;
    QStringList lost;
    for (const Level &level : other.levels) {
        if (std::ranges::count(opened.packs[index].levels, level.puzzle, &Level::puzzle) == 0)
            lost << gameTitle(level.origin());
    }
    const QString detail =
        lost.isEmpty()
            ? tr("The new one has all of its puzzles, and they keep their stars. Replacing it "
                 "changes only the names and the order, and adds any further levels.")
            : tr("If you replace it, you lose %Ln level(s) that the new one lacks:", nullptr,
                 int(lost.size()))
                  + u'\n' + shortList(lost);
    const auto keepBoth = [=, this] {
        OpenedPacks renamed = opened;
        renamed.packs[index].chapters.front().title = freeTitleLike(title, opened.packs);
        addEach(renamed, index + 1);
    };
    ask(window(), tr("Your levels have another pack called “%1”.").arg(title), detail,
        {{tr("&Keep both"), keepBoth},
         {.text = tr("&Replace"),
          .perform = [=, this] { addEach(opened, index + 1); },
          .destroysWork = true}});
}

QString PackActions::freeTitleLike(const QString &title, const std::vector<Pack> &others) const
{
    const auto titleOf = [](const Pack &pack) { return pack.chapters.front().title; };
    for (int number = 2;; ++number) {
        const QString free = numberedTitle(title, number);
        if (!m_session.packs.find(free) && std::ranges::count(others, free, titleOf) == 0)
            return free;
    }
}

} // namespace lightsout
