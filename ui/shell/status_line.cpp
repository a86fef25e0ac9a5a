#include "ui/shell/status_line.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

namespace lightsout {

StatusLine::StatusLine(const Document &document, const Adviser &adviser, const Scorekeeper &scores,
                       QAction *whyImpossible, QAction *chooseRules)
    : m_adviser(adviser)
    , m_scores(scores)
    , m_dot(plainLabel("●"))
    , m_verdict(new ElidedLabel)
    , m_why(actionButton(whyImpossible, tr("Impossible · see why, and repair it"), "link"))
    , m_notice(new ElidedLabel("accent"))
    , m_rules(actionButton(chooseRules, tr("Rules"), "caption"))
{
    setSizeGripEnabled(false);
    setContentsMargins(12, 2, 12, 3);
    m_verdict->setObjectName("verdict");
    m_why->setObjectName("whyLink");
    m_why->setCursor(Qt::PointingHandCursor);
    m_notice->setObjectName("notice");
    m_rules->setObjectName("rulesLink");
    addWidget(m_dot);
    addWidget(m_why);
    addWidget(m_verdict, 1);
    addPermanentWidget(m_notice);
    addPermanentWidget(m_rules);

    m_noticeTimer.setSingleShot(true);
    connect(&m_noticeTimer, &QTimer::timeout, m_notice, &QLabel::clear);
    connect(&document, &Document::changed, m_notice, &QLabel::clear);
    connect(&adviser, &Adviser::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::notify(const QString &text)
{
    m_notice->setText(text);
    announce(this, text);
    m_noticeTimer.start(std::chrono::seconds(5));
}

void StatusLine::setFixedText(const QString &text)
{
    m_fixedText = text;
    refresh();
}

void StatusLine::resizeEvent(QResizeEvent *event)
{
    QStatusBar::resizeEvent(event);
    refresh();
}

void StatusLine::refresh()
{
    const Game &game = m_adviser.game();
    const bool isFixed = !m_fixedText.isEmpty();
    const bool bad =
        m_adviser.isImpossible() || m_adviser.isUndecided() || (game.isWon() && !game.isPassed());
    setRole(m_dot, !m_adviser.answer() || isFixed ? "secondary" : (bad ? "warning" : "accent"));
    m_why->setVisible(m_adviser.isImpossible() && !isFixed);
    m_why->setText(game.rules().isOrdered() ? tr("Impossible · see why")
                                            : tr("Impossible · see why, and repair it"));
    m_verdict->setText(isFixed ? m_fixedText : verdict());
    m_rules->setText(capitalised(boardName(game.design())) + " · " + rulesText(game.rules()));
    // The rules are in the menu too, and give way to the verdict.
    m_rules->setVisible(!isFixed
                        && m_rules->sizeHint().width() + 42 * fontMetrics().height() < width());
}

QString StatusLine::verdict() const
{
    const Game &game = m_adviser.game();
    if (game.isWon())
        return game.isPassed() ? tr("Solved") : tr("Cleared, but not passed");
    if (game.isAtGoal())
        return tr("The board is at its goal already");
    if (!m_adviser.answer())
        return m_adviser.isSearchingForOrder() ? tr("Looking for an order of presses (Esc stops)")
                                               : tr("Checking…");
    if (m_adviser.isImpossible())
        return {};
    if (m_adviser.isUndecided())
        return tr("No order of presses was found");
    QStringList parts{game.isScored() ? placeOfLevel() : tr("Solvable")};
    if (!game.rules().isOrdered() && !game.isScored())
        parts << solutionsText(m_adviser.answer()->solutions);
    if (m_adviser.isShowingOwnChoice())
        parts
            << tr("the one that you chose takes %1").arg(pressesText(m_adviser.overlay().total()));
    if (m_adviser.isUncovered() || (m_adviser.hint() && m_adviser.hint()->showsPress()))
        parts << remainder();
    else if (const auto done = m_adviser.searchDone())
        parts << tr("searching for the par: %L1% done (Esc stops)").arg(int(100 * *done));
    return parts.join(" · ");
}

QString StatusLine::placeOfLevel() const
{
    const Catalogue &catalogue = m_scores.catalogue();
    const Level *level = catalogue.find(m_adviser.game().origin().id);
    if (!level)
        return gameTitle(m_adviser.game().origin());
    const std::span levels = catalogue.levelsOf(level->chapterId);
    return tr("%3, %L1 of %L2")
        .arg(level - levels.data() + 1)
        .arg(levels.size())
        .arg(packText(catalogue.chapterOf(*level).title, level->chapterId));
}

QString StatusLine::remainder() const
{
    const Answer &answer = *m_adviser.answer();
    const QString presses = lengthText(answer, m_adviser.game().design());
    if (answer.minimal && m_adviser.isShowingOwnChoice())
        return tr("the shortest takes %1").arg(presses);
    if (answer.minimal)
        return tr("%1 from here, proven shortest").arg(presses);
    if (m_adviser.isSettled())
        return tr("%1 from here, the best found").arg(presses);
    const std::optional<double> done = m_adviser.searchDone();
    return done ? tr("%1 so far, searching: %L2% done (Esc stops)")
                      .arg(presses)
                      .arg(int(100 * *done))
                : (m_adviser.isSearchingForOrder() ? tr("%1 so far, searching (Esc stops)")
                                                   : tr("%1 so far, searching"))
                      .arg(presses);
}

} // namespace lightsout
