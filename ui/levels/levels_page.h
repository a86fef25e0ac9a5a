#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class PackActions;
class PictureCard;

/// Today's puzzles, and the chapters and packs as cards. A card opens its levels. All are open from
/// the start.
class LevelsPage : public PageStack
{
    Q_OBJECT

public:
    LevelsPage(Session &session, const ActionSet &actions, PackActions &packActions);

signals:
    void levelPicked(const lightsout::Level &level);
    void resultWanted(const lightsout::Game &daily);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Makes the pages anew for the catalogue as it is now.
    void build();
    QWidget *makeChapterCards(Track track);
    void openChapter(const QString &id);
    QWidget *makeChapterPage(const Chapter &chapter);

    void refresh();
    void refreshCard(PictureCard &card, const Level &level, bool isBegun) const;

    Session &m_session;
    const Scorekeeper &m_scores;
    const ActionSet &m_actions;
    PackActions &m_packActions;
    /// The one that the pages show.
    SharedCatalogue m_catalogue;
    PageHeader *m_header = nullptr;
    QWidget *m_overview = nullptr;
    std::map<const Chapter *, PictureCard *> m_chapterCards;
    /// A chapter's page and its cards are made when it is first opened.
    std::map<const Chapter *, QWidget *> m_chapterPages;
    std::map<const Level *, PictureCard *> m_levelCards;
};

} // namespace lightsout
