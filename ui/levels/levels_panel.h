#pragma once

#include "core/game/document.h"
#include "core/session/autosaver.h"
#include "core/session/scorekeeper.h"

#include <QTimer>
#include <QWidget>

#include <span>
#include <vector>

class QLabel;

namespace lightsout {

class LevelTile;
class PageScroller;
class Stars;

/// The daily puzzle, and every level by chapter. All are open from the start.
class LevelsPanel : public QWidget
{
    Q_OBJECT

public:
    LevelsPanel(const Document &document, const Scorekeeper &scores, Autosaver &autosaver,
                const std::function<QDate()> &today, QAction *playDaily);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct ChapterRow
    {
        std::span<const Level> levels;
        QLabel *stars;
    };

    QWidget *makeDailyCard(QAction *playDaily);
    QWidget *makeChapters();
    QLayout *makeChapter(const Chapter &chapter, std::span<const Level> levels);
    void refresh();
    void refreshDaily();
    void markCurrentLevel();
    void makeTabStop(LevelTile *stop);

    const Document &m_document;
    const Scorekeeper &m_scores;
    Autosaver &m_autosaver;
    const std::function<QDate()> &m_today;
    QLabel *m_dailyTitle;
    QLabel *m_streak;
    Stars *m_dailyStars;
    /// Filled when the tab is first shown, which keeps it out of the start-up time.
    PageScroller *m_scroller;
    std::vector<LevelTile *> m_tiles;
    std::vector<ChapterRow> m_chapters;
    QTimer m_midnight;
};

} // namespace lightsout
