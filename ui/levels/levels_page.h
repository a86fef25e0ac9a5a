#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class PictureCard;

/// Today's puzzle and the chapters as cards. A card opens its levels. All are open from the start.
class LevelsPage : public PageStack
{
    Q_OBJECT

public:
    LevelsPage(Session &session, const ActionSet &actions);

signals:
    void levelPicked(const lightsout::Level &level);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void openChapter(const Chapter &chapter);
    QWidget *makeChapterPage(const Chapter &chapter);
    std::vector<const Level *> levelsOf(const Chapter &chapter) const;
    void refresh();
    void refreshCard(PictureCard &card, const Level &level, bool isBegun) const;

    const Scorekeeper &m_scores;
    Autosaver &m_autosaver;
    PageHeader *m_header;
    QWidget *m_overview = nullptr;
    std::map<const Chapter *, PictureCard *> m_chapterCards;
    /// A chapter's page and its cards are made when it is first opened.
    std::map<const Chapter *, QWidget *> m_chapterPages;
    std::map<const Level *, PictureCard *> m_levelCards;
};

} // namespace lightsout
