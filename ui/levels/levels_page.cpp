#include "ui/levels/levels_page.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/picture_card.h"
#include "ui/files/pack_actions.h"
#include "ui/levels/daily_card.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QTextDocument>

namespace lightsout {

namespace {

/// Of a picture goal, the picture says more than the start does.
BoardScene thumbnailOf(const Puzzle &puzzle)
{
    return {puzzle, puzzle.goal.isDark() || !puzzle.rules.isClassic() ? puzzle.initial
                                                                      : puzzle.goal.board()};
}

QString starsText(int stars, std::size_t levels)
{
    return LevelsPage::tr("%L1 of %Ln star(s)", nullptr, maxStars * int(levels)).arg(stars);
}

QString resultText(const Level &level, const Record &record, bool isBegun)
{
    if (isBegun)
        return LevelsPage::tr("par %L1 · begun").arg(level.par);
    if (record.moves > level.par)
        return LevelsPage::tr("par %L1 · best %L2").arg(level.par).arg(*record.moves);
    if (record.time)
        return LevelsPage::tr("par %L1 · %2").arg(level.par).arg(timeText(*record.time));
    return LevelsPage::tr("par %L1").arg(level.par);
}

} // namespace

LevelsPage::LevelsPage(Session &session, const ActionSet &actions, PackActions &packActions)
    : m_session(session)
    , m_scores(session.scores)
    , m_actions(actions)
    , m_packActions(packActions)
{
    build();
    connect(&m_scores, &Scorekeeper::changed, this, &LevelsPage::refresh);
    connect(&session.packs, &PackLibrary::changed, this, &LevelsPage::build);
    connect(&m_packActions, &PackActions::added, this, &LevelsPage::openChapter);
}

void LevelsPage::build()
{
    while (count() > 0) {
        widget(0)->deleteLater();
        removeWidget(widget(0));
    }
    m_chapterCards.clear();
    m_chapterPages.clear();
    m_levelCards.clear();
    m_catalogue = m_session.packs.catalogue();

    QList<QWidget *> dailies;
    for (const auto &[kind, action] : {std::pair{DailyKind::Classic, Command::Daily},
                                       {DailyKind::Shaped, Command::DailyShape},
                                       {DailyKind::Reasoned, Command::DailyLogic}}) {
        auto *card = new DailyCard(kind, m_scores, m_session.today, m_actions.action(action));
        connect(card, &DailyCard::resultWanted, this, &LevelsPage::resultWanted);
        dailies << card;
    }
    m_header = new PageHeader(
        tr("Levels"), {},
        {actionButton(m_actions.action(Command::Statistics), tr("Statistics")),
         actionButton(m_actions.action(Command::Open), tr("Open a pack…")),
         actionButton(m_actions.action(Command::MakePack), tr("Make a pack…")),
         actionButton(m_actions.action(Command::ContinueLevels), tr("Continue"), "primary")});
    QList<QWidget *> parts{sharedRow(dailies)};
    for (const auto &[track, title] : {std::pair{Track::Added, tr("Packs")},
                                       {Track::Path, tr("The path: one technique after another")},
                                       {Track::Branch, tr("Side branches: other shapes and rules")},
                                       {Track::Practice, tr("Practice: patterns, by par")}}) {
        if (std::ranges::count(m_catalogue->chapters(), track, &Chapter::track) > 0)
            parts << heading(title) << makeChapterCards(track);
    }
    m_overview = scrollingPage(m_header, parts);
    showPage(m_overview);
    refresh();
}

QWidget *LevelsPage::makeChapterCards(Track track)
{
    auto *grid = new CardGrid(8, 8);
    for (const Chapter &chapter : m_catalogue->chapters()) {
        if (chapter.track != track)
            continue;
        const std::span levels = m_catalogue->levelsOf(chapter.id);
        auto *card = new PictureCard(chapter.id, packText(chapter.title, chapter.id),
                                     thumbnailOf(levels[levels.size() / 2].puzzle));
        card->setProgress(0);
        connect(card, &PictureCard::clicked, this, [this, id = chapter.id] { openChapter(id); });
        grid->addCard(card);
        m_chapterCards[&chapter] = card;
    }
    return grid;
}

void LevelsPage::showEvent(QShowEvent *)
{
    refresh();
}

void LevelsPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        showPage(m_overview);
    else
        PageStack::keyPressEvent(event);
}

