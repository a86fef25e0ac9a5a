#pragma once

#include "core/session/session.h"

#include <QWidget>

class QLabel;

namespace lightsout {

class CardGrid;

/// Two observations of one button that differ, of which the player picks the right one. It is
/// hidden while there are none.
class ContradictionView : public QWidget
{
    Q_OBJECT

public:
    explicit ContradictionView(Session &session);

    void refresh();

private:
    void believe(const Observation &right);

    const Document &m_document;
    Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    QLabel *m_question;
    CardGrid *m_cards;
    std::optional<std::array<Observation, 2>> m_shown;
};

} // namespace lightsout
