#pragma once

#include "core/session/adviser.h"
#include "ui/widgets/actions.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace lightsout {

/// The hint's present step, with a button for the next. It stands in the header's place.
class HintCard : public QFrame
{
    Q_OBJECT

public:
    HintCard(Adviser &adviser, const ActionSet &actions);

    /// There must be a hint. In a narrow card, the buttons go below the words.
    void refresh(bool isNarrow);

private:
    const Adviser &m_adviser;
    QLabel *m_title;
    QLabel *m_text;
    QPushButton *m_next;
    QBoxLayout *m_parts;
};

} // namespace lightsout
