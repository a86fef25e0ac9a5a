#pragma once

#include "core/session/scorekeeper.h"

#include <QWidget>

class QLabel;

namespace lightsout {

class ChaseTableView;

/// The last rows that the player has cleared on boards of this size, and the one that is there now.
class ChaseNotesView : public QWidget
{
    Q_OBJECT

public:
    ChaseNotesView(const Document &document, const Scorekeeper &scores);

    /// In the chapter that teaches chasing, and wherever the player has notes.
    bool suitsGame() const;
    void refresh();

private:
    ChaseNotes notesOfSize() const;

    const Document &m_document;
    const Scorekeeper &m_scores;
    ChaseTableView *m_table;
    QLabel *m_note;
};

} // namespace lightsout
