#pragma once

#include "core/session/adviser.h"
#include "core/session/lesson_overlay.h"
#include "core/session/scorekeeper.h"
#include "core/storage/preferences.h"

#include <QWidget>

class QLabel;

namespace lightsout {

class Figure;

/// Above the board: what the game is, what to do next, and the moves, par and time.
class GameHeader : public QWidget
{
    Q_OBJECT

public:
    GameHeader(const Document &document, const Adviser &adviser, const LessonOverlay &lessonOverlay,
               const Scorekeeper &scores, const Preferences &preferences);

private:
    void refresh();
    QString title() const;
    QString task() const;

    const Document &m_document;
    const Adviser &m_adviser;
    const LessonOverlay &m_lessonOverlay;
    const Scorekeeper &m_scores;
    const Preferences &m_preferences;
    QLabel *m_title;
    QLabel *m_message;
    Figure *m_moves;
    Figure *m_repeats;
    Figure *m_par;
    Figure *m_time;
};

} // namespace lightsout
