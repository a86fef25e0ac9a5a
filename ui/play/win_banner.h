#pragma once

#include "core/session/adviser.h"
#include "core/session/scorekeeper.h"
#include "core/storage/preferences.h"
#include "ui/widgets/actions.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace lightsout {

class Stars;

/// Takes the header's place once the board is cleared, with the result and the next step.
class WinBanner : public QFrame
{
    Q_OBJECT

public:
    WinBanner(const Document &document, const Adviser &adviser, const Scorekeeper &scores,
              const Preferences &preferences, const ActionSet &actions);

    /// Does what the highlighted button does.
    void takeNextStep();

private:
    void refresh();
    QString headline() const;
    QString result() const;

    const Adviser &m_adviser;
    const Scorekeeper &m_scores;
    const Preferences &m_preferences;
    QLabel *m_headline;
    Stars *m_stars;
    QLabel *m_result;
    QPushButton *m_share;
    QPushButton *m_again;
    QPushButton *m_next;
};

} // namespace lightsout
