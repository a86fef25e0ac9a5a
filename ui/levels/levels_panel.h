#pragma once

#include <QTimer>
#include <QWidget>

#include <span>
#include <vector>

class QLabel;

namespace lightsout {

class LevelTile;
class PageScroller;
class Stars;
struct Context;
struct Level;

/// The daily puzzle, and every level by chapter. All are open from the start.
class LevelsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LevelsPanel(Context &context);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Chapter
    {
        std::span<const Level> levels;
        QLabel *stars;
    };

    QWidget *makeDailyCard();
    QWidget *makeChapters();
    QLayout *makeChapter(std::span<const Level> levels);
    void refresh();
    void refreshDaily();
    void markCurrentLevel();
    void makeTabStop(LevelTile *stop);

    Context &m_context;
    QLabel *m_dailyTitle;
    QLabel *m_streak;
    Stars *m_dailyStars;
    /// Filled when the tab is first shown, which keeps it out of the start-up time.
    PageScroller *m_scroller;
    std::vector<LevelTile *> m_tiles;
    std::vector<Chapter> m_chapters;
    QTimer m_midnight;
};

} // namespace lightsout
