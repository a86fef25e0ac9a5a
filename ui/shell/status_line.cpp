#include "ui/shell/status_line.h"

#include "core/text/rule_names.h"
#include "core/text/wording.h"
#include "ui/shell/context.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

namespace lightsout {

StatusLine::StatusLine(const Context &context)
    : m_context(context)
    , m_dot(plainLabel("●"))
    , m_verdict(new ElidedLabel)
    , m_why(actionButton(context.actions.whyImpossible, tr("Impossible · see why, and repair it"),
                         "link"))
    , m_notice(new ElidedLabel("accent"))
    , m_rules(actionButton(context.actions.chooseRules, tr("Rules"), "caption"))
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
    connect(&context.document, &Document::changed, m_notice, &QLabel::clear);
    connect(&context.adviser, &Adviser::changed, this, &StatusLine::refresh);
    refresh();
}

void StatusLine::notify(const QString &text)
{
    m_notice->setText(text);
    announce(this, text);
    m_noticeTimer.start(std::chrono::seconds(5));
}

void StatusLine::refresh()
{
    const Adviser &adviser = m_context.adviser;
    const Game &game = m_context.document.game();
    const bool bad = adviser.isImpossible() || (game.isWon() && !game.isPassed());
    setRole(m_dot, !adviser.answer() ? "secondary" : (bad ? "warning" : "accent"));
    m_why->setVisible(adviser.isImpossible());
    m_verdict->setText(verdict());
    m_rules->setText(sizeText(game.rules().size) + " · " + rulesText(game.rules()));
}

QString StatusLine::verdict() const
{
    const Game &game = m_context.document.game();
    const Adviser &adviser = m_context.adviser;
    if (game.isWon())
        return game.isPassed() ? tr("Solved") : tr("Cleared, but not passed");
    if (game.isAtGoal())
        return tr("The board is at its goal already");
    if (!adviser.answer())
        return tr("Checking…");
    if (adviser.isImpossible())
        return {};

    QStringList parts{tr("Solvable"), solutionsText(adviser.answer()->solutions)};
    if (adviser.isShowingOwnChoice())
        parts << tr("the one that you chose takes %1").arg(pressesText(adviser.overlay().total()));
    if (adviser.isUncovered() || adviser.hint())
        parts << remainder();
    else if (const auto done = adviser.searchDone())
        parts << tr("searching for the par: %L1% done (Esc stops)").arg(int(100 * *done));
    return parts.join(" · ");
}

QString StatusLine::remainder() const
{
    const Answer &answer = *m_context.adviser.answer();
    const QString presses = pressesText(answer.presses.total());
    if (answer.minimal && m_context.adviser.isShowingOwnChoice())
        return tr("the shortest takes %1").arg(presses);
    if (answer.minimal)
        return tr("%1 from here, proven shortest").arg(presses);
    if (m_context.adviser.isSettled())
        return tr("%1 from here, the best found").arg(presses);
    const std::optional<double> done = m_context.adviser.searchDone();
    return done ? tr("%1 so far, searching: %L2% done (Esc stops)")
                      .arg(presses)
                      .arg(int(100 * *done))
                : tr("%1 so far, searching").arg(presses);
}

} // namespace lightsout
