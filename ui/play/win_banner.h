#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace lightsout {

class Stars;
struct Context;

/// Takes the header's place once the board is cleared, with the result and the next step.
class WinBanner : public QFrame
{
    Q_OBJECT

public:
    explicit WinBanner(const Context &context);

    /// Does what the highlighted button does.
    void takeNextStep();

private:
    void refresh();
    QString headline() const;
    QString result() const;

    const Context &m_context;
    QLabel *m_headline;
    Stars *m_stars;
    QLabel *m_result;
    QPushButton *m_again;
    QPushButton *m_next;
};

} // namespace lightsout
