#include "ui/play/win_banner.h"

#include "ui/context.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>

namespace lightsout {

WinBanner::WinBanner(const Context &context)
    : m_context(context)
    , m_headline(new ElidedLabel("accent"))
    , m_result(new ElidedLabel("secondary"))
{
    setObjectName("winBanner");
    m_headline->setObjectName("winHeadline");
    m_headline->setFont(scaledFont(1.4, QFont::DemiBold));
    m_result->setObjectName("winResult");

    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(m_headline);
    words->addWidget(m_result);
    words->addStretch();

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 6, 14, 6);
    layout->addLayout(words, 1);
    layout->addWidget(actionButton(context.actions.restart, tr("Play again")));
    layout->addWidget(actionButton(context.actions.newPuzzle, tr("New puzzle"), "primary"));

    connect(&context.adviser, &Adviser::changed, this, &WinBanner::refresh);
    refresh();
}

void WinBanner::takeNextStep()
{
    m_context.actions.newPuzzle->trigger();
}

void WinBanner::refresh()
{
    const Game &game = m_context.document.game();
    if (!game.isWon())
        return;
    const std::optional<qint64> par = m_context.adviser.par();
    m_headline->setText(par == game.cursor() ? tr("Solved at par") : tr("Solved"));

    QStringList parts{tr("%Ln move(s)", nullptr, game.cursor())};
    if (par && par != game.cursor())
        parts << tr("par %L1").arg(*par);
    parts << timeText(game.timePlayed());
    if (game.isAssisted())
        parts << tr("with help");
    m_result->setText(parts.join(" · "));
}

} // namespace lightsout
