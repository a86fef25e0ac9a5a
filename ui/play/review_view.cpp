#include "ui/play/review_view.h"

#include "core/text/wording.h"
#include "ui/board/board_row.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

#include <algorithm>

namespace lightsout {
namespace {

enum Slot { Played, WithoutRepeats, Shortest, Quiet };

BoardMarks playedMarks(const Game &game, const Review &review)
{
    const Size size = game.rules().size;
    BoardMarks marks{
        .presses = touchedButtons(game), .flagged = Board(size), .counts = repeatedButtons(game)};
    for (int move = 0; move < game.cursor(); ++move) {
        if (review.distanceChanges[move] > 0)
            marks.flagged.set(game.moves()[move].button, 1);
    }
    return marks;
}

QString summaryOf(const Game &game, const Review &review)
{
    if (game.cursor() == review.fewestPresses)
        return ReviewView::tr("Every press brought you closer. No solution is shorter.");

    QStringList sentences;
    const int astray =
        int(std::ranges::count_if(review.distanceChanges, [](int change) { return change > 0; }));
    if (astray > 0)
        sentences << ReviewView::tr("%Ln press(es) led away from the goal (◆).", nullptr, astray);
    if (game.repeats() > 0) {
        sentences << ReviewView::tr("Repeats cost you %1.")
                         .arg(movesText(game.cursor() - game.pressed().total()));
    }
    if (!game.rules().hasRepeats() || !game.puzzle().goal.isOneBoard())
        sentences
            << ReviewView::tr("The shortest way takes %1.").arg(pressesText(review.fewestPresses));
    if (!review.quietPattern.isDark()) {
        sentences << ReviewView::tr("Your solution and the shortest differ by a quiet pattern: "
                                    "presses that together change nothing. It cost you %1.")
                         .arg(movesText(game.pressed().total() - review.shortest.total()));
    }
    return sentences.join(u' ');
}

} // namespace

ReviewView::ReviewView()
    : m_boards(new BoardRow({{"playedBoard", tr("Your moves")},
                             {"withoutRepeatsBoard", tr("No repeats")},
                             {"shortestBoard", tr("Shortest")},
                             {"quietBoard", tr("Quiet pattern")}}))
    , m_summary(plainLabel({}, "secondary"))
{
    setObjectName("review");
    m_summary->setObjectName("reviewSummary");
    m_summary->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->setSpacing(8);
    layout->addWidget(heading(tr("Review")));
    layout->addWidget(m_boards);
    layout->addWidget(m_summary);
}

void ReviewView::setReview(const Game &game, const Review &review)
{
    const auto fill = [&](Slot slot, const BoardMarks &marks, qint64 presses) {
        m_boards->showPresses(slot, game.design(), marks, presses);
    };
    fill(Played, playedMarks(game, review), game.cursor());
    fill(WithoutRepeats, {game.pressed()}, game.pressed().total());
    m_boards->setCaption(WithoutRepeats,
                         game.rules().isOrdered() ? tr("Odd presses") : tr("No repeats"));
    fill(Shortest, {review.shortest}, review.fewestPresses);
    fill(Quiet, {review.quietPattern}, review.quietPattern.total());
    m_boards->setShownCount(review.quietPattern.isDark() ? Quiet : Quiet + 1);
    // Counts alone do not show which way a button went, or in what order.
    m_boards->setVisible(!game.rules().bothWays && !game.rules().dependsOnValues());
    m_summary->setText(summaryOf(game, review));
}

} // namespace lightsout
