#include "ui/levels/levels_page.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/picture_card.h"
#include "ui/levels/daily_card.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>

namespace lightsout {

namespace {

/// Of a picture goal, the picture says more than the start does.
BoardScene thumbnailOf(const Puzzle &puzzle)
{
    return {puzzle.rules,
            puzzle.final.isDark() || !puzzle.rules.isClassic() ? puzzle.initial : puzzle.final};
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

LevelsPage::LevelsPage(Session &session, const ActionSet &actions)
    : m_scores(session.scores)
    , m_autosaver(session.autosaver)
    , m_header(new PageHeader(
          tr("Levels"), {},
          {actionButton(actions.action("continueLevels"), tr("Continue"), "primary")}))
{
    auto *grid = new CardGrid(11, 6);
    for (const Chapter &chapter : m_scores.catalogue().chapters()) {
        const std::vector<const Level *> levels = levelsOf(chapter);
        auto *card = new PictureCard(chapter.id, packText(chapter.title),
                                     thumbnailOf(levels[levels.size() / 2]->puzzle));
        card->setProgress(0);
        connect(card, &PictureCard::clicked, this, [this, &chapter] { openChapter(chapter); });
        grid->addCard(card);
        m_chapterCards[&chapter] = card;
    }
    m_overview = scrollingPage(
        m_header, {new DailyCard(m_scores, session.today, actions.action("daily")), grid});
    showPage(m_overview);
    connect(&m_scores, &Scorekeeper::changed, this, &LevelsPage::refresh);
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

void LevelsPage::openChapter(const Chapter &chapter)
{
    QWidget *&page = m_chapterPages[&chapter];
    page = page ? page : makeChapterPage(chapter);
    refresh();
    showPage(page);
}

QWidget *LevelsPage::makeChapterPage(const Chapter &chapter)
{
    const std::vector<const Level *> levels = levelsOf(chapter);
    auto *grid = new CardGrid(10, 6);
    for (const Level *level : levels) {
        auto *card = new PictureCard(level->id, locale().toString(level->number),
                                     thumbnailOf(level->puzzle));
        connect(card, &PictureCard::clicked, this, [this, level] { emit levelPicked(*level); });
        grid->addCard(card);
        m_levelCards[level] = card;
    }
    QPushButton *back = quietButton("allChapters", tr("‹ All chapters"));
    connect(back, &QPushButton::clicked, this, [this] { showPage(m_overview); });
    const QString advice =
        tr("%1 %2.").arg(packText(chapter.advice), allowanceName(levels.front()->allowance));
    return scrollingPage(new PageHeader(packText(chapter.title), advice, {back}), {grid});
}

std::vector<const Level *> LevelsPage::levelsOf(const Chapter &chapter) const
{
    std::vector<const Level *> levels;
    for (const Level &level : m_scores.catalogue().levels()) {
        if (level.chapterId == chapter.id)
            levels.push_back(&level);
    }
    return levels;
}

void LevelsPage::refresh()
{
    if (!isVisible())
        return;
    const Progress &progress = m_scores.progress();
    const Level *suggested = m_scores.suggestedLevel();
    m_header->instruction()->setText(
        tr("Pick a chapter. You have %1.")
            .arg(starsText(progress.levelStars(), m_scores.catalogue().levels().size())));
    for (const auto &[chapter, card] : m_chapterCards) {
        const std::vector<const Level *> levels = levelsOf(*chapter);
        int stars = 0;
        for (const Level *level : levels)
            stars += progress.recordOf(level->origin()).stars;
        card->setProgress(stars / qreal(maxStars * levels.size()));
        card->setCurrent(suggested && suggested->chapterId == chapter->id);
        card->setToolTip(starsText(stars, levels.size()));
        card->setAccessibleDescription(card->toolTip());
    }
    const QSet<QString> begun = m_autosaver.begunLevels();
    for (const auto &[level, card] : m_levelCards) {
        refreshCard(*card, *level, begun.contains(level->id));
        card->setCurrent(level == suggested);
    }
}

void LevelsPage::refreshCard(PictureCard &card, const Level &level, bool isBegun) const
{
    const Record record = m_scores.progress().recordOf(level.origin());
    QStringList parts{gameTitle(level.origin()), boardName(level.puzzle.rules),
                      tr("par %L1").arg(level.par)};
    if (record.stars > 0)
        parts << tr("%n star(s)", nullptr, record.stars);
    if (record.moves && record.time)
        parts << tr("fewest: %1").arg(movesText(*record.moves))
              << tr("fastest: %1").arg(timeText(*record.time));
    card.setStars(record.stars);
    card.setCaption(resultText(level, record, isBegun));
    card.setToolTip(parts.join(" · "));
    renameAccessible(&card, card.toolTip());
}

} // namespace lightsout
