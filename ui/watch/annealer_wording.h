#pragma once

#include "core/session/session.h"

namespace lightsout {

/// What is said of the annealer at one moment. Any part may be empty.
struct AnnealerCaption
{
    QString lead;
    QString headline;
    QString verdict;
    /// The verdict's look: see setRole().
    QString role;
    QString explanation;
};

/// Of its last step if that is known, and otherwise of the run.
AnnealerCaption annealerCaption(const Session &session);

QString methodName(AnnealerMethod method);
/// A few words, for its card.
QString methodSummary(AnnealerMethod method);
/// For the top of the page.
QString methodInstruction(const AnnealerSettings &settings);

QString annealerObstacleText(AnnealerControl::Obstacle obstacle);
/// Such as "Solved its copy after 94 tries, with 11 presses."
QString solvedText(const AnnealerSnapshot &snapshot);

} // namespace lightsout