void LevelsPage::openChapter(const QString &id)
{
    const auto found = std::ranges::find(m_catalogue->chapters(), id, &Chapter::id);
    if (found == m_catalogue->chapters().end())
        return;
    const Chapter &chapter = *found;
    QWidget *&page = m_chapterPages[&chapter];
    page = page ? page : makeChapterPage(chapter);
    refresh();
    showPage(page);
}

QWidget *LevelsPage::makeChapterPage(const Chapter &chapter)
{
    const std::span levels = m_catalogue->levelsOf(chapter.id);
    auto *grid = new CardGrid(10, 6);
    for (const Level &level : levels) {
        auto *card =
            new PictureCard(level.id, locale().toString(level.number), thumbnailOf(level.puzzle));
        connect(card, &PictureCard::clicked, this, [this, &level] { emit levelPicked(level); });
        grid->addCard(card);
        m_levelCards[&level] = card;
    }
    QList<QWidget *> buttons;
    const auto offer = [&, this](const char *name, const QString &text,
                                 const std::function<void()> &perform) {
        QPushButton *button = quietButton(name, text);
        connect(button, &QPushButton::clicked, this, perform);
        buttons << button;
    };
    offer("allChapters", tr("‹ All chapters"), [this] { showPage(m_overview); });
    offer("printChapter", tr("Print…"), [=, this] { m_packActions.print(chapter.id); });
    if (isFromAddedPack(chapter.id)) {
        offer("editPack", tr("Edit…"), [=, this] { m_packActions.edit(chapter); });
        offer("removePack", tr("Remove…"), [=, this] { m_packActions.remove(chapter); });
    }
    QString advice = packText(chapter.advice, chapter.id);
    if (const std::optional<int> allowance = levels.front().allowance)
        advice = tr("%1 %2.").arg(advice, allowanceName(*allowance)).trimmed();
    return scrollingPage(new PageHeader(packText(chapter.title, chapter.id), advice, buttons),
                         {grid});
}

void LevelsPage::refresh()
{
    if (!isVisible())
        return;
    const Progress &progress = m_scores.progress();
    const Level *suggested = m_scores.suggestedLevel();
    m_header->instruction()->setText(
        tr("Pick a chapter. You have %1.")
            .arg(starsText(progress.starsIn(m_catalogue->levels()), m_catalogue->levels().size())));
    for (const auto &[chapter, card] : m_chapterCards) {
        const std::span levels = m_catalogue->levelsOf(chapter->id);
        const int stars = progress.starsIn(levels);
        card->setProgress(stars / qreal(maxStars * levels.size()));
        card->setCurrent(suggested && suggested->chapterId == chapter->id);
        card->setToolTip(starsText(stars, levels.size()));
        card->setAccessibleDescription(card->toolTip());
    }
    // Asking for the begun levels writes the current game to disk first.
    if (m_levelCards.empty())
        return;
    const QSet<QString> begun = m_session.autosaver.begunLevels();
    for (const auto &[level, card] : m_levelCards) {
        refreshCard(*card, *level, begun.contains(level->id));
        card->setCurrent(level == suggested);
    }
}

void LevelsPage::refreshCard(PictureCard &card, const Level &level, bool isBegun) const
{
    const Record record = m_scores.progress().recordOf(level.origin());
    QStringList parts{gameTitle(level.origin()), boardName(level.puzzle),
                      tr("par %L1").arg(level.par)};
    if (record.stars > 0)
        parts << tr("%n star(s)", nullptr, record.stars);
    if (record.moves && record.time)
        parts << tr("fewest: %1").arg(movesText(*record.moves))
              << tr("fastest: %1").arg(timeText(*record.time));
    card.setStars(record.stars);
    card.setCaption(
        (packText(level.title, level.id) + u'\n' + resultText(level, record, isBegun)).trimmed());
    // A tool tip would take a title with tags in it for HTML.
    card.setToolTip(Qt::convertFromPlainText(parts.join(" · ")));
    renameAccessible(&card, parts.join(" · "));
}

} // namespace lightsout
