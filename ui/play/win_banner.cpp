#include "ui/play/win_banner.h"

#include "core/levels/daily.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/stars.h"

#include <QHBoxLayout>

#include <algorithm>

namespace lightsout {

WinBanner::WinBanner(const Document &document, const Adviser &adviser, const Scorekeeper &scores,
                     const Preferences &preferences, const ActionSet &actions)
    : m_adviser(adviser)
    , m_scores(scores)
    , m_preferences(preferences)
    , m_headline(paragraph({}))
    , m_stars(new Stars(fontMetrics().height() + 6))
    , m_result(plainLabel({}, "secondary"))
    , m_share(actionButton(actions.action(Command::CopyDailyResult), tr("Copy the result")))
    , m_again(actionButton(actions.action(Command::Restart), tr("Try again")))
    , m_next(actionButton(actions.action(Command::NextPuzzle), tr("Next puzzle"), "primary"))
{
    setObjectName("winBanner");
    m_again->setObjectName("tryAgain");
    m_headline->setObjectName("winHeadline");
    m_headline->setFont(scaledFont(1.3, QFont::DemiBold));
    m_stars->setObjectName("winStars");
    m_result->setObjectName("winResult");
    m_result->setWordWrap(true);

    auto *title = new QHBoxLayout;
    title->setSpacing(8);
    title->addWidget(m_stars);
    title->addWidget(m_headline, 1);
    auto *words = new QWidget;
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto *lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(1);
    lines->addLayout(title);
    lines->addWidget(m_result);
    m_result->setMinimumWidth(11 * fontMetrics().height());

    setContentsMargins(14, 4, 12, 4);
    setLayout(new FlowLayout({words, actionButton(actions.action(Command::Review), tr("Review")),
                              m_share, m_again, m_next},
                             Qt::AlignRight));

    connect(&adviser, &Adviser::changed, this, &WinBanner::refresh);
    connect(&scores, &Scorekeeper::changed, this, &WinBanner::refresh);
    connect(&document, &Document::pressed, this, [this] {
        if (!m_adviser.game().isWon() || !isVisible())
            return;
        if (isAnimationOn(m_preferences))
            m_stars->animateArrival();
        announce(this, m_headline->text() + ". "
                           + (m_stars->isHidden() ? "" : m_stars->accessibleName() + ". ")
                           + m_result->text());
    });
    refresh();
}

void WinBanner::takeNextStep()
{
    (m_adviser.game().isPassed() ? m_next : m_again)->click();
}

void WinBanner::refresh()
{
    const Game &game = m_adviser.game();
    if (!game.isWon())
        return;
    const bool passed = game.isPassed();
    setRole(this, passed ? "passed" : "failed");
    setRole(m_headline, passed ? "accent" : "warning");
    m_headline->setText(headline());
    m_result->setText(result());
    m_stars->setEarned(starsFor(game));
    m_stars->setVisible(passed && game.isScored());

    setRole(m_again, passed ? "" : "primary");
    m_next->setVisible(passed);
    m_share->setVisible(game.origin().kind == Origin::Kind::Daily && starsFor(game) > 0);
    const QString toLevels =
        game.origin().kind == Origin::Kind::Level ? tr("Next level") : tr("To the levels");
    m_next->setText(game.isScored() ? (m_scores.finishedChapter() ? tr("Go on") : toLevels)
                                    : tr("Next puzzle"));
}

QString WinBanner::headline() const
{
    const Game &game = m_adviser.game();
    if (!game.isPassed())
        return tr("Cleared, but too many repeats");
    if (const Chapter *chapter = m_scores.finishedChapter())
        return tr("Chapter complete: %1").arg(packText(chapter->title, chapter->id));
    if (game.isRevealed())
        return tr("Solved with help");
    return m_adviser.par() == game.cursor() ? tr("Solved at par") : tr("Solved");
}

QString WinBanner::result() const
{
    const Game &game = m_adviser.game();
    if (!game.isPassed()) {
        return tr("%Ln repeat(s), with %L1 allowed. The marked buttons were pressed too often.",
                  nullptr, game.repeats())
            .arg(*game.allowance());
    }
    const std::optional<qint64> par = m_adviser.par();
    QStringList parts{movesText(game.cursor())};
    if (game.isScored())
        parts.prepend(gameTitle(game.origin()));
    if (par && par != game.cursor())
        parts << tr("par %L1").arg(*par);
    if (m_preferences.get(setting::timer))
        parts << timeText(game.timePlayed());
    if (game.isAssisted() && !game.isRevealed())
        parts << tr("with help");
    else if (game.isScored() && game.hasUndone() && !game.isAssisted())
        parts << tr("with undo");
    if (game.origin().kind == Origin::Kind::Daily && game.isRevealed()) {
        parts << tr("not counted for the streak");
    } else if (game.origin().kind == Origin::Kind::Daily) {
        const int streak = m_scores.progress().streak(dailyDate(game.origin().id));
        parts << tr("streak: %Ln day(s)", nullptr, streak);
    }
    if (const Chapter *chapter = m_scores.finishedChapter()) {
        const std::span levels = m_scores.catalogue().levelsOf(chapter->id);
        return parts.join(" · ") + u'\n'
               + tr("You have %L1 of this chapter's %L2 stars.")
                     .arg(m_scores.progress().starsIn(levels))
                     .arg(maxStars * levels.size());
    }
    const bool starToGain = game.isScored() && starsFor(game) < maxStars;
    return parts.join(" · ")
           + (starToGain ? u'\n' + tr("For three stars, reach par without help or undo.")
                         : QString());
}

} // namespace lightsout
