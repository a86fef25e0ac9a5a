#pragma once

#include "core/session/adviser.h"
#include "core/session/scorekeeper.h"
#include "core/storage/preferences.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class Figure;

/// Above the board: what the game is, what to do next, and the moves, par and time.
class GameHeader : public PageHeader
{
    Q_OBJECT

public:
    GameHeader(const Document &document, const Adviser &adviser, const Scorekeeper &scores,
               const Preferences &preferences);

private:
    void refresh();
    QString title() const;
    QString task() const;

    const Document &m_document;
    const Adviser &m_adviser;

    const Scorekeeper &m_scores;
    const Preferences &m_preferences;

    Figure *m_moves;
    Figure *m_repeats;
    Figure *m_par;
    Figure *m_time;
};

} // namespace lightsout
