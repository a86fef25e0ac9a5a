#pragma once

#include "core/game/review.h"

#include <QWidget>

class QLabel;

namespace lightsout {

class BoardRow;

/// The player's presses beside the same without repeats, a shortest solution, and the quiet
/// pattern between those two if there is one.
class ReviewView : public QWidget
{
    Q_OBJECT

public:
    ReviewView();

    void setReview(const Game &game, const Review &review);

private:
    BoardRow *m_boards;
    QLabel *m_summary;
};

} // namespace lightsout
